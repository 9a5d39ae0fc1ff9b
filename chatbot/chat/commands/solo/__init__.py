"""The commands that start solo games."""
