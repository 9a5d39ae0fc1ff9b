"""A mission's stars."""

from typing import Literal

from engine.campaign import Mission
from engine.events import ClueGiven, WordGuessed
from engine.game import Game


def stars_for(mission: Mission, game: Game, *, hinted: bool) -> int:
    """Return the stars that a game earns: one for the win, and one for each goal in turn."""
    team = game.board.starts
    if game.outcome is None or game.outcome.winner is not team:
        return 0
    stars, score, misses = 1, game.agents_left(team.other), misses_in(game)
    for goal in () if hinted else mission.goals:
        if score < goal.score or (goal.misses is not None and misses > goal.misses):
            break
        stars += 1
    return stars


def misses_in(game: Game) -> int:
    team, misses, is_ours = game.board.starts, 0, False
    for event in game.log:
        if isinstance(event, ClueGiven):
            is_ours = event.team is team
        misses += is_ours and isinstance(event, WordGuessed) and event.identity is not team.agent
    return misses


def goal_missed(mission: Mission, game: Game) -> Literal["score", "misses"] | None:
    """Return what kept a won game from its next star, if anything did."""
    for goal in mission.goals:
        if game.agents_left(game.board.starts.other) < goal.score:
            return "score"
        if goal.misses is not None and misses_in(game) > goal.misses:
            return "misses"
    return None
