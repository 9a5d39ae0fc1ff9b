"""Pure functions that build each kind of chat message: its text, its picture and its buttons."""
