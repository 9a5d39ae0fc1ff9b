"""Getting past someone who does not move. The chat keeps the time, and says what is overdue."""

from engine.actions import Join, StandIn
from engine.board import Team
from engine.errors import Illegal, Reason
from engine.events import TurnEnd
from engine.game import Game
from engine.phase import Phase
from engine.rules import seating
from engine.rules.disputes import let_stand
from engine.seats import Player, Role, Seat, is_ai, new_ai


def require_clock(game: Game) -> None:
    if not game.rules.has_clock:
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
    teams = game.rules.teams(awaited_team)
    own: list[Team] = [team for team in teams if seat is None or seat.plays_for(team)]
    for team in own:
        if not game.humans(team, Role.SPYMASTER):
            return seating.join(game, player, Join(team, Role.SPYMASTER))
    if seat is None or not seat.present:
        raise Illegal(Reason.NOT_SEATED)
    if game.rules.plays(seat, Role.SPYMASTER):
        raise Illegal(Reason.ALREADY_SEATED)
    if not (overdue and awaited_role is Role.SPYMASTER and awaited_team in own):
        raise Illegal(Reason.NOT_OVERDUE)
    return seating.join(seating.unseat(game, game.awaited), player, Join(awaited_team, Role.SPYMASTER))


def stand_in(game: Game, action: StandIn) -> Game:
    """Seat the AI in an empty seat or an overdue one. As an operative it can also wait in reserve."""
    awaited_team, awaited_role = game.awaited_seat
    role = action.role if action.role and game.rules.picks_role else awaited_role
    vacant = [team for team in (awaited_team, awaited_team.other) if not game.players(team, role)]
    team = (action.team or next(iter(vacant), awaited_team)) if game.rules.picks_team(role) else awaited_team
    holders, after = game.players(team, role), game
    if holders and len(game.rules.awaited_teams(game)) > 1:  # Whoever asks could move as well.
        raise Illegal(Reason.YOUR_OWN_MOVE)
    if action.overdue and (team, role) == game.awaited_seat:
        after = seating.unseat(game, game.humans(team, role))
    elif role is Role.SPYMASTER and holders and not is_ai(holders[0]):
        raise Illegal(Reason.NOT_OVERDUE)
    if not after.humans():
        raise Illegal(Reason.NEEDS_A_HUMAN)
    if not any(map(is_ai, holders)):
        return seating.join(after, new_ai([seat.player for seat in game.seats]), Join(team, role))
    if not after.events:
        raise Illegal(Reason.AI_SEATED)
    return after


def _move_on(game: Game, why: TurnEnd, by: Player | None) -> Game:
    # A dispute's silence must not cost the turn of a team that is not the slow one.
    return let_stand(game) if game.phase in (Phase.APPROVAL, Phase.CHALLENGE) else game.end_turn(why, by)
