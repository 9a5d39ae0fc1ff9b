"""What a host runs and sets: the settings, `doctor`, monitoring, backups and the `engine` command."""
