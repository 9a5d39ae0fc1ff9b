"""What the bot does about each update. Handlers change the unit of work; the service commits it."""
