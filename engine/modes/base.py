"""`Rules`: all that can differ from one way of playing to another."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING

from engine.board import Board, Identity, Team, deal
from engine.clue import Clue
from engine.errors import Illegal, Reason
from engine.events import ClueGiven, TurnEnd, WordCovered, WordGuessed
from engine.outcome import Ending
from engine.phase import Phase
from engine.seats import Player, Role, Seat
from engine.variant import USUAL_TURNS, Coverer, Variant

if TYPE_CHECKING:
    from engine.game import Game


class Rules(ABC):
    """The rules that can differ by mode. The defaults are for two rival teams, and a mode overrides some."""

    has_clock = True  # Whether a turn can be skipped or timed out.
    has_rivals = True  # Whether the teams play against each other, and judge each other's clues.
    is_two_sided = False  # Whether each team has its own side of the key.
    roles: tuple[Role, ...] = tuple(Role)  # Those that a seat can have.
    rated_roles: tuple[Role, ...] = tuple(Role)

    # The deal.

    @abstractmethod
    def variant(self, cover: Coverer, turns: int = USUAL_TURNS) -> Variant:
        """Return the variant that a table with these settings plays."""

    def deal(self, words: Sequence[str], variant: Variant, random: Random) -> Board:
        return deal(words, variant, random)

    # The seats.

    def teams(self, first: Team) -> tuple[Team, ...]:
        """Return the teams that have players, beginning with `first`."""
        return first, first.other

    def picks_team(self, role: Role | None) -> bool:
        """Whether a player in this role has a choice of team. None is a player with no role yet."""
        return True

    @property
    def picks_role(self) -> bool:
        return len(self.roles) > 1

    def choice_of(self, team: Team | None, role: Role | None) -> tuple[Team | None, Role | None]:
        """Return a seat's team and role, with None for whichever a player cannot choose in this mode."""
        return team if self.picks_team(role) else None, role if self.picks_role else None

    @property
    def begins_with_two(self) -> bool:
        """Whether two people fill the game, so that an invitation need not wait for more."""
        return not self.has_rivals

    def plays(self, seat: Seat, role: Role) -> bool:
        """Whether a seat makes the moves of this role."""
        return seat.role is role

    def team_for(self, role: Role, picked: Team, starts: Team) -> Team | None:
        """Return the team of a player who picked one. None is a seat that plays for both."""
        return picked

    def rotations(self, seats: Sequence[Seat]) -> list[list[Seat]]:
        """Group the seats. In a rematch, the players of each group rotate through its roles."""
        return [[seat for seat in seats if seat.team is team] for team in Team]

    def guessing_team(self, giver: Team) -> Team:
        """Return the team that guesses the clues which this team gives."""
        return giver

    def givers(self, game: Game) -> tuple[Team, ...]:
        """Return the teams that may give this turn's clue."""
        return (game.team,)

    def guessers(self, game: Game) -> tuple[Team, ...]:
        return (game.team,)

    def awaited_teams(self, game: Game) -> tuple[Team, ...]:
        """Return the teams that may make the awaited decision. There is at least one."""
        return (game.team.other if game.phase is Phase.APPROVAL else game.team,)

    def out_of_turn(self, game: Game, seat: Seat) -> Illegal:
        """Return the refusal for a seat whose team may not make the move that it tried."""
        return Illegal(Reason.NOT_YOUR_TURN, team=game.team)

    def moved_by(self, game: Game, seat: Seat) -> Game:
        """Return the game with `team` set for this seat's move. It differs only if both teams may move."""
        return game

    def key_of(self, seat: Seat) -> Team | None:
        """Return the team whose key this seat sees, if it sees one."""
        return seat.team if seat.role is Role.SPYMASTER else None

    # The cards.

    def agents_for(self, team: Team) -> tuple[Identity, ...]:
        """Return the identities that count as a found agent for this team."""
        return (team.agent,)

    def identities_on_key(self, team: Team) -> tuple[Identity, ...]:
        """Return the identities that this team's key can show, the agents first."""
        return Identity.RED, Identity.BLUE, Identity.BYSTANDER, Identity.ASSASSIN

    def covered(self, game: Game) -> set[str]:
        return {event.word for event in game.log if isinstance(event, WordGuessed | WordCovered)}

    def missed(self, game: Game) -> dict[str, tuple[Team, ...]]:
        """Return each word that is still in play after a miss, with the teams that missed it."""
        return {}

    def agents_announced(self, game: Game) -> dict[Team, int]:
        """Return how many agents each team has left, as far as that is public."""
        return {team: game.agents_left(team) for team in Team}

    # The play.

    def most_guesses(self, clue: Clue) -> int | None:
        return clue.most_guesses

    def after_guess(self, game: Game, identity: Identity, by: Player) -> Game:
        if identity is Identity.ASSASSIN:
            return game.finish(Ending.ASSASSIN, game.team.other)
        if finished := self.won(game):
            return finished
        if identity is not game.team.agent:
            return game.end_turn(TurnEnd.MISSED, by)
        if game.guesses_left == 0:
            return game.end_turn(TurnEnd.OUT_OF_GUESSES, by)
        return game.awaiting_another_guess()

    def after_turn(self, game: Game, why: TurnEnd) -> Game:
        """Begin whatever follows a turn. An invalid clue gives the opposing spymaster a free cover."""
        return game.next_turn(game.team.other, Phase.PENALTY if why is TurnEnd.INVALID_CLUE else Phase.CLUE)

    def after_cover(self, game: Game) -> Game:
        """Carry on after an agent was covered without a guess, or that chance was declined."""
        return self.won(game) or game.awaiting(Phase.CLUE)

    def won(self, game: Game) -> Game | None:
        """Finish the game if a team has all its agents covered, or enough of them to spoil a mission."""
        if winner := next((team for team in Team if game.agents_left(team) == 0), None):
            return game.finish(Ending.ALL_FOUND, winner)
        if game.agents_left(game.team.other) < game.variant.least_score:
            return game.finish(Ending.OUT_OF_REACH, game.team.other)
        return None

    def resign(self, game: Game, team: Team) -> Game:
        return game.finish(Ending.RESIGNED, team.other)

    def stop(self, game: Game, ending: Ending, quitter: Team | None) -> Game:
        """End the game early, with no winner. After its first clue, that is a loss for the quitter."""
        has_begun = any(isinstance(event, ClueGiven) for event in game.log)
        return game.finish(ending, None, quitter if has_begun else None)

    def is_sudden_death(self, game: Game) -> bool:
        """Whether the guessing is without clues, and cannot be ended."""
        return False

    def turns_left(self, game: Game) -> int:
        """Estimate the turns that the team on turn has, this one included."""
        return (game.agents_left(game.team.other) + 1) // 2  # A rival team finds about two a turn.

    def is_last_chance(self, game: Game) -> bool:
        """Whether ending this turn is as good as losing."""
        return game.agents_left(game.team.other) == 1

    def passing_loses(self, game: Game) -> bool:
        """Whether ending this turn loses for certain."""
        return False

    def score(self, game: Game) -> int | None:
        """Return a finished game's score, or None in a mode that has only a winner."""
        return None
