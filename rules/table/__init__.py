"""Characters and the moves that they make."""
