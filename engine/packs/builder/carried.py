"""Vectors for a language with a wordnet: its own, joined with English ones carried over.

The small spaCy models share 20,000 rows among all their words, and the multilingual encoder is small too,
so the English vectors know much that these do not.
"""

import numpy as np

from engine.packs.builder.algebra import Matrix, centre, gather, join, known, predict, unit
from engine.packs.builder.english import synset_members
from engine.packs.builder.lexicon import Lexicon
from engine.packs.builder.wordnet import WordNet

# Beside the two native views, which weigh 1 each.
_ENGLISH = 3
# Beside a translation, which weighs 1.
_PREDICTION = 0.5
# Below this cosine with its predicted meaning, a word that is spelt as in English is a false friend.
_LOANWORD = 0.25


def build(lexicon: Lexicon, english: Lexicon, english_rows: Matrix, wordnet: WordNet) -> Matrix:
    static, encoded = centre(lexicon.static), centre(lexicon.encoded)
    native = join((1, static), (1, encoded))
    translated = gather(lexicon.senses, gather(synset_members(english, wordnet), english_rows))

    # The wordnets lack most names and loanwords, but those are their own translation.
    twins = gather([english.row_of(word) for word in lexicon.words], english_rows)
    names = np.array([word in lexicon.names and word in english.names for word in lexicon.words])
    loans = (twins * predict(native, translated)).sum(axis=1) > _LOANWORD
    borrowed = (names | loans) & ~known(translated)
    translated[borrowed] = twins[borrowed]

    carried = unit(translated + _PREDICTION * predict(native, translated))
    return join((1, static), (1, encoded), (_ENGLISH, centre(carried, drop=0)))
