"""The commands that open, join, show and end games."""
