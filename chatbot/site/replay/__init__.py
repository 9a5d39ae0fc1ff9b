"""The screen on which a finished game is stepped through: move by move, or clue by clue with its debrief."""
