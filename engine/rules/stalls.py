"""Getting past someone who does not move. The chat keeps the time, and says what is overdue."""

from engine.actions import Join
from engine.board import Team
from engine.errors import Illegal, Reason
from engine.events import TurnEnd
from engine.game import Game, Phase
from engine.rules import seating
from engine.rules.disputes import let_stand
from engine.rules.turns import end_turn
from engine.seats import Player, Role, Seat


def require_clock(game: Game) -> None:
    # In co-op a passed turn is a step towards losing, and nobody loses a game to a clock.
    if game.variant.is_coop:
        raise Illegal(Reason.NO_CLOCK_IN_COOP)


def time_out(game: Game) -> Game:
    require_clock(game)
    return _move_on(game, TurnEnd.TIMED_OUT, None)


def skip(game: Game, seat: Seat, *, overdue: bool) -> Game:
    require_clock(game)
    if not seat.plays_for(game.awaited_seat[0]):
        raise Illegal(Reason.TEAMMATES_ONLY)
    if seat.player in game.awaited:
        raise Illegal(Reason.YOUR_OWN_MOVE)
    if game.awaited and not overdue:
        raise Illegal(Reason.NOT_OVERDUE)
    return _move_on(game, TurnEnd.SKIPPED, seat.player)


def take_over(game: Game, player: Player, *, overdue: bool) -> Game:
    seat, (awaited_team, awaited_role) = game.seat(player), game.awaited_seat
    teams = [awaited_team] if game.variant.is_coop else [awaited_team, awaited_team.other]
    own: list[Team] = [team for team in teams if seat is None or seat.plays_for(team)]
    for team in own:
        if not game.players(team, Role.SPYMASTER):
            return seating.join(game, player, Join(team, Role.SPYMASTER))
    if seat is None or not seat.present:
        raise Illegal(Reason.NOT_SEATED)
    if seat.role is Role.SPYMASTER:
        raise Illegal(Reason.ALREADY_SEATED)
    if not (overdue and awaited_role is Role.SPYMASTER and awaited_team in own):
        raise Illegal(Reason.NOT_OVERDUE)
    slow = game.seat(game.awaited[0])
    assert slow is not None
    return seating.join(seating.leave(game, slow), player, Join(awaited_team, Role.SPYMASTER))


def _move_on(game: Game, why: TurnEnd, by: Player | None) -> Game:
    # A dispute's silence must not cost the turn of a team that is not the slow one.
    return let_stand(game) if game.phase in (Phase.APPROVAL, Phase.CHALLENGE) else end_turn(game, why, by)
