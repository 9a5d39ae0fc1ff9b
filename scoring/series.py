"""The running score of a game and its rematches."""

from collections import Counter

from pydantic import Field

from engine.frozen import Frozen
from engine.seats import Player
from engine.variant import Mode
from scoring.results import Result


class Series(Frozen):
    mode: Mode
    games: int = 0
    wins: dict[Player, int] = Field(default={})  # By player, since people can change teams in between.
    won_together: int = 0
    points: int = 0


def with_result(series: Series | None, result: Result) -> Series:
    """Return a series with one more game. A change of mode begins a new one."""
    if series is None or series.mode is not result.variant.mode:
        series = Series(mode=result.variant.mode)
    series = series.but(games=series.games + 1)
    if result.score is not None:
        won = series.won_together + bool(result.score)
        return series.but(won_together=won, points=series.points + result.score)
    loser = result.outcome.loser
    winners = [who.player for who in result.people if loser and who.team is loser.other and who.shares_win]
    return series.but(wins=dict(Counter(series.wins) + Counter(winners)))
