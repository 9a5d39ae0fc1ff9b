"""From views to text, buttons and pictures."""
