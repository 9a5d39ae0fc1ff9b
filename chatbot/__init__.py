"""The bot: everything between a chat service and the game."""
