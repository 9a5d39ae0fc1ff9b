"""Deciding which team loses a game that ends early.

The team that brought the end about loses, unless the other team had stalled the game.
"""

from engine.board import Team
from engine.game import Game
from engine.seats import Exit, Player, Role, is_ai


def loser(game: Game, stopper: Player | None, *, stalled: bool) -> Team:
    """Return the team that loses if the game is stopped now.

    That is the team that is to blame. If none is, as when an onlooker stops it, it is the team that has found
    fewer agents. If they have found equally many, it is the team on turn.
    """

    def found(team: Team) -> int:
        return game.board.side(team).count(team.agent) - game.agents_left(team)

    return culprit(game, stopper, stalled=stalled) or min((game.team, game.team.other), key=found)


def culprit(game: Game, stopper: Player | None, *, stalled: bool) -> Team | None:
    """Return the team that is to blame for a stop, if one is. The first of these that applies decides.

    1. A team lacks players: the team that caused that.
    2. The game has stalled: the team that keeps it waiting. A stuck AI or a shared operative is nobody's
       fault.
    3. A player stops it: their team.
    """
    if gaps := _gaps(game, stalled=stalled):
        return gaps[0] or (None if stalled else team_of(game, stopper))
    if stalled:
        return late_team(game) if game.humans() else None
    return team_of(game, stopper)


def late_team(game: Game) -> Team | None:
    """Return the team that keeps the game waiting. None if it waits for the AI or a shared operative."""
    team, role = game.awaited_seat
    is_for_the_ai = any(map(is_ai, game.awaited))
    return None if is_for_the_ai else game.rules.team_for(role, team, game.board.starts)


def team_of(game: Game, player: Player | None) -> Team | None:
    """Return the team that answers for what a player does. Nobody can join a team just to make it lose."""
    seat = game.seat(player)
    return seat.team if seat and game.has_played(seat) else None


def without_excuse(game: Game, player: Player | None) -> Game:
    """Count a kicked player as having left. Whoever goes on to kick or to stop shares the loss after all."""
    seat = game.seat(player)
    if not (seat and seat.departure and seat.exit in (Exit.KICKED, Exit.OUSTED)):
        return game
    left = seat.but(departure=seat.departure.but(how=Exit.LEFT))
    return game.but(seats=tuple(left if each is seat else each for each in game.seats))


def _gaps(game: Game, *, stalled: bool) -> list[Team | None]:
    """Return who is to blame for each departure that keeps the game from going on, the worst first.

    Worst is kicking a rival who was not late. None is the blame for a kick by an onlooker.
    """
    gone = sorted(
        ((seat.departure, seat) for seat in game.seats if seat.departure and not is_ai(seat.player)),
        key=lambda each: each[0].order,
    )
    last_of = {seat.team: (departure, seat) for departure, seat in gone}
    causes = [last for team, last in last_of.items() if team and _is_deserted(game, team)]
    if not causes and not game.humans():
        causes = gone[-1:]
    unfilled = [(departure, seat) for departure, seat in gone if not game.players(seat.team, seat.role)]
    oustings = [each for each in (gone if causes else unfilled) if each[0].how is Exit.OUSTED]
    by_onlookers = [each for each in unfilled if stalled and each[0].how is Exit.KICKED and not each[0].blame]
    return [
        departure.blame if departure.stalled_at in (None, game.step) else seat.team
        for departure, seat in (*oustings, *sorted(causes, key=lambda each: each[0].order), *by_onlookers)
    ]


def _is_deserted(game: Game, team: Team) -> bool:
    """Whether all of a team's own people have gone, and the AI has not taken their seats."""
    own = [seat for seat in game.seats if seat.team is team and seat.present]
    return all(is_ai(seat.player) for seat in own) and not all(game.players(team, role) for role in Role)
