"""The AI spymaster and operative. They get views of a game, never the game."""
