"""Two spymasters settle whether a clue stands."""

from engine.errors import Illegal, Reason
from engine.game import Game, Phase
from engine.rules.checks import require_spymaster
from engine.rules.clues import announce
from engine.rules.turns import forfeit
from engine.seats import Role, Seat


def challenge(game: Game, seat: Seat) -> Game:
    require_spymaster(seat)
    if seat.team is game.team:
        raise Illegal(Reason.OPPONENTS_ONLY)
    if game.phase is not Phase.GUESS:
        raise Illegal(Reason.NOTHING_TO_CHALLENGE)
    if not game.challengeable or not game.humans(game.team, Role.SPYMASTER):
        raise Illegal(Reason.CLUE_STANDS)
    return game.but(challengeable=False).awaiting(Phase.CHALLENGE)


def concede(game: Game, seat: Seat) -> Game:
    _require_awaited(game, seat, Phase.CHALLENGE)
    return forfeit(game, seat.player)


def insist(game: Game, seat: Seat) -> Game:
    _require_awaited(game, seat, Phase.CHALLENGE)
    return let_stand(game)


def allow(game: Game, seat: Seat) -> Game:
    """Approves a doubtful clue, withdraws a challenge, or waives a penalty."""
    require_spymaster(seat)
    if game.phase is Phase.CHALLENGE and seat.team is not game.team:
        return let_stand(game)
    _require_awaited(game, seat, Phase.APPROVAL, Phase.PENALTY)
    return let_stand(game)


def refuse(game: Game, seat: Seat) -> Game:
    _require_awaited(game, seat, Phase.APPROVAL)
    return withdraw(game)


def let_stand(game: Game) -> Game:
    """How every dispute ends when nobody presses it."""
    if game.proposed:
        return announce(game, game.players(game.team, Role.SPYMASTER)[0], game.proposed)
    return game.awaiting(Phase.GUESS if game.clue else Phase.CLUE)


def withdraw(game: Game) -> Game:
    return game.but(proposed=None).awaiting(Phase.CLUE)


def _require_awaited(game: Game, seat: Seat, *phases: Phase) -> None:
    require_spymaster(seat)
    if game.phase not in phases or seat.player not in game.awaited:
        raise Illegal(Reason.NOTHING_TO_ANSWER)
