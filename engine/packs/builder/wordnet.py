"""Reads Princeton WordNet, and the wordnets that give its synsets words in other languages."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

# For each word, the positions of its synsets, with a weight for each.
Senses = dict[str, dict[int, float]]

_FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
# Debian's patches lengthen two files, which moves the later synsets by this many bytes.
_DEBIAN_SHIFT = {"v": 18, "a": 1}


class Synset(NamedTuple):
    words: list[str]
    definition: list[str]


class WordNet(NamedTuple):
    synsets: list[Synset]
    # By word class (`pos`) and byte offset, which is how other files name a synset.
    positions: dict[tuple[str, int], int]
    senses: Senses


def _records(file: Path) -> Iterator[str]:
    # The indented lines at the top are the licence.
    return (line for line in file.read_text("utf-8").splitlines() if not line.startswith(" "))


def _synset(record: str) -> Synset:
    head, _, gloss = record.lower().partition("|")
    _offset, _topic, _pos, count, *rest = head.split()
    definition, _, _examples = gloss.partition('"')
    # An adjective may carry a note on where it stands: "galore(ip)".
    words = [word.partition("(")[0] for word in rest[: 2 * int(count, 16) : 2]]
    return Synset(words, re.findall("[a-z]+", definition))


def read(folder: Path) -> WordNet:
    wordnet = WordNet([], {}, {})
    for pos, name in _FILES.items():
        for record in _records(folder / f"data.{name}"):
            wordnet.positions[pos, int(record[:8])] = len(wordnet.synsets)
            wordnet.synsets.append(_synset(record))
        for record in _records(folder / f"index.{name}"):
            word, _, count, *rest = record.split()
            # Senses are listed commonest first.
            for rank, offset in enumerate(rest[-int(count) :], start=1):
                wordnet.senses.setdefault(word, {})[wordnet.positions[pos, int(offset)]] = 1 / rank
    return wordnet


def read_foreign(files: Iterable[Path], wordnet: WordNet) -> Senses:
    """Read Open Multilingual Wordnet files. A sense weighs as many as the files that list it."""
    senses: Senses = defaultdict(lambda: defaultdict(float))
    for file in files:
        for digits, pos, word in re.findall(r"(?m)^(\d+)-(\w)\t\S*lemma\t(.+)$", file.read_text("utf-8")):
            for shift in (0, _DEBIAN_SHIFT.get(pos, 0)):
                if (position := wordnet.positions.get((pos, int(digits) + shift))) is not None:
                    senses[word.lower()][position] += 1
                    break
    return dict(senses)
