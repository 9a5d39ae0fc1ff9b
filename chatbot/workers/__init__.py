"""The loops that move work along. They hold no state, so any number can share a store."""
