"""A game's whole state, key included. `rules` changes it, and `views` shows it."""

from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import Annotated, Self

from pydantic import Field, SkipValidation

from engine.board import Board, Identity, Team
from engine.clue import Clue
from engine.events import (
    ClueGiven,
    Event,
    GameEnded,
    HandedOff,
    Logged,
    TurnEnd,
    TurnEnded,
    WaitBegan,
    WordCovered,
    WordGuessed,
)
from engine.frozen import Frozen, Rows
from engine.modes import RULES, Rules
from engine.outcome import Ending, Outcome
from engine.phase import Phase
from engine.seats import Player, Role, Seat, is_ai
from engine.variant import Variant


class Mark(Frozen):
    by: Player
    word: str
    against: bool = False  # It says "not this one".


class Game(Frozen):
    variant: Variant
    board: Board
    seats: Annotated[tuple[Seat, ...], Rows(Seat)]
    team: Team  # The team on turn.
    turn: int = 1
    step: int = 1  # Changes only when the awaited decision does.
    phase: Phase = Phase.CLUE
    clue: Clue | None = None
    proposed: Clue | None = Field(default=None, repr=False)  # Only the spymasters know it.
    challengeable: bool = False
    is_untouched: bool = False  # Nobody has marked a word for the clue, guessed or challenged.
    guesses: int = 0
    marks: tuple[Mark, ...] = ()
    log: Annotated[tuple[Logged, ...], Rows(ClueGiven, WordGuessed, WordCovered, TurnEnded)] = ()
    outcome: Outcome | None = None
    # What the move in progress has caused so far. `rules.apply` hands it out, and it is never stored.
    events: SkipValidation[tuple[Event, ...]] = Field(default=(), exclude=True, repr=False)

    @classmethod
    def begin(cls, variant: Variant, board: Board, seats: Sequence[Seat]) -> Self:
        dealt = tuple(seat.but(dealt_as=seat.role) for seat in seats)
        return cls(variant=variant, board=board, seats=dealt, team=board.starts)

    @cached_property
    def rules(self) -> Rules:
        return RULES[self.variant.mode]

    @cached_property
    def covered(self) -> frozenset[str]:
        return frozenset(self.rules.covered(self))

    def uncovered(self, identity: Identity | None = None, side: Team | None = None) -> list[str]:
        """Return the words still showing, or those with an identity on one `side`: by default, on turn."""
        covered = self.covered
        cards = zip(self.board.words, self.board.side(side or self.team), strict=True)
        return [word for word, who in cards if word not in covered and identity in (None, who)]

    def agents_left(self, team: Team) -> int:
        return len(self.uncovered(team.agent, team))

    @property
    def guesses_left(self) -> int | None:
        """Return how many guesses the team may still make, or None when there is no cap."""
        most = self.rules.most_guesses(self.clue) if self.clue else None
        return None if most is None else most - self.guesses

    def seat(self, player: Player | None) -> Seat | None:
        """Return the player's seat, also if they have left it."""
        return next((seat for seat in self.seats if seat.player == player), None)

    def players(self, team: Team | None = None, role: Role | None = None) -> list[Player]:
        """Return the players who are still at the table."""
        rules = self.rules
        return [
            seat.player
            for seat in self.seats
            if (role is None or rules.plays(seat, role))
            and seat.present
            and (team is None or seat.plays_for(team))
        ]

    @property
    def key_holders(self) -> list[Player]:
        """Return the people at the table who see a key."""
        seats = (seat for seat in self.seats if seat.present and not is_ai(seat.player))
        return [seat.player for seat in seats if self.rules.key_of(seat)]

    @property
    def key_readers(self) -> list[Player]:
        """Return the key holders who are not guessing now, and so need their key more than the board."""
        guessing = self.awaited if self.phase is Phase.GUESS else []
        return [player for player in self.key_holders if player not in guessing]

    def humans(self, team: Team | None = None, role: Role | None = None) -> list[Player]:
        return [player for player in self.players(team, role) if not is_ai(player)]

    @property
    def has_a_judge(self) -> bool:
        """Whether the team on turn has an opposing spymaster who can be asked about a clue."""
        return self.rules.has_rivals and bool(self.humans(self.team.other, Role.SPYMASTER))

    def has_played(self, seat: Seat) -> bool:
        """Whether a seat's player was dealt in, or has made a move since joining."""
        return seat.dealt_as is not None or any(event.by == seat.player for event in self.log)

    @property
    def awaited_seat(self) -> tuple[Team, Role]:
        return self.rules.awaited_teams(self)[0], self._awaited_role

    @property
    def _awaited_role(self) -> Role:
        return Role.OPERATIVE if self.phase is Phase.GUESS else Role.SPYMASTER

    @cached_property
    def awaited(self) -> list[Player]:
        """Return the players who must act.

        That is nobody if the game is over or the seat is empty. The AI gives way to people.
        """
        teams, role = () if self.outcome else self.rules.awaited_teams(self), self._awaited_role
        players = [player for team in teams for player in self.players(team, role)]
        return [player for player in players if not is_ai(player)] or players[:1]

    @property
    def awaits_ai(self) -> bool:
        """Whether the AI must move. It does not play on when every person has left."""
        return any(map(is_ai, self.awaited)) and bool(self.humans())

    def luck(self) -> Random:
        """Return the AI's randomness: as secret as the deal, and the same for the same moves."""
        return Random(f"{self.board.cover_order} {self.turn}")

    def logged(self, event: Logged) -> Self:
        return self.but(log=(*self.log, event), events=(*self.events, event))

    def causing(self, *events: Event, **changes: object) -> Self:
        """Return the game with these fields changed, and these events added to the move in progress."""
        return self.but(events=(*self.events, *events), **changes)

    def awaiting(self, phase: Phase, **changes: object) -> Self:
        return self.causing(WaitBegan(), HandedOff(), phase=phase, step=self.step + 1, **changes)

    def awaiting_another_guess(self) -> Self:
        return self.causing(WaitBegan(), step=self.step + 1)

    def end_turn(self, why: TurnEnd, by: Player | None, tempted_by: str | None = None) -> "Game":
        event = TurnEnded(by=by, team=self.team, why=why, tempted_by=tempted_by)
        ended = self.logged(event).but(is_untouched=False)
        return self.rules.after_turn(ended.but(clue=None, challengeable=False, guesses=0, marks=()), why)

    def next_turn(self, team: Team, phase: Phase = Phase.CLUE) -> Self:
        return self.awaiting(phase, team=team, turn=self.turn + 1)

    def finish(self, ending: Ending, winner: Team | None, quitter: Team | None = None) -> Self:
        outcome = Outcome(ending=ending, winner=winner, quitter=quitter)
        cleared = self.but(proposed=None, marks=(), is_untouched=False)
        return cleared.causing(GameEnded(), outcome=outcome, phase=Phase.OVER, step=self.step + 1)
