"""Plumbing that knows nothing of the game: logs, metrics and the HTTP server."""
