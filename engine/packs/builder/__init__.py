"""Makes the vocabulary and the word vectors of a pack from public sources. See `__main__`."""
