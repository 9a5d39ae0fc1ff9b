"""Turning text and buttons into calls of use cases, and their data into replies."""
