"""One grammar for typed text and buttons."""
