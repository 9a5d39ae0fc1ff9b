"""The commands that make moves."""
