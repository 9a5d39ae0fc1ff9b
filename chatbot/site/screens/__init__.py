"""The screens other than the board. Each is a function that gathers its data, and a template beside it."""
