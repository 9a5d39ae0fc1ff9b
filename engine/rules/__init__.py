"""The rules: a game and an action in, a new game and its events out."""

from typing import NamedTuple

from engine.actions import Action, Cover, GiveClue, Guess, Join, Leave, MarkWord, Pass, Resign, Stop
from engine.errors import Illegal, Reason
from engine.events import Event
from engine.game import Game
from engine.rules import clues, covers, guesses, seating, turns
from engine.seats import Player


class Move(NamedTuple):
    game: Game
    events: tuple[Event, ...]


def apply(game: Game, actor: Player | None, action: Action) -> Move:
    """Raises `Illegal` if the rules refuse. An actor of None is nobody at the table, such as a clock."""
    if game.outcome:
        raise Illegal(Reason.GAME_OVER)
    after = _decide(game, actor, action)
    return Move(after, after.log[len(game.log) :])


def _decide(game: Game, actor: Player | None, action: Action) -> Game:
    match action:
        case Stop():
            return turns.stop(game)
        case Join() if actor is not None:
            return seating.join(game, actor, action)
    seat = game.seat(actor)
    if seat is None or not seat.present:
        raise Illegal(Reason.NOT_SEATED)
    match action:
        case GiveClue():
            return clues.give(game, seat, action)
        case Guess(word):
            return guesses.guess(game, seat, word)
        case MarkWord(word):
            return guesses.mark(game, seat, word)
        case Pass():
            return guesses.stop_guessing(game, seat)
        case Cover(word):
            return covers.cover(game, seat, word)
        case Leave():
            return seating.leave(game, seat)
        case Resign():
            return turns.resign(game, seat)
    raise Illegal(Reason.NOT_SEATED)
