"""What comes in and goes out, the same on every chat service."""
