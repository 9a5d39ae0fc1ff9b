"""A listener that puts a language model's picks for a clue ahead of its own ranking.

The picks only become scores. So the operative still weighs each risk, and in Duet its own side of the key.
"""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field, fields
from difflib import get_close_matches

import numpy as np

from engine.advice import Picks
from engine.clue import Ruling
from engine.partner.listener import Hearing, Listener
from engine.partner.repertoire import Repertoire
from engine.referee import judge
from engine.spelling import letters
from engine.vectors import Floats

# The scores of the first and the last pick, and of all other words together. A pick then has a chance of
# 90% or more, and only picks are clear ties.
SUREST, LEAST_SURE, THE_REST = 8.0, 6.0, 3.0
ALIKE = 0.8  # Four letters of five.


@dataclass(frozen=True, eq=False)
class AdvisedListener(Listener):
    picks: Mapping[str, Picks] = field(default_factory=dict)  # By each clue's `letters`.

    def hear(self, clue: str) -> Hearing | None:
        hearing, picks = super().hear(clue), self.picks.get(letters(clue))
        if picks is None:
            return hearing
        if hearing and not hearing.half_known:
            return hearing._replace(picks=picks)
        if self._is_a_card(clue, hearing, picks.words):
            return hearing
        return Hearing(None, None, picks=picks)

    def rate(self, hearing: Hearing, words: Sequence[str]) -> Floats:
        if hearing.picks is None:
            return super().rate(hearing, words)
        is_known = hearing.plain is not None or hearing.associations is not None
        scores = super().rate(hearing, words).copy() if is_known else np.zeros(len(words), np.float32)
        picked, count = hearing.picks.words, hearing.picks.clue.number or len(hearing.picks.words)
        meant, spare = (
            [words.index(word) for word in part if word in words] for part in (picked[:count], picked[count:])
        )
        scores[spare] = scores.max() + np.linspace(1, 0.5, len(spare))
        if len(meant) < len(words):
            scores += THE_REST - np.logaddexp.reduce(np.delete(scores, meant))
        scores[meant] = np.linspace(SUREST, LEAST_SURE, len(meant))
        return scores

    def _is_a_card(self, clue: str, hearing: Hearing | None, cards: Sequence[str]) -> bool:
        """Whether an unknown clue looks like a card. Misspelling one must not get round the referee."""
        like = hearing.half_known if hearing else None
        if like and judge(like, cards, self.lexicon).ruling is Ruling.FORBIDDEN:
            return True
        return bool(get_close_matches(letters(clue), [letters(card) for card in cards], cutoff=ALIKE))


def advised(repertoire: Repertoire, picks: Iterable[Picks]) -> Repertoire:
    """Return a repertoire whose listener follows these picks."""
    by_clue = {letters(each.clue.word): each for each in picks}
    known = {each.name: getattr(repertoire.listener, each.name) for each in fields(Listener)}
    wiser = copy(repertoire)
    wiser.listener = AdvisedListener(**known, picks=by_clue)
    return wiser
