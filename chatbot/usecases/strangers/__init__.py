"""Finding a stranger to play with, and what keeps people safe from each other."""
