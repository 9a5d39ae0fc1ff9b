"""The commands that show leaderboards and statistics."""
