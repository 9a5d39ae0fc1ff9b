"""Deciding which team loses a game that ends early.

The team that brought the end about loses, unless the other team had stalled the game.
"""

from engine.board import Team
from engine.game import Game
from engine.seats import Exit, Player, Role, is_ai


def loser(game: Game, stopper: Player | None, *, stalled: bool) -> Team:
    """Return the team that loses if the game is stopped now.

    The first of these that applies decides:

    1. The game cannot go on because players are gone: the team that is to blame for that.
    2. A team has stalled it: that team.
    3. A player stops it: their team.
    4. Otherwise, as when an onlooker stops it: the team that is behind, or if they are level the one on turn.
    """
    return (
        _blame_for_absences(game, stalled=stalled)
        or (late_team(game) if stalled and game.humans() else None)
        or (None if stalled and game.awaits_ai else team_of(game, stopper))  # A stuck AI is nobody's fault.
        or max((game.team, game.team.other), key=game.agents_left)
    )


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


def _blame_for_absences(game: Game, *, stalled: bool) -> Team | None:
    """Return the team that is to blame if the game cannot go on for lack of players."""
    gone = sorted(
        ((seat.departure, seat.team) for seat in game.seats if seat.departure and not is_ai(seat.player)),
        key=lambda each: each[0].order,
    )
    last_of = {team: departure for departure, team in gone}
    desertions = [last for team, last in last_of.items() if team and _is_deserted(game, team)]
    if not desertions and not game.humans():
        desertions = [departure for departure, _ in gone[-1:]]
    is_stuck = bool(desertions) or (stalled and not game.awaited)
    oustings = [departure for departure, _ in gone if departure.how is Exit.OUSTED and is_stuck]
    causes = oustings or sorted(desertions, key=lambda departure: departure.order)
    return causes[0].blame if causes else None


def _is_deserted(game: Game, team: Team) -> bool:
    """Whether all of a team's own people have gone, and the AI has not taken their seats."""
    own = [seat for seat in game.seats if seat.team is team and seat.present]
    return all(is_ai(seat.player) for seat in own) and not all(game.players(team, role) for role in Role)
