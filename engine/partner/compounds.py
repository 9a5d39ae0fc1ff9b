"""`Compounds`: the words that a word forms a compound with, as Dutch "los" does with "geld"."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence


class Compounds:
    def __init__(self, words: Sequence[str] = (), links: Sequence[str] = ()) -> None:
        self._forwards, self._backwards = sorted(words), sorted(words, key=_backwards)
        self._links = links

    def partners(self, word: str) -> set[str]:
        """Return what can follow or precede the word in the vocabulary. Not all of that is a word."""
        after = _rests(self._forwards, word, str)
        before = (rest[::-1] for rest in _rests(self._backwards, word[::-1], _backwards))
        return {rest.removeprefix(link) for rest in after for link in self._links} | {
            rest.removesuffix(link) for rest in before for link in self._links
        }


def _backwards(word: str) -> str:
    return word[::-1]


def _rests(ordered: list[str], start: str, key: Callable[[str], str]) -> Iterator[str]:
    first, last = (bisect_left(ordered, bound, key=key) for bound in (start, start + "\U0010ffff"))
    return (key(word)[len(start) :] for word in ordered[first:last])
