"""What a finished game leaves behind. Every leaderboard is computed from these."""

from engine.board import Team
from engine.frozen import Frozen
from engine.game import Game, Outcome
from engine.seats import Seat, is_ai
from engine.variant import Variant


class Result(Frozen):
    variant: Variant
    outcome: Outcome
    seats: tuple[Seat, ...]  # Also of those who left: walking out protects no average.
    turns: int
    agents_left: dict[Team, int]
    score: int | None  # Only co-op has one.

    @property
    def with_ai(self) -> bool:
        return any(is_ai(seat.player) for seat in self.seats)


def coop_score(game: Game) -> int:
    """The opposing agents still uncovered after a win. A loss scores nothing."""
    has_won = game.outcome is not None and game.outcome.winner is game.team
    return game.agents_left(game.team.other) if has_won else 0


def result_of(game: Game) -> Result:
    if game.outcome is None:
        raise ValueError("the game is not over")
    return Result(
        variant=game.variant,
        outcome=game.outcome,
        seats=game.seats,
        turns=game.turn,
        agents_left={team: game.agents_left(team) for team in Team},
        score=coop_score(game) if game.variant.is_coop else None,
    )
