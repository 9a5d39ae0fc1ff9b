"""A game's whole state, key included. `rules` changes it, and `views` shows it."""

from collections.abc import Sequence
from enum import StrEnum
from random import Random
from typing import Self

from pydantic import Field

from engine.board import Board, Identity, Team
from engine.clue import Clue
from engine.events import Event, WordCovered, WordGuessed
from engine.frozen import Frozen
from engine.seats import Player, Role, Seat, is_ai
from engine.variant import Variant


class Phase(StrEnum):
    CLUE = "clue"
    GUESS = "guess"
    COVER = "cover"  # The co-op spymaster picks the opponent's word.
    APPROVAL = "approval"  # The opposing spymaster judges a doubtful clue.
    CHALLENGE = "challenge"  # The giver concedes or insists.
    PENALTY = "penalty"  # After the opponents' invalid clue, the spymaster may cover an agent.
    OVER = "over"


class Ending(StrEnum):
    ALL_FOUND = "all-found"
    ASSASSIN = "assassin"
    OUT_OF_TURNS = "out-of-turns"
    OUT_OF_REACH = "out-of-reach"  # Of the score that a mission asks for.
    MISSED = "missed"
    RESIGNED = "resigned"
    STOPPED = "stopped"
    ARCHIVED = "archived"


class Outcome(Frozen):
    ending: Ending
    winner: Team | None
    quitter: Team | None = None  # The team of a player who stopped a game that was still moving.

    @property
    def loser(self) -> Team | None:
        return self.winner.other if self.winner else self.quitter


class Mark(Frozen):
    by: Player
    word: str


class Game(Frozen):
    variant: Variant
    board: Board
    seats: tuple[Seat, ...]
    team: Team  # The team on turn.
    turn: int = 1
    step: int = 1  # Changes only when the awaited decision does.
    phase: Phase = Phase.CLUE
    clue: Clue | None = None
    proposed: Clue | None = Field(default=None, repr=False)  # Only the spymasters know it.
    challengeable: bool = False
    guesses: int = 0
    marks: tuple[Mark, ...] = ()
    log: tuple[Event, ...] = ()
    outcome: Outcome | None = None

    @classmethod
    def begin(cls, variant: Variant, board: Board, seats: Sequence[Seat]) -> Self:
        dealt = tuple(seat.but(dealt_as=seat.role) for seat in seats)
        return cls(variant=variant, board=board, seats=dealt, team=board.starts)

    @property
    def covered(self) -> set[str]:
        return {event.word for event in self.log if isinstance(event, WordGuessed | WordCovered)}

    def uncovered(self, identity: Identity | None = None) -> list[str]:
        covered = self.covered
        cards = zip(self.board.words, self.board.key, strict=True)
        return [word for word, who in cards if word not in covered and identity in (None, who)]

    def agents_left(self, team: Team) -> int:
        return len(self.uncovered(team.agent))

    @property
    def guesses_left(self) -> int | None:
        """None when there is no cap."""
        most = self.clue.most_guesses if self.clue else None
        return None if most is None else most - self.guesses

    def seat(self, player: Player | None) -> Seat | None:
        """The player's seat, also if they have left it."""
        return next((seat for seat in self.seats if seat.player == player), None)

    def players(self, team: Team | None = None, role: Role | None = None) -> list[Player]:
        """Those still at the table."""
        return [
            seat.player
            for seat in self.seats
            if role in (None, seat.role) and seat.present and (team is None or seat.plays_for(team))
        ]

    def humans(self, team: Team | None = None, role: Role | None = None) -> list[Player]:
        return [player for player in self.players(team, role) if not is_ai(player)]

    @property
    def awaited_seat(self) -> tuple[Team, Role]:
        team = self.team.other if self.phase is Phase.APPROVAL else self.team
        return team, Role.OPERATIVE if self.phase is Phase.GUESS else Role.SPYMASTER

    @property
    def awaited(self) -> list[Player]:
        """Who must act. Nobody, if the game is over or the seat is empty. The AI gives way to people."""
        return [] if self.outcome else self.humans(*self.awaited_seat) or self.players(*self.awaited_seat)[:1]

    @property
    def awaits_ai(self) -> bool:
        """It does not play on by itself when everyone has left."""
        return any(map(is_ai, self.awaited)) and bool(self.humans())

    def luck(self) -> Random:
        """For the AI. It is as secret as the deal, and the same moves on the same deal meet the same luck."""
        return Random(f"{self.board.cover_order} {self.turn}")

    def logged(self, event: Event) -> Self:
        return self.but(log=(*self.log, event))

    def awaiting(self, phase: Phase) -> Self:
        return self.but(phase=phase, step=self.step + 1)
