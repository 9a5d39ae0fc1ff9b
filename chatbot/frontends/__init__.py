"""Chat services. A front end translates, and does nothing else."""
