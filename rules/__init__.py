"""The rules of the game: no Discord, no I/O, no clock, dice passed in."""
