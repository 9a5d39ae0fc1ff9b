"""`Dictionary`: the base form of each word of a language, from simplemma's data."""

import zlib
from bisect import bisect_right
from itertools import islice

from simplemma.strategies.dictionaries import dictionary_factory, frontcode

NAMES = dictionary_factory.SUPPORTED_LANGUAGES
BLOCK = 128  # Words that are compressed together. A lookup unpacks one block.


class Dictionary:
    """A dictionary that stays compressed in memory. Without a name it is empty.

    Nine languages take about 30 MB this way, and 83 MB in simplemma's own smallest form. Only its private
    reader gives words with their base forms one by one, so `pyproject.toml` pins its minor version.
    """

    def __init__(self, name: str | None) -> None:
        self._firsts: list[bytes] = []  # The first word of each block.
        self._blocks: list[bytes] = []  # Its words, and then their base forms, one on each line.
        self._step = 1  # -1 where simplemma sorts and stores words backwards.
        if name:
            self._load(dictionary_factory._read_decompressed(name))

    def base(self, word: str) -> str | None:
        """Return a word's base form, or None if the dictionary lacks the word."""
        key = word.encode()[:: self._step]
        if (place := bisect_right(self._firsts, key) - 1) < 0:
            return None
        lines = zlib.decompress(self._blocks[place]).split(b"\n")
        count = len(lines) // 2
        line = bisect_right(lines, key, hi=count) - 1
        return lines[count + line][:: self._step].decode() if lines[line] == key else None

    def _load(self, data: bytes) -> None:
        is_backwards, _, start = frontcode._read_header(data)
        self._step = -1 if is_backwards else 1
        records = frontcode._iter_records(data, start)
        while block := list(islice(records, BLOCK)):
            _, words, bases = zip(*block, strict=True)
            self._firsts.append(words[0])
            self._blocks.append(zlib.compress(b"\n".join(words + bases), 3))
