"""The chat front end: commands in, messages out, and one folder for each chat service."""
