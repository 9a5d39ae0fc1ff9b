"""`Result`: the outcome, players and score of a finished game. Every leaderboard is computed from these."""

from collections.abc import Container
from datetime import date
from enum import StrEnum
from typing import NamedTuple, Self

from engine.board import Team
from engine.campaign import Mission
from engine.events import ClueGiven, WordCovered, WordGuessed
from engine.frozen import Frozen
from engine.game import Game
from engine.outcome import Ending, Outcome
from engine.seats import Exit, Player, Role, Seat, is_ai
from engine.setting import Setting, Style
from engine.variant import Variant
from scoring.stars import stars_for


class Kind(StrEnum):
    PRACTICE = "practice"
    MISSION = "mission"
    DAILY = "daily"

    def place(self, which: str) -> str:
        """Return the key in a person's `latest` for a game of this kind, in one role or language."""
        return f"{self}:{which}"


class Level(StrEnum):
    """The difficulty of a practice game in co-op."""

    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    RANDOM = "random"

    def setting(self, role: Role) -> Setting | None:
        """Return the level's set board for a player in this role, or None for a random board."""
        if (difficulty := {"easy": 0.0, "normal": 0.5, "hard": 1.0}.get(self)) is None:
            return None
        guessed = Style.PUZZLE if self is Level.HARD else Style.PLAIN
        return Setting(Style.TO_CLUE if role is Role.SPYMASTER else guessed, difficulty)


class Daily(NamedTuple):
    """One daily board. Each language and date has two: one to guess, and one to give the clues for."""

    language: str
    day: date
    role: Role = Role.OPERATIVE

    @property
    def series(self) -> str:
        """Return the name that it shares with the other dates' boards of its language and role."""
        return self.language if self.role is Role.OPERATIVE else f"{self.language}-{self.role}"

    @property
    def id(self) -> str:
        return f"{self.series}:{self.day}"


class Solo(Frozen):
    """The details of a solo game: its kind, and its mission, date or level."""

    kind: Kind
    mission: Mission | None = None  # A copy, so that editing the campaign alters no running game.
    hints: tuple[int, ...] = ()  # The steps of the game at which they took one.
    day: date | None = None
    skips_a_day: bool = False  # A change of time zone made the player skip the date before `day`.
    level: Level | None = None  # Only practice in co-op has one.
    is_ranked: bool = True

    @property
    def hint_cost(self) -> int:
        """Return the points that hints take off the score: one each. In a mission they cost stars instead."""
        return len(self.hints) if self.kind is Kind.PRACTICE and self.is_ranked else 0


class Participant(Frozen):
    """Someone who played in a game. Those who left count too, so that leaving cannot avoid a loss."""

    player: Player
    team: Team | None
    role: Role
    dealt: bool = True
    shares_win: bool = True
    shares_loss: bool = True


class Result(Frozen):
    variant: Variant
    outcome: Outcome
    participants: tuple[Participant, ...]
    turns: int
    agents_left: dict[Team, int]
    score: (
        int | None
    )  # Only co-op and Duet have one, unless called off. It is 0 for a loss, and leaves hints out.
    language: str
    own_words: bool
    ended_at: float
    solo: Solo | None = None
    stars: int = 0
    agents_found: int | None = None  # Only a Duet counts them.

    @property
    def day(self) -> date | None:
        """Return the date of the daily board, if it was one."""
        return self.solo.day if self.solo else None

    @property
    def daily(self) -> Daily | None:
        return Daily(self.language, self.day, self.people[0].role) if self.day else None

    @property
    def is_ranked(self) -> bool:
        return self.solo is None or self.solo.is_ranked

    @property
    def is_match_alone(self) -> bool:
        """Whether it was practice against an AI team."""
        return self.score is None and self.solo is not None and self.solo.kind is Kind.PRACTICE

    @property
    def earned(self) -> int:
        """Return the score. A won match alone earns the agents that the rival has left, as co-op does."""
        winner = self.outcome.winner
        is_won = self.is_match_alone and winner is self.people[0].team
        return self.agents_left[winner.other] if winner and is_won else self.score or 0

    @property
    def mission(self) -> Mission | None:
        return self.solo.mission if self.solo else None

    @property
    def points(self) -> int:
        """Return what it earned, less the cost of any hints. A win can be worth no points."""
        return max(0, self.earned - (self.solo.hint_cost if self.solo else 0))

    @property
    def with_ai(self) -> bool:
        """Whether the game was dealt with an AI seat. A stand-in does not move it to another leaderboard."""
        return any(is_ai(who.player) and who.dealt for who in self.participants)

    def counts_for(self, who: Participant) -> bool:
        """Whether the win or the loss goes on this player's record."""
        return who.shares_loss if self.is_lost_by(who) else who.shares_win

    def excusing(self, players: Container[Player]) -> Self:
        """Return the result with a loss that does not go on these players' records."""
        excused = (who.but(shares_loss=False) if who.player in players else who for who in self.participants)
        return self.but(participants=tuple(excused))

    @property
    def team(self) -> list[Player]:
        """Return the people whom a score counts for.

        A loss is that of the team as it was dealt, whoever joined it since.
        """
        return [who.player for who in self.people if not self._came_to_lose(who)]

    def _came_to_lose(self, who: Participant) -> bool:
        return not who.dealt and self.is_lost_by(who)

    @property
    def winner(self) -> Team | None:
        """Return the team that a team game counts as a win for, also if it ended early."""
        loser = self.outcome.loser
        return loser.other if loser and self.score is None else None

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
        score=None if game.outcome.ending is Ending.CALLED_OFF else game.rules.score(game),
        language=language,
        own_words=own_words,
        ended_at=ended_at,
        solo=solo,
        stars=stars_for(solo.mission, game, hinted=bool(solo.hints)) if solo and solo.mission else 0,
        agents_found=_agents_found(game) if game.rules.is_two_sided else None,
    )


def _agents_found(game: Game) -> int:
    agents = game.rules.agents_for(game.team)
    return sum(isinstance(event, WordGuessed) and event.identity in agents for event in game.log)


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
            shares_win=seat.exit in (None, Exit.KICKED, Exit.OUSTED),
            shares_loss=_shares_loss(game, seat),
        )
        for seat in game.seats
        if (role := roles[seat.player])
    )


def _shares_loss(game: Game, seat: Seat) -> bool:
    """Whether a loss counts for a player. It does not if a rival kicked them, or anyone before they moved."""
    has_moved = any(event.by == seat.player for event in game.log)
    return seat.exit is not Exit.OUSTED and (has_moved or seat.exit is not Exit.KICKED)
