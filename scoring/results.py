"""What a finished game leaves behind. Every leaderboard is computed from these."""

from datetime import date
from enum import StrEnum

from pydantic import ConfigDict, Field

from engine.board import Team
from engine.campaign import Mission
from engine.events import ClueGiven, WordCovered, WordGuessed
from engine.frozen import Frozen
from engine.game import Game
from engine.outcome import Outcome
from engine.seats import Player, Role, is_ai
from engine.variant import Variant
from scoring.stars import stars_for


class Kind(StrEnum):
    PRACTICE = "practice"
    MISSION = "mission"
    DAILY = "daily"

    def place(self, which: str) -> str:
        """Return the name under which a chat keeps its latest game of this kind, role or language."""
        return f"{self}:{which}"


class Level(StrEnum):
    """The board on which someone practises guessing."""

    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    RANDOM = "random"

    @property
    def difficulty(self) -> float | None:
        """That of its set board. A random board has none."""
        return {"easy": 0.0, "normal": 0.5, "hard": 1.0}.get(self)


class Solo(Frozen):
    """What one person is playing by themselves."""

    kind: Kind
    mission: Mission | None = None  # Whole, so that a change to the campaign alters no running game.
    hinted: bool = False
    day: date | None = None
    level: Level | None = None  # Results from before there were levels have none.

    @property
    def is_ranked(self) -> bool:
        """A hint takes practice off the leaderboards. In a mission it costs stars instead."""
        return not (self.hinted and self.kind is Kind.PRACTICE)


class Participant(Frozen):
    """Someone who played in a game. Those who left count too: walking out protects no average."""

    player: Player
    team: Team | None
    role: Role
    dealt: bool = True
    stayed: bool = True


class Result(Frozen):
    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)

    variant: Variant
    outcome: Outcome
    participants: tuple[Participant, ...] = Field(alias="parts")
    turns: int
    agents_left: dict[Team, int]
    score: int | None  # Only co-op and Duet have one.
    language: str
    own_words: bool
    ended_at: float
    solo: Solo | None = None
    stars: int = 0

    @property
    def with_ai(self) -> bool:
        """Whether the game counts as played with the AI.

        A stand-in on the losing side does not count, or calling one in would move a loss elsewhere.
        """
        return any(is_ai(who.player) and not self._came_to_lose(who) for who in self.participants)

    @property
    def team(self) -> list[Player]:
        """Return the people whom a score counts for.

        A loss is that of the team as it was dealt, whoever joined it since.
        """
        return [who.player for who in self.people if not self._came_to_lose(who)]

    def _came_to_lose(self, who: Participant) -> bool:
        return not who.dealt and self.is_lost_by(who)

    def is_lost_by(self, who: Participant) -> bool:
        return who.team is self.outcome.loser if self.score is None else self.score == 0

    @property
    def people(self) -> list[Participant]:
        return [who for who in self.participants if not is_ai(who.player)]


def result_of(
    game: Game, language: str, ended_at: float, *, own_words: bool = False, solo: Solo | None = None
) -> Result:
    if game.outcome is None:
        raise ValueError("the game is not over")
    return Result(
        variant=game.variant,
        outcome=game.outcome,
        participants=_participants(game),
        turns=game.turn,
        agents_left={team: game.agents_left(team) for team in Team},
        score=game.rules.score(game),
        language=language,
        own_words=own_words,
        ended_at=ended_at,
        solo=solo,
        stars=stars_for(solo.mission, game, hinted=solo.hinted) if solo and solo.mission else 0,
    )


def _participants(game: Game) -> tuple[Participant, ...]:
    """Return those who played in a game. A seat taken in mid-game counts once its player has made a move."""
    roles = {seat.player: seat.dealt_as for seat in game.seats}
    for event in game.log:
        if event.by and isinstance(event, ClueGiven | WordGuessed | WordCovered):
            roles[event.by] = Role.OPERATIVE if isinstance(event, WordGuessed) else Role.SPYMASTER
    return tuple(
        Participant(
            player=seat.player,
            team=seat.team,
            role=role,
            dealt=seat.dealt_as is not None,
            stayed=seat.present,
        )
        for seat in game.seats
        if (role := roles[seat.player])
    )
