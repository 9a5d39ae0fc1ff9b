"""The stored table: one game, from its lobby to its end."""

from typing import Annotated, Self, cast

from pydantic import Field, PlainSerializer, TypeAdapter

from chatbot.messages.buttons import LOBBY_TURN
from chatbot.store.homes import GameSettings
from chatbot.store.migrations import stamp
from chatbot.store.records import MEMORY, Record
from chatbot.store.table_parts import Deck, Meant, Notes, Screens, Waiting
from chatbot.store.venues import Alone, ByInvitation, InGroup, Venue
from engine.events import ClueGiven
from engine.game import Game
from engine.lobby import Lobby
from engine.phase import Phase
from engine.seats import is_ai
from scoring.results import Daily, Solo
from scoring.series import Series


class Table(Record):
    """A table in any state. It loads as a `LobbyTable`, a `GameTable` or a `ClosedTable`."""

    kind = "table"
    home: str  # The id of the group or the person for whom it was opened.
    venue: Annotated[Venue, PlainSerializer(lambda venue: venue.model_dump())]  # Whole, to keep its kind.
    starter: str | None
    previous: str | None = None  # The table that was in this topic before, or of which it is the rematch.
    series: Series | None = None  # In a rematch, the score of the games before it.
    settings: GameSettings
    deck: Deck
    lobby: Lobby | None = None
    game: Game | None = None
    begun_at: float | None = None
    waiting: Waiting
    # Sleepers who have yet to hear of the end, or of an invitation.
    untold: list[str] = Field(default_factory=list)
    notes: Notes = Field(default_factory=Notes)
    screens: Screens = Field(default_factory=Screens)

    @classmethod
    def from_json(cls, current: bytes) -> Self:
        return cast(Self, _STATES.validate_json(current))

    def to_json(self) -> str:
        """Return the table without the fields that have their defaults, which are a third of its size."""
        return stamp(self.model_dump_json(exclude_defaults=True))

    @property
    def running(self) -> bool:
        return self.game is not None and self.game.outcome is None

    @property
    def live(self) -> bool:
        return self.running or self.lobby is not None

    @property
    def daily(self) -> Daily | None:
        """Return the daily board that is played here, if it is one."""
        solo, game = self.solo, self.game
        return Daily(self.deck.language, solo.day, game.seats[0].role) if solo and solo.day and game else None

    @property
    def players(self) -> list[str]:
        """Return the people who sit at the table, without the AI."""
        return self.game.humans() if self.game else self.lobby.without_ai().players if self.lobby else []

    @property
    def turn(self) -> int | None:
        """Return the turn that the table's buttons carry: 0 in the lobby, and None once it is over."""
        return self.game.turn if self.game and self.running else LOBBY_TURN if self.lobby else None

    @property
    def solo(self) -> Solo | None:
        """Return what kind of solo game it is, if it is one."""
        return self.venue.solo if isinstance(self.venue, Alone) else None

    @property
    def group(self) -> str | None:
        """Return the id of its group, if it has one."""
        return self.home if isinstance(self.venue, InGroup) else None

    @property
    def code(self) -> str | None:
        """Return the code by which people can come to it, if it has one."""
        return None if isinstance(self.venue, Alone) else self.venue.code

    @property
    def topic(self) -> str:
        return self.venue.topic if isinstance(self.venue, InGroup) else ""

    @property
    def invited(self) -> list[str]:
        """Return the earlier partners who have been asked to come, and have not answered."""
        return self.venue.invited if self.lobby and isinstance(self.venue, ByInvitation) else []

    @property
    def among_strangers(self) -> bool:
        return isinstance(self.venue, ByInvitation) and self.venue.among_strangers

    @property
    def replaced(self) -> list[str]:
        """Return the people who lost their seat to a stand-in or a teammate."""
        seats = self.game.seats if self.game else ()
        return [seat.player for seat in seats if seat.replaced and not is_ai(seat.player)]

    @property
    def clues_given(self) -> int:
        return sum(isinstance(event, ClueGiven) for event in self.game.log) if self.game else 0

    def meant_by(self, player: str) -> Meant | None:
        """Return what a player has said that their coming clue means."""
        return next(
            (each for each in self.notes.meant if (each.clue, each.by) == (self.clues_given, player)), None
        )

    def start_waiting(self, now: float) -> None:
        """Forget whatever was said or set about the last wait, because something has moved."""
        self.waiting, self.screens.peeks = Waiting(moved_at=now), {}

    def awaits(self, player: str, move: Phase | None = None) -> bool:
        """Whether the game waits for a player, perhaps for one kind of move."""
        game = self.game
        if game is None or player not in game.awaited:
            return False
        return move in (None, game.phase) or (
            game.phase is Phase.PENALTY and move in (Phase.CLUE, Phase.COVER)
        )

    def has_a_move_by(self, player: str) -> bool:
        return self.game is not None and any(event.by == player for event in self.game.log)

    def has_seat_for(self, player: str | None) -> bool:
        """Whether a player sits at the table, or did until a teammate or the AI took over."""
        return player in (*self.players, *self.replaced)

    def is_run_by(self, player: str | None) -> bool:
        """Whether the player has the starter's rights. They pass to the others when the starter goes."""
        if self.among_strangers and self.game:  # Neither may kick the other.
            return False
        seat = self.game.seat(self.starter) if self.game else None
        has_gone = self.starter is None or (seat is not None and not seat.present)
        heirs = self.players if has_gone else []
        return player is not None and (player == self.starter or player in heirs or (has_gone and not heirs))

    def keep_for(self) -> int | None:
        return None if self.live else MEMORY


class GameTable(Table):
    """A table whose game is running or over."""

    lobby: None = None
    game: Game
    begun_at: float


class ClosedTable(Table):
    """A table whose lobby closed without a game."""

    lobby: None = None
    game: None = None


class LobbyTable(Table):
    """A table at which people are taking seats."""

    lobby: Lobby
    game: None = None

    def dealt(self, game: Game, now: float) -> GameTable:
        dealt: dict[str, object] = {"lobby": None, "game": game, "begun_at": now, "untold": []}
        return GameTable.model_validate(vars(self) | dealt)

    def closed(self) -> ClosedTable:
        return ClosedTable.model_validate(vars(self) | {"lobby": None, "untold": []})


OpenTable = LobbyTable | GameTable  # A table that has a lobby or a game to show.

_STATES: TypeAdapter[Table] = TypeAdapter(
    Annotated[GameTable | LobbyTable | ClosedTable, Field(union_mode="left_to_right")],
    config={"hide_input_in_errors": True, "defer_build": True},
)
