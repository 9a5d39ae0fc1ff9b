"""The board in a browser: its links, what it shows, and the moves that are made on it."""
