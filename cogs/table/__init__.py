"""Commands for the game session."""
