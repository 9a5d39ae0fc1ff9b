"""How turns and games end."""

from engine.board import Team
from engine.errors import Illegal, Reason
from engine.events import TurnEnd, TurnEnded, WordCovered
from engine.game import Ending, Game, Outcome, Phase
from engine.seats import Player, Seat
from engine.variant import Coverer


def end_turn(game: Game, why: TurnEnd, by: Player | None) -> Game:
    game = game.logged(TurnEnded(by=by, team=game.team, why=why))
    game = game.but(clue=None, challengeable=False, guesses=0, marks=())
    if not game.variant.is_coop:
        return next_turn(game, game.team.other)
    if why is TurnEnd.MISSED and game.variant.no_misses:
        return finish(game, Ending.MISSED, game.team.other)
    if game.turn == game.variant.most_turns:
        return finish(game, Ending.OUT_OF_TURNS, game.team.other)
    if game.variant.cover is Coverer.SPYMASTER:
        return game.awaiting(Phase.COVER)
    opposing = game.uncovered(game.team.other.agent)
    in_order = (game.board.words[position] for position in game.board.cover_order)
    words = [word for word in in_order if word in opposing][: game.variant.covers]
    return cover_for_opponent(game, *words, by=None)


def forfeit(game: Game, by: Player) -> Game:
    """An invalid clue ends the turn, and gives the opposing spymaster a free cover."""
    game = end_turn(game, TurnEnd.INVALID_CLUE, by)
    return game if game.variant.is_coop else game.but(phase=Phase.PENALTY)


def cover_for_opponent(game: Game, *words: str, by: Player | None) -> Game:
    for word in words:
        game = game.logged(WordCovered(by=by, word=word, identity=game.team.other.agent))
    return won(game) or next_turn(game, game.team)


def next_turn(game: Game, team: Team) -> Game:
    return game.but(team=team, turn=game.turn + 1).awaiting(Phase.CLUE)


def won(game: Game) -> Game | None:
    """The finished game, if a team has all its agents covered, or enough of them to spoil a mission."""
    if winner := next((team for team in Team if game.agents_left(team) == 0), None):
        return finish(game, Ending.ALL_FOUND, winner)
    if game.agents_left(game.team.other) < game.variant.least_score:
        return finish(game, Ending.OUT_OF_REACH, game.team.other)
    return None


def finish(game: Game, ending: Ending, winner: Team | None) -> Game:
    return game.but(outcome=Outcome(ending=ending, winner=winner), proposed=None, marks=()).awaiting(
        Phase.OVER
    )


def resign(game: Game, seat: Seat) -> Game:
    if seat.team is None:
        raise Illegal(Reason.NO_TEAM_TO_RESIGN)
    has_a_part = seat.dealt_as or any(event.by == seat.player for event in game.log)
    if not has_a_part and any(each.dealt_as for each in game.seats if each.player in game.humans(seat.team)):
        raise Illegal(Reason.JUST_ARRIVED)
    return finish(game, Ending.RESIGNED, seat.team.other)


def stop(game: Game, ending: Ending, by: Seat | None) -> Game:
    # A co-op game counts from the deal, so that redealing protects nobody's average.
    if game.variant.is_coop:
        return finish(game, ending, game.team.other)
    outcome = Outcome(ending=ending, winner=None, quitter=by.team if by and game.log else None)
    return finish(game, ending, None).but(outcome=outcome)
