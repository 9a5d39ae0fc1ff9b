"""Disputes, in which two spymasters settle whether a clue stands."""

from engine.errors import Illegal, Reason
from engine.events import TurnEnd
from engine.game import Game
from engine.phase import Phase
from engine.rules.checks import require_spymaster
from engine.rules.clues import announce
from engine.seats import Role, Seat


def challenge(game: Game, seat: Seat) -> Game:
    require_spymaster(game, seat)
    if seat.team is game.team or not game.rules.has_rivals:
        raise Illegal(Reason.OPPONENTS_ONLY)
    if game.phase is not Phase.GUESS:
        raise Illegal(Reason.NOTHING_TO_CHALLENGE)
    if not game.challengeable or not game.humans(game.team, Role.SPYMASTER):
        raise Illegal(Reason.CLUE_STANDS)
    return game.awaiting(Phase.CHALLENGE, challengeable=False, is_untouched=False)


def concede(game: Game, seat: Seat) -> Game:
    _require_awaited(game, seat, Phase.CHALLENGE)
    return game.end_turn(TurnEnd.INVALID_CLUE, seat.player)


def insist(game: Game, seat: Seat) -> Game:
    _require_awaited(game, seat, Phase.CHALLENGE)
    return let_stand(game)


def allow(game: Game, seat: Seat) -> Game:
    """Approve a doubtful clue, withdraw a challenge, or waive a penalty."""
    require_spymaster(game, seat)
    if game.phase is Phase.CHALLENGE and seat.team is not game.team:
        return let_stand(game)
    _require_awaited(game, seat, Phase.APPROVAL, Phase.PENALTY)
    return let_stand(game)


def refuse(game: Game, seat: Seat) -> Game:
    _require_awaited(game, seat, Phase.APPROVAL)
    return withdraw(game)


def let_stand(game: Game) -> Game:
    """End a dispute in the clue's favour, or waive a penalty cover."""
    if game.proposed:
        return announce(game, game.players(game.team, Role.SPYMASTER)[0], game.proposed)
    return game.awaiting(Phase.GUESS if game.clue else Phase.CLUE)


def withdraw(game: Game) -> Game:
    return game.awaiting(Phase.CLUE, proposed=None)


def _require_awaited(game: Game, seat: Seat, *phases: Phase) -> None:
    require_spymaster(game, seat)
    if game.phase not in phases or seat.player not in game.awaited:
        raise Illegal(Reason.NOTHING_TO_ANSWER)
