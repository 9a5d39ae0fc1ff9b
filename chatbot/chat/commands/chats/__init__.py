"""Commands and news about a chat itself: its help, settings, words and members."""
