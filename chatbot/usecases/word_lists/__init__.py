"""Choosing the words that a home is dealt: a deck, a theme or its own list."""
