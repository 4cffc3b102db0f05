"""Slash commands, buttons and embeds."""
