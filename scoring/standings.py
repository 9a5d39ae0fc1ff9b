"""The order of a leaderboard."""

from collections.abc import Mapping
from typing import NamedTuple

from scoring.leagues import League
from scoring.tallies import Tally


class Standing(NamedTuple):
    who: str
    tally: Tally
    rank: int | None  # None while it is provisional.


def ranked(rows: Mapping[str, Tally]) -> list[Standing]:
    """Return the rows with their ranks, the best first.

    Equal results share a rank, and come in the order that Redis gives them.
    """
    standings: list[Standing] = []
    rank = 0
    for place, (who, tally) in enumerate(sorted(rows.items(), key=lambda row: (-row[1].merit, row[0])), 1):
        if not standings or standings[-1].tally.merit != tally.merit:
            rank = place
        standings.append(Standing(who, tally, rank if tally.merit >= 0 else None))
    return standings


class Change(NamedTuple):
    """What one game did to one row."""

    league: League
    before: Standing | None
    after: Standing
