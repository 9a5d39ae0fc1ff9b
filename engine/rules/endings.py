"""Giving a game up."""

from engine.actions import Stop
from engine.board import Team
from engine.errors import Illegal, Reason
from engine.game import Game
from engine.seats import Player, Seat


def resign(game: Game, seat: Seat) -> Game:
    """Give up for the seat's team. A newcomer who has made no move cannot do that to the others."""
    if seat.team is None:
        raise Illegal(Reason.NO_TEAM_TO_RESIGN)
    has_played = seat.dealt_as or any(event.by == seat.player for event in game.log)
    if not has_played and any(each.dealt_as for each in game.seats if each.player in game.humans(seat.team)):
        raise Illegal(Reason.JUST_ARRIVED)
    return game.rules.resign(game, seat.team)


def quitter(game: Game, actor: Player | None, stop: Stop) -> Team | None:
    """Return the team that loses by a stop: that of whoever stalled the game, or else of whoever stops it."""
    team, role = game.awaited_seat
    if stop.stalled and not game.awaits_ai:
        late = game.rules.team_for(role, team, game.board.starts)
        return late.other if late in stop.wronged and not game.awaited else late
    seat = None if stop.stalled else game.seat(actor)
    return seat.team if seat else None
