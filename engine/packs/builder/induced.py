"""Vectors for a language without a wordnet: its own, joined with English ones through guessed translations.

The multilingual encoder puts a word near its translation. Where two words are each other's nearest, the
English one lends its vector. A regression on those pairs, which also sees the language's own vectors, finds
better pairs, and a second one stands in for all other words. The encoder's own vectors are left out, since
they made the entries' associations harder to find.
"""

import numpy as np

from engine.packs.builder.algebra import Matrix, centre, join, predict, unit
from engine.packs.builder.lexicon import Lexicon

ENGLISH_WORDS = 25_000  # The commonest. A rarer one is seldom the right translation.
# Beside the language's own vector, which weighs 1.
_ENGLISH = 0.6
# Beside each of the two translations, which weigh 1.
_PREDICTION = 2
# How far a word may be behind the nearest to an English one, and still be its translation.
_SLACK = 0.05
_BATCH = 2000


def _translations(ours: Matrix, theirs: Matrix, english_rows: Matrix) -> Matrix:
    """Return the English vector of each word's translation, or zeros if it has no clear one."""
    nearest, cosines, rivals = [], [], np.zeros(len(theirs), np.float32)
    for start in range(0, len(ours), _BATCH):
        batch = ours[start : start + _BATCH] @ theirs.T
        nearest.append(batch.argmax(axis=1))
        cosines.append(batch.max(axis=1))
        rivals = np.maximum(rivals, batch.max(axis=0))
    places = np.concatenate(nearest)
    is_clear = np.concatenate(cosines) >= rivals[places] - _SLACK
    return np.asarray(english_rows[places] * is_clear[:, None], dtype=np.float32)


def build(lexicon: Lexicon, english_encoded: Matrix, english_rows: Matrix) -> Matrix:
    static, encoded = centre(lexicon.static), centre(lexicon.encoded)
    native = join((1, static), (1, encoded))
    first = _translations(encoded, centre(english_encoded), english_rows)
    second = _translations(centre(predict(native, first), drop=0), english_rows, english_rows)
    carried = unit(first + second + _PREDICTION * predict(native, second))
    return join((1, static), (_ENGLISH, centre(carried, drop=0)))
