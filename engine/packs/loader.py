"""The heavy parts of a pack, loaded on first use."""

from functools import cache, lru_cache

import numpy as np
from simplemma.strategies.dictionaries import StreamDictionaryFactory

from engine.packs import FOLDER, columns
from engine.referee.grammar import GRAMMARS
from engine.referee.lexicon import Forms, Lexicon
from engine.spelling import letters
from engine.vectors import Vectors


@cache
def lexicon(language: str) -> Lexicon:
    folder = FOLDER / language
    vectors = Vectors((folder / "vocabulary.txt").read_text("utf-8").split(), np.load(folder / "vectors.npy"))
    # The default factory takes 195 MB for our three languages.
    dictionary = StreamDictionaryFactory().get_dictionary(language)

    @lru_cache(maxsize=20_000)
    def lemma(word: str) -> str | None:
        found = dictionary.get(word)
        return letters(found) if found else None

    listed = {
        letters(word): Forms(*(frozenset(map(letters, cell)) for cell in cells))
        for word, cells in columns(language, "forms.txt").items()
    }
    return Lexicon(language, GRAMMARS[language], vectors, lemma, listed)
