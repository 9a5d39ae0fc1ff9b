"""What the players of a game without a group can say to each other."""
