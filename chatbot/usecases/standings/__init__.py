"""Leaderboards, records of pairs, and a person's statistics."""
