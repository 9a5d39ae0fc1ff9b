"""Signal, through a signal-cli HTTP daemon."""
