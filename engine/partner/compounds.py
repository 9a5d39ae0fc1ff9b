"""`Compounds`: the words that a word forms a compound with, as Dutch "los" does with "geld"."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

from engine.spelling import letters


class Compounds:
    def __init__(self, vocabulary: Sequence[str] = (), links: Sequence[str] = ()) -> None:
        words = [letters(word) for word in vocabulary]
        self._forwards, self._backwards = sorted(words), sorted(word[::-1] for word in words)
        self._links = links

    def partners(self, word: str) -> set[str]:
        """Return what can follow or precede the word in the vocabulary. Not all of that is a word."""
        after = _rests(self._forwards, word)
        before = (rest[::-1] for rest in _rests(self._backwards, word[::-1]))
        return {rest.removeprefix(link) for rest in after for link in self._links} | {
            rest.removesuffix(link) for rest in before for link in self._links
        }


def _rests(ordered: list[str], start: str) -> Iterator[str]:
    first, last = bisect_left(ordered, start), bisect_left(ordered, start + "\U0010ffff")
    return (word[len(start) :] for word in ordered[first:last])
