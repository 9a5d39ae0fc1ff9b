"""The moves of a running game, and its end."""
