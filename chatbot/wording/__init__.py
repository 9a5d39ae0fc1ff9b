"""The sentences about games and standings that the chat and the site share."""
