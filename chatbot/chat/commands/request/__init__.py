"""What every command needs: its sender, its table, and ways to answer."""
