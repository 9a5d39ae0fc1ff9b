"""Scores and standings, as pure arithmetic on results."""
