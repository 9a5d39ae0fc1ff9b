"""Scoring candidate clues: how well each links a team's agents, and how much it risks."""

from collections.abc import Callable
from random import Random

import numpy as np

from engine.partner.planning import Option, cheapest_split
from engine.partner.repertoire import Repertoire
from engine.partner.sides import Sides
from engine.vectors import Floats

MOST_WORDS = 5
# For an opposing agent, a bystander and an assassin: how far each word meant must score above it,
# and what picking it costs, in turns.
MARGINS = (1.1, 0.8, 2.0)
DAMAGE = (1.0, 0.5, 6.0)
WEAKEST_LINK = 5.4  # Below this score a word would be found only by luck.
EVEN_ODDS = 4.7  # At this score a word is found as often as not.
BOLDER = 0.7  # What a daring of 1 takes off those two scores.
MOST_DARING = 2  # A plan that needs too many turns pushes it up to this.
SHORTLIST = 320
WHIM = 0.03  # The most random noise added to a clue's cost, so that the seed decides near ties.
Choice = tuple[str, list[str]]  # A clue, and the agents that it means.


class Links:
    """The promising candidates for one board, which has `MOST_PLANNED` own agents at most.

    A clue for N always means the N agents nearest to it.
    """

    def __init__(
        self, repertoire: Repertoire, candidates: list[str], sides: Sides, least: int, random: Random
    ) -> None:
        listener, self._own = repertoire.listener, sides.own
        vectors = listener.lexicon.vectors.of(candidates)
        ours = listener.scores(vectors, self._own) - repertoire.doubts(candidates, self._own)
        kept = _shortlist(ours, least)
        self._clues = [candidates[place] for place in kept]
        self._order = np.argsort(-ours[kept], kind="stable")
        self._links = np.take_along_axis(ours[kept], self._order, axis=1)
        wrong = [*sides.opposing, *sides.bystanders, *sides.assassins]
        counts = [len(sides.opposing), len(sides.bystanders), len(sides.assassins)]
        theirs = listener.scores(vectors[kept], wrong) if wrong else np.zeros((len(kept), 0), np.float32)
        self._safe_from = (theirs + np.repeat(MARGINS, counts)).max(axis=1, initial=0)[:, None]
        # Each pick is between the wrong words and the next word meant, the stronger ones being found.
        odds = np.exp(self._links) + np.exp(theirs).sum(axis=1, keepdims=True)
        self._risks = (np.exp(theirs) @ np.repeat(DAMAGE, counts))[:, None] / odds
        whims = np.array([random.uniform(0, WHIM) for _ in self._clues])
        self._flaws = (whims + repertoire.obscurity(self._clues))[:, None]

    def planned(
        self, may_give: Callable[[str], bool], daring: float, least: int, turns: int | None
    ) -> Choice | None:
        """Return the best clue of the cheapest safe plan, if it has one for `least` words."""
        while True:
            plan = self._plan(may_give, daring)
            if turns is None or len(plan) <= turns or daring >= MOST_DARING:
                break
            daring += 1
        # The largest goes first, since the rest of a plan gets safer as the board empties.
        large = [option for option in plan if option.agents.bit_count() >= least]
        best = max(large, key=lambda option: option.agents.bit_count() - 4 * option.cost, default=None)
        return self._choice(best.clue, best.agents.bit_count()) if best else None

    def forced(self, may_give: Callable[[str], bool], count: int) -> Choice | None:
        """Return the likeliest clue for so many words, however unsafe."""
        costs = self._costs(0)[:, min(count, len(self._own)) - 1]
        allowed = (place for place in np.argsort(costs, kind="stable") if may_give(self._clues[place]))
        return next((self._choice(place, count) for place in allowed), None)

    def _plan(self, may_give: Callable[[str], bool], daring: float) -> list[Option]:
        costs, agents = self._costs(daring), np.cumsum(1 << self._order, axis=1)
        floor = np.maximum(self._safe_from - 0.2 * max(daring, 0), WEAKEST_LINK - BOLDER * daring)
        is_safe = self._links >= floor
        rows, columns = np.nonzero(is_safe[:, :MOST_WORDS])
        rivals: dict[int, list[Option]] = {}  # For each set of agents, its clues, the cheapest last.
        for place in np.argsort(-costs[rows, columns], kind="stable"):
            row, column = rows[place], columns[place]
            option = Option(int(row), int(agents[row, column]), float(costs[row, column]))
            rivals.setdefault(option.agents, []).append(option)
        # Asking the referee is slow, so only clues that get into a plan are checked.
        while True:
            plan = cheapest_split([options[-1] for options in rivals.values() if options], len(self._own))
            refused = [rivals[option.agents] for option in plan if not may_give(self._clues[option.clue])]
            if not refused:
                return plan
            for options in refused:
                while options and not may_give(self._clues[options[-1].clue]):
                    options.pop()

    def _costs(self, daring: float) -> Floats:
        """Return what each clue costs with each number from 1 up. A missed word needs another turn."""
        missed = 1 / (1 + np.exp(1.6 * (self._links - EVEN_ODDS + BOLDER * daring)))
        costs: Floats = 1 + self._flaws + np.cumsum(missed + self._risks, axis=1)
        return costs

    def _choice(self, place: int, count: int) -> Choice:
        return self._clues[place], [self._own[agent] for agent in self._order[place, :count]]


def _shortlist(ours: Floats, least: int) -> list[int]:
    """Return the candidates that are worth trying against the rest of the board.

    Those are the best for several agents, and for each agent alone a few that reach it best.
    """
    ranked = np.sort(ours)
    promise = ranked[:, -max(2, least) :][:, 0] + 0.3 * ranked[:, -3:][:, 0]
    several = np.argsort(-promise, kind="stable")[:SHORTLIST]
    alone = np.argsort(-ours, axis=0, kind="stable")[:12].ravel()
    return sorted({*several.tolist(), *alone.tolist()})
