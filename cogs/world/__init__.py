"""Commands for the campaign map."""
