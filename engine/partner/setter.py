"""Dealing a set board from plain sets: a few good clues, agents that fit them, then the other words."""

from collections.abc import Collection, Mapping, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from engine.board import SetClue
from engine.campaign import Deal, Pools
from engine.clue import Clue
from engine.partner.layout import clue_sizes, is_allowed, laid_out, wrong_words
from engine.partner.listener import Listener
from engine.partner.operative import read
from engine.variant import Variant

TRIES = 400
# Each pair is for the easiest board and the hardest, in the listener's scores.
WEAKEST_LINK = (7.4, 5.8)  # Of a clue and an agent that it means.
NEAREST_WRONG = (4.6, 5.6)  # Of a clue and any other word.
MARGIN = (2.8, 1.3)  # Between those two.
ASSASSIN_BELOW = 3.4
EASING = 0.01  # What each failed try takes off the limits, for a narrow theme.


class Setter:
    def __init__(self, listener: Listener, deck: Sequence[str], sets: Mapping[str, Sequence[str]]) -> None:
        """`sets` has, for each clue, the deck words that plainly belong to it."""
        self._listener, self._lexicon, self._deck = listener, listener.lexicon, deck
        heard = {
            clue: hearing for clue in sets if (hearing := listener.hear(clue)) and not hearing.half_known
        }
        # A clue that cannot be read stays in the shuffle, without words: dropping it would change every deal.
        self._sets = {clue: words if clue in heard else () for clue, words in sets.items()}
        self._scores = {clue: listener.rate(hearing, deck) for clue, hearing in heard.items()}
        self._places = {word: place for place, word in enumerate(deck)}

    def set_board(
        self,
        variant: Variant,
        difficulty: float,
        random: Random,
        pools: Pools | None = None,
        stale: Collection[str] = (),
        par: int | None = None,
    ) -> Deal:
        """Return a set board, and the variant with its par, which is the number of its clues.

        `difficulty` runs from 0 to 1. The `stale` clues are used only if no others fit.
        """
        pools = pools or Pools(self._deck, self._deck)
        for failures in range(TRIES):
            limits = Limits.at(difficulty, failures * EASING)
            sizes = clue_sizes(variant, difficulty, random, par)
            clues = self._pick_clues(sizes, limits, pools.ours, random, stale)
            wrong = clues and self._pick_wrong(clues, variant, limits, pools.others, random)
            if wrong and (par is None or self._makes_par(clues, wrong)):
                return variant.but(par=len(clues)), laid_out(variant, clues, wrong, random)
        raise ValueError("the pack's sets are too few for this board")

    def _makes_par(self, clues: list[SetClue], wrong: list[str]) -> bool:
        """Whether the AI, given these clues by a person, is sure enough to guess all that each means."""
        words = [*(word for each in clues for word in each.words), *wrong]
        readings = (
            (each, read(self._listener, words, Clue(word=each.clue, number=len(each.words))))
            for each in clues
        )
        return all(set(reading.guesses) == set(each.words) for each, reading in readings)

    def _pick_clues(
        self, sizes: list[int], limits: "Limits", pool: Sequence[str], random: Random, stale: Collection[str]
    ) -> list[SetClue]:
        """Return a clue of each size, none of which reaches another's agents. Empty if that fails."""
        chosen: list[SetClue] = []
        free, names = set(pool), random.sample(list(self._sets), len(self._sets))
        names.sort(key=lambda clue: clue in stale)
        for size in sorted(sizes, reverse=True):
            for clue in names:
                strong = [w for w in self._sets[clue] if w in free and self._score(clue, w) >= limits.weakest]
                if len(strong) < size:
                    continue
                words = sorted(random.sample(strong, size), key=lambda word: -self._score(clue, word))
                new = SetClue(clue=clue, words=tuple(words))
                if self._fits(new, chosen, limits):
                    chosen.append(new)
                    free -= {*self._sets[clue]}
                    break
            else:
                return []
        return random.sample(chosen, len(chosen))

    def _fits(self, new: SetClue, chosen: list[SetClue], limits: "Limits") -> bool:
        pairs = [pair for old in chosen for pair in ((new, old), (old, new))]
        if not all(self._is_clear(one, word, limits) for one, other in pairs for word in other.words):
            return False
        return all(is_allowed(one.clue, other.words, self._lexicon) for one, other in (*pairs, (new, new)))

    def _pick_wrong(
        self, clues: list[SetClue], variant: Variant, limits: "Limits", pool: Sequence[str], random: Random
    ) -> list[str]:
        """Return the assassins, then the red herrings, then the rest. Empty if there are too few."""
        ours = {word for each in clues for word in each.words}
        clear = [w for w in pool if w not in ours and all(self._is_clear(each, w, limits) for each in clues)]
        random.shuffle(clear)

        def nearness(word: str) -> float:
            return max(self._score(each.clue, word) for each in clues)

        far = [word for word in clear if nearness(word) < ASSASSIN_BELOW + limits.easing]
        herrings = [
            word
            for each in clues
            for word in sorted(clear, key=lambda word: -self._score(each.clue, word))[: limits.herrings]
        ]
        return wrong_words(clues, far, [*herrings, *clear], variant, self._lexicon)

    def _is_clear(self, clue: SetClue, word: str, limits: "Limits") -> bool:
        """Whether a good guesser would take every word that the clue means before this one."""
        ceiling = min(limits.nearest_wrong, self._score(clue.clue, clue.words[-1]) - limits.margin)
        return word not in self._sets[clue.clue] and self._score(clue.clue, word) <= ceiling

    def _score(self, clue: str, word: str) -> float:
        return float(self._scores[clue][self._places[word]])


class Limits(NamedTuple):
    weakest: float
    nearest_wrong: float
    margin: float
    herrings: int  # For each clue.
    easing: float

    @classmethod
    def at(cls, difficulty: float, easing: float) -> "Limits":
        weakest, nearest, margin = (
            float(np.interp(difficulty, (0, 1), ends)) for ends in (WEAKEST_LINK, NEAREST_WRONG, MARGIN)
        )
        herrings = 1 + (difficulty > 0.4) + (difficulty > 0.8)
        return cls(weakest - easing / 2, nearest + easing, max(0.5, margin - easing), herrings, easing)
