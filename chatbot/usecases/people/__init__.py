"""A person's own choices: their zone, quiet hours and privacy."""
