"""What happens when a game stands still: its alarm, its reminders and its ways out."""
