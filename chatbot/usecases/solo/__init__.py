"""Starting practice, missions and the daily board."""
