"""The co-op standings: teams by mean score, which rewards playing well rather than often."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction

from engine.seats import Player, is_ai
from engine.variant import Coverer
from scoring.results import Result

GAMES_TO_RANK = 3


@dataclass(frozen=True)
class Standing:
    players: tuple[Player, ...]
    scores: tuple[int, ...]
    rank: int | None = None  # None while the team is provisional.

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(self.scores), len(self.scores))

    @property
    def wins(self) -> int:
        return sum(score > 0 for score in self.scores)


def standings(results: Iterable[Result], cover: Coverer, *, with_ai: bool = False) -> list[Standing]:
    """Ranked teams first. A team is the same people in any roles, and equal means share a rank."""
    scores: dict[tuple[Player, ...], list[int]] = defaultdict(list)
    for result in results:
        if result.score is not None and (result.variant.cover, result.with_ai) == (cover, with_ai):
            scores[tuple(sorted(seat.player for seat in result.seats if not is_ai(seat.player)))].append(
                result.score
            )
    rows = [Standing(players, tuple(own)) for players, own in scores.items()]
    rows.sort(key=lambda row: (-row.mean, -len(row.scores), row.players))
    ranked = [row for row in rows if len(row.scores) >= GAMES_TO_RANK]
    means = [row.mean for row in ranked]
    provisional = [row for row in rows if len(row.scores) < GAMES_TO_RANK]
    return [replace(row, rank=means.index(row.mean) + 1) for row in ranked] + provisional
