"""A game as a record of its moves, and every position that it went through."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Annotated, Any, NamedTuple, get_args

from pydantic import PlainSerializer, PlainValidator, TypeAdapter

from engine import rules
from engine.actions import Action
from engine.game import Game
from engine.seats import Player, Seat

ACTIONS: dict[str, type[Action]] = {kind.__name__: kind for kind in get_args(Action)}


@cache
def _adapter(name: str) -> TypeAdapter[Action]:
    return TypeAdapter(ACTIONS[name])


def _written(action: Action) -> dict[str, object]:
    """Return an action under its name, without the fields that have their defaults."""
    name = type(action).__name__
    return {name: _adapter(name).dump_python(action, mode="json", exclude_defaults=True)}


def _read(stored: Any) -> Action:
    if isinstance(stored, Action):
        return stored
    if not (isinstance(stored, dict) and len(stored) == 1 and stored.keys() <= ACTIONS.keys()):
        raise ValueError("it is no action")
    [(name, fields)] = stored.items()
    return _adapter(name).validate_python(fields)


class RecordedMove(NamedTuple):
    """One action, with its time in seconds since 1970.

    `by` is None for the clock and for an onlooker without a name.
    """

    at: int
    by: Player | None
    action: Annotated[Action, PlainValidator(_read), PlainSerializer(_written)]


def the_deal(game: Game) -> Game:
    """Return a game as it was before its first move."""
    starts, team_for = game.board.starts, game.rules.team_for
    dealt = [
        # An operative whom two rivals share gets a team only on becoming a spymaster.
        Seat(
            player=seat.player, team=team_for(seat.dealt_as, seat.team or starts, starts), role=seat.dealt_as
        )
        for seat in game.seats
        if seat.dealt_as
    ]
    return Game.begin(game.variant, game.board, dealt)


def positions(start: Game, moves: Iterable[RecordedMove]) -> Iterator[Game]:
    """Yield the starting position, and then the position after each move."""
    game = start
    yield game
    for move in moves:
        game = rules.apply(game, move.by, move.action).game
        yield game


def rewound(game: Game, events: int, *, with_key: bool) -> Game:
    """Return a finished game with only the first events of its log, to show its cards as they were then.

    It needs no moves, so it also serves games that were played before moves were recorded.
    """
    return game.but(log=game.log[:events], outcome=game.outcome if with_key else None)
