"""Drawing the pictures that go with chat messages."""
