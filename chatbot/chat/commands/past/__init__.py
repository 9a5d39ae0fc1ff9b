"""The commands about finished games."""
