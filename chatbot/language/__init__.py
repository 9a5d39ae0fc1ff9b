"""The catalogues, which hold every sentence that the bot says."""
