"""Loads the packs' lists of obscene words and reserved names."""

import re
from collections.abc import Iterator
from functools import cache

from engine.decency import Decency
from engine.packs.pack import Pack, Packs


def decency(packs: Packs) -> Decency:
    """Return the check for all the packs' languages at once. It is built on first use."""
    return _decency(tuple(packs.values()))  # A mapping cannot be a cache's key.


def is_obscene_in(packs: Packs, language: str, text: str) -> bool:
    """Check a clue or a line of talk in a game of this language, whose own harmless words pass."""
    harmless = packs[language].description.harmless
    # A stand-in keeps the words on either side from being read as one.
    rest = re.sub(r"\w+", lambda word: "okay" if word[0].lower() in harmless else word[0], text)
    return decency(packs).is_obscene(rest)


@cache
def _decency(packs: tuple[Pack, ...]) -> Decency:
    return Decency(_entries(packs, "obscene.txt"), _entries(packs, "reserved.txt"))


def _entries(packs: tuple[Pack, ...], file: str) -> Iterator[str]:
    for pack in packs:
        for line in pack.text(file).splitlines():
            yield from line.partition("#")[0].split()
