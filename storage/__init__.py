"""Campaigns and their journals in SQLite."""
