"""Draws the campaign map."""
