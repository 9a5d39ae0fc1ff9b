"""Finished games: the list of them, their replays, and what their givers meant."""
