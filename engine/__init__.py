"""The game itself: no network, no clock and no global randomness."""
