"""A chat in the terminal, in which one person can play every seat."""
