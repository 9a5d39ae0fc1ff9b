"""The heavy parts of a pack, loaded on first use."""

from collections.abc import Mapping
from functools import cache, lru_cache
from sys import intern

import numpy as np
from simplemma.strategies.dictionaries import StreamDictionaryFactory

from engine.packs import FOLDER, columns
from engine.partner.listener import Listener
from engine.partner.repertoire import Repertoire
from engine.referee.grammar import GRAMMARS
from engine.referee.lexicon import Forms, Lexicon
from engine.spelling import letters
from engine.vectors import Vectors


@cache
def lexicon(language: str) -> Lexicon:
    folder = FOLDER / language
    vectors = Vectors((folder / "vocabulary.txt").read_text("utf-8").split(), np.load(folder / "vectors.npy"))
    dictionary = _dictionary(language)

    @lru_cache(maxsize=20_000)
    def lemma(word: str) -> str | None:
        found = dictionary.get(word)
        return letters(found) if found else None

    listed = {
        letters(word): Forms(*(frozenset(map(letters, cell)) for cell in cells))
        for word, cells in columns(language, "forms.txt").items()
    }
    return Lexicon(language, GRAMMARS[language], vectors, lemma, listed)


@cache
def listener(language: str) -> Listener:
    entries = {
        letters(word): [[intern(letters(each)) for each in tier] for tier in tiers]
        for word, tiers in columns(language, "entries.txt").items()
    }
    return Listener(lexicon(language), entries)


@cache
def repertoire(language: str) -> Repertoire:
    dictionary = _dictionary(language)
    unsaid = frozenset((FOLDER / language / "unsaid.txt").read_text("utf-8").split())
    return Repertoire(
        listener(language), lambda word: word in dictionary or word.title() in dictionary, unsaid
    )


@cache
def _dictionary(language: str) -> Mapping[str, str]:
    # The default factory takes 195 MB for our three languages.
    return StreamDictionaryFactory().get_dictionary(language)
