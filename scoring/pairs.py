"""How two people have done together, in whichever chats they played."""

from collections.abc import Iterable
from functools import reduce
from itertools import groupby
from statistics import fmean
from typing import NamedTuple

from scoring.leagues import League
from scoring.ledgers import league_of, scored
from scoring.results import Result
from scoring.tallies import Scores

RECENT = 5  # Games in a trend.


class PairRecord(NamedTuple):
    """A pair's results in one league, the oldest first."""

    results: tuple[Result, ...]

    @property
    def scores(self) -> list[int]:
        return [result.score or 0 for result in self.results]

    @property
    def tally(self) -> Scores:
        return reduce(scored, self.results, Scores())

    @property
    def streak(self) -> int:
        """Return how many games in a row they have now won."""
        return self._runs[-1] if self.scores[-1] else 0

    @property
    def longest_streak(self) -> int:
        return max(self._runs, default=0)

    @property
    def trend(self) -> float | None:
        """Return the mean of their latest games less that of as many before, or None after one game."""
        count = min(RECENT, len(self.scores) // 2)
        return fmean(self.scores[-count:]) - fmean(self.scores[-2 * count : -count]) if count else None

    @property
    def _runs(self) -> list[int]:
        return [len(list(run)) for is_won, run in groupby(self.scores, bool) if is_won]


def pair_of(result: Result) -> frozenset[str] | None:
    """Return the two people who share a game's score, if it is exactly two."""
    return frozenset(result.team) if result.score is not None and len(result.team) == 2 else None


def pair_records(results: Iterable[Result], pair: frozenset[str]) -> dict[League, PairRecord]:
    played: dict[League, list[Result]] = {}
    for result in results:
        if pair_of(result) == pair:
            played.setdefault(league_of(result), []).append(result)
    return {league: PairRecord(tuple(each)) for league, each in played.items()}
