"""Steadings and what happens to them between sessions."""
