"""The rules: a game and an action in, a new game and its events out."""

from typing import NamedTuple

from engine import actions
from engine.actions import Action
from engine.errors import Illegal, Reason
from engine.events import Event, HandedOff, SeatTaken, WaitBegan
from engine.game import Game
from engine.rules import clues, covers, disputes, endings, guesses, seating, stalls
from engine.seats import Player, Seat


class Move(NamedTuple):
    game: Game
    events: tuple[Event, ...]


def opening(game: Game) -> Move:
    """Return the deal of a new game as its first move."""
    seated = (SeatTaken(player=seat.player, role=seat.role) for seat in game.seats)
    return Move(game, (*seated, WaitBegan(), HandedOff()))


def apply(game: Game, actor: Player | None, action: Action) -> Move:
    """Make a move, or raise `Illegal`. An actor of None is nobody at the table, such as a clock."""
    if game.outcome:
        raise Illegal(Reason.GAME_OVER)
    after = _decide(game, actor, action)
    return Move(after.but(events=()), after.events)


def require_clue_due(game: Game, player: Player) -> None:
    """Raise `Illegal` unless this player may give a clue now."""
    clues.require_giver(game, _seat(game, player))


def require_guess_due(game: Game, player: Player) -> None:
    guesses.require_guesser(game, _seat(game, player))


def require_guessable(game: Game, player: Player, word: str) -> None:
    guesses.require_guessable(game, _seat(game, player), word)


def _seat(game: Game, player: Player) -> Seat:
    seat = game.seat(player)
    if game.outcome or seat is None or not seat.present:
        raise Illegal(Reason.GAME_OVER if game.outcome else Reason.NOT_SEATED)
    return seat


def _decide(game: Game, actor: Player | None, action: Action) -> Game:
    if isinstance(action, actions.Stop):
        return endings.stop(game, actor, action)
    if isinstance(action, actions.TimeOut):
        return stalls.time_out(game)
    if isinstance(action, actions.Kick):
        return seating.kick(game, actor, _seat(game, action.player), action)
    if actor is None:
        raise Illegal(Reason.NOT_SEATED)
    if isinstance(action, actions.Join):
        return seating.join(game, actor, action)
    if isinstance(action, actions.TakeOver):
        return stalls.take_over(game, actor, overdue=action.overdue)
    seat = _seat(game, actor)
    return _dispute(game, seat, action) if isinstance(action, actions.Dispute) else _play(game, seat, action)


def _play(game: Game, seat: Seat, action: actions.Play) -> Game:
    match action:
        case actions.GiveClue():
            return clues.give(game, seat, action)
        case actions.Guess(word, read_as):
            return guesses.guess(game, seat, word, read_as)
        case actions.TakeBack():
            return clues.take_back(game, seat)
        case actions.MarkWord():
            return guesses.change_marks(game, seat, action)
        case actions.Pass(tempted_by):
            return guesses.stop_guessing(game, seat, tempted_by)
        case actions.ReturnClue():
            return guesses.return_clue(game, seat)
        case actions.StandIn():
            return stalls.stand_in(game, action)
        case actions.Cover(word):
            return covers.cover(game, seat, word)
        case actions.Skip(overdue):
            return stalls.skip(game, seat, overdue=overdue)
        case actions.Leave(stalled):
            return seating.leave(game, seat, stalled=stalled)
        case actions.Resign():
            return endings.resign(game, seat)


def _dispute(game: Game, seat: Seat, action: actions.Dispute) -> Game:
    match action:
        case actions.Challenge():
            return disputes.challenge(game, seat)
        case actions.Concede():
            return disputes.concede(game, seat)
        case actions.Insist():
            return disputes.insist(game, seat)
        case actions.Allow():
            return disputes.allow(game, seat)
        case actions.Refuse():
            return disputes.refuse(game, seat)
