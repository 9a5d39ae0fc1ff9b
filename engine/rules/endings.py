"""Giving a game up."""

from engine.actions import Stop
from engine.errors import Illegal, Reason
from engine.game import Game
from engine.outcome import Ending
from engine.rules import blame
from engine.seats import Player, Seat


def resign(game: Game, seat: Seat) -> Game:
    """Give up for the seat's team. A newcomer who has made no move cannot do that to the others."""
    if seat.team is None:
        raise Illegal(Reason.NO_TEAM_TO_RESIGN)
    if not game.has_played(seat) and any(
        each.dealt_as for each in game.seats if each.player in game.humans(seat.team)
    ):
        raise Illegal(Reason.JUST_ARRIVED)
    return game.rules.resign(game, seat.team)


def stop(game: Game, actor: Player | None, action: Stop) -> Game:
    """End the game early, as a loss for the team that brought that about."""
    if action.ending is Ending.CALLED_OFF:
        return game.finish(action.ending, None)
    loser = blame.loser(game, actor, stalled=action.stalled)
    game = blame.without_excuse(game, actor) if blame.team_of(game, actor) is loser else game
    return game.rules.stop(game, action.ending, loser)
