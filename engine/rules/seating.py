"""Coming and going in a running game. Nobody changes team, and who has seen the key never guesses."""

from engine.actions import Join, Kick
from engine.board import Team
from engine.errors import Illegal, Reason
from engine.events import ClueDropped, Event, SeatLeft, SeatTaken, WaitBegan
from engine.game import Game
from engine.phase import Phase
from engine.rules import blame
from engine.rules.disputes import let_stand, withdraw
from engine.seats import MOST_PLAYERS, Departure, Exit, Player, Role, Seat


def join(game: Game, player: Player, wish: Join) -> Game:
    before = game.seat(player)
    role = wish.role if wish.role and game.rules.picks_role else before.role if before else Role.OPERATIVE
    team = _team_for(game, before, wish.team, role)
    if before and before.role is Role.SPYMASTER:
        _require_way_back(game, before, role)
    if before and before.team and team is not before.team:
        raise Illegal(Reason.CANNOT_CHANGE_TEAM, team=before.team)
    if before and before.present and before.role is role:
        raise Illegal(Reason.ALREADY_SEATED)
    if not (before and before.present) and len(game.players()) >= MOST_PLAYERS:
        raise Illegal(Reason.TABLE_FULL)
    if role is Role.SPYMASTER:
        if game.humans(team, Role.SPYMASTER):
            raise Illegal(Reason.SEAT_TAKEN)
        game = unseat(game, game.players(team, Role.SPYMASTER))  # The AI only keeps a seat warm.
        if game.players(team, Role.OPERATIVE) == [player]:
            raise Illegal(Reason.LAST_OPERATIVE)
    dealt_as = before.dealt_as if before else None
    taken = SeatTaken(player=player, role=role, is_back=before is not None and before.role is role)
    game = _with_seat(game, Seat(player=player, team=team, role=role, dealt_as=dealt_as), taken)
    # Whoever takes over does not inherit the slow player's clock. Leaving and coming back keeps it.
    return game.causing(WaitBegan()) if game.awaited == [player] and not taken.is_back else game


def leave(game: Game, seat: Seat, *, stalled: bool) -> Game:
    """Give up a seat. Whoever leaves a game that others have stalled is not to blame for its end."""
    return _vacate(game, seat, Exit.LEFT, seat.team, stalled=stalled)


def kick(game: Game, kicker: Player | None, seat: Seat, action: Kick) -> Game:
    """Remove a player. A team that removes a blameless rival loses if the game then cannot go on."""
    game, team = blame.without_excuse(game, kicker), blame.team_of(game, kicker)
    if kicker == seat.player:
        return leave(game, seat, stalled=action.stalled)
    if action.overdue and seat.player in game.awaited:
        return _vacate(game, seat, Exit.KICKED_LATE, seat.team)
    if action.stalled and seat.team and blame.late_team(game) is seat.team:
        return _vacate(game, seat, Exit.KICKED, seat.team)
    return _vacate(game, seat, Exit.OUSTED if team and team is not seat.team else Exit.KICKED, team)


def _vacate(game: Game, seat: Seat, how: Exit, at_fault: Team | None, *, stalled: bool = False) -> Game:
    late = blame.late_team(game) if stalled else None
    if game.proposed and seat.player in game.awaited:
        game = game.causing(ClueDropped())
    # A dispute needs both spymasters.
    if seat.role is Role.SPYMASTER and game.phase in (Phase.APPROVAL, Phase.CHALLENGE):
        game = withdraw(game) if game.proposed else let_stand(game)
    order = 1 + max((each.departure.order for each in game.seats if each.departure), default=0)
    departure = Departure(
        how=how, order=order, blame=late or at_fault, stalled_at=game.step if late else None
    )
    return _with_seat(game, seat.but(departure=departure), SeatLeft(player=seat.player))


def unseat(game: Game, players: list[Player]) -> Game:
    for seat in game.seats:
        if seat.player in players:
            game = _vacate(game, seat, Exit.REPLACED, seat.team)
    return game


def _require_way_back(game: Game, before: Seat, role: Role) -> None:
    """Let someone who has seen the key return only to their own seat, and only if it is free."""
    if not before.present and game.humans(before.team, Role.SPYMASTER):
        raise Illegal(Reason.SITS_OUT)
    if role is Role.OPERATIVE:
        raise Illegal(Reason.SEEN_THE_KEY)


def _team_for(game: Game, before: Seat | None, wished: Team | None, role: Role) -> Team | None:
    neediest = min((game.team, game.team.other), key=lambda team: len(game.humans(team, role)))
    picked = wished or (before.team if before else None) or neediest
    return game.rules.team_for(role, picked, game.board.starts)


def _with_seat(game: Game, new: Seat, event: Event) -> Game:
    seats = {seat.player: seat for seat in game.seats} | {new.player: new}
    marks = tuple(mark for mark in game.marks if mark.by != new.player)
    return game.causing(event, seats=tuple(seats.values()), marks=marks)
