"""The stored table: one game in one chat, from its lobby to its end."""

from typing import Annotated, Literal, Self, cast

from pydantic import Field, TypeAdapter

from chatbot.messages.buttons import LOBBY_TURN
from chatbot.store.records import MEMORY, Record, Stored
from engine.events import ClueGiven
from engine.game import Game
from engine.lobby import Lobby
from engine.seats import is_ai
from scoring.results import Solo


class Wait(Stored):
    """A game's wait for one person."""

    since: float  # The last move, or their last reminder.
    reminders: int = 0
    owed: bool = False  # They slept through a hand-off, and hear of it when they wake.
    told: bool = False  # Another game's reminder has stood in for the next one.
    snoozed_until: float | None = None

    def reminded(self, now: float) -> None:
        if self.snoozed_until is None:  # One that they asked for is not among the three.
            self.reminders += 1
        self.since, self.owed, self.told, self.snoozed_until = now, False, False, None

    def told_elsewhere(self) -> None:
        self.owed, self.told = False, True

    def snooze(self, until: float) -> None:
        self.owed, self.told, self.snoozed_until = False, False, until


class Sand(Stored):
    """A turned sand timer."""

    left: float
    running_since: float | None = None  # On a clock that leaves out downtime. None while it stands still.

    @property
    def has_run_out(self) -> bool:
        return self.left < 0.01


class Taps(Stored):
    """The words that one person has tapped in this turn."""

    marked_at: dict[str, float] = Field(default={})
    last: str | None = None  # The word that their last tap marked, which is what Reveal guesses.


class Meant(Stored):
    """The words that someone said they mean by a clue. They are as secret as the key."""

    clue: int  # How many came before it.
    by: str
    words: list[str] = Field(default=[], repr=False)


class Settlement(Stored):
    """The answer that settled the last dispute. It shows until the next move."""

    step: int  # The one that it began.
    answer: Literal["insisted", "conceded", "allowed", "disallowed"]
    by: str | None


class Table(Record):
    """A table in any state. It loads as a `LobbyTable`, a `GameTable` or a `ClosedTable`."""

    kind = "table"
    chat: str
    topic: str = ""
    starter: str | None
    language: str  # The code of its pack.
    own_words: bool = False
    solo: Solo | None = None
    lobby: Lobby | None = None
    game: Game | None = None
    begun_at: float | None = None
    moved_at: float
    previous: str | None = None  # The table that was in this topic before, or of which it is the rematch.
    asks_zone: bool = False
    waits: dict[str, Wait] = Field(default={})
    sand: Sand | None = None
    stalled: bool = False  # The table has been told its ways out.
    shut_out: bool = False  # The players have been told that the bot cannot write in the group.
    noticed_at: float | None = None  # When the group was told that the game will be archived.
    noted_turn: int | None = None  # The last turn in which typed guesses got a note of their own.
    settlement: Settlement | None = None
    peeks: dict[str, int] = Field(default={})  # Taps in this step on each person's paged pop-ups.
    taps: dict[str, Taps] = Field(default={})
    private_boards: list[str] = Field(default=[])  # Private chats whose board or key asks for a move.
    seen_by: list[str] = Field(default=[])  # Salted hashes of accounts, until the game is over.
    least_times: dict[str, int] = Field(default={})  # `remind` and `timer`, before they were shortened.
    untold: list[str] = Field(default=[])  # Sleepers who have yet to hear of the end, or of an invitation.
    meant: list[Meant] = Field(default=[])
    novices: list[str] = Field(default=[])  # Players who had not been dealt this mode before.

    # A game without a group. Its `chat` is its starter's, whose settings and words it has.
    code: str | None = Field(default=None, repr=False)
    service: str = ""  # The chat service whose workers keep its alarm.
    invited: list[str] = Field(default=[])  # Earlier partners who have been asked, and have not answered.
    kicked: list[str] = Field(default=[])  # People for whom its code no longer works.
    followed_by: str | None = None  # Its rematch.

    @classmethod
    def from_json(cls, current: bytes) -> Self:
        return cast(Self, _STATES.validate_json(current))

    @property
    def running(self) -> bool:
        return self.game is not None and self.game.outcome is None

    @property
    def live(self) -> bool:
        return self.running or self.lobby is not None

    @property
    def players(self) -> list[str]:
        """Return the people who sit at the table, without the AI."""
        return self.game.humans() if self.game else self.lobby.without_ai().players if self.lobby else []

    @property
    def turn(self) -> int | None:
        """Return the turn that the table's buttons carry: 0 in the lobby, and None once it is over."""
        return self.game.turn if self.game and self.running else LOBBY_TURN if self.lobby else None

    @property
    def has_group(self) -> bool:
        return not (self.solo or self.code)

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
        return next((each for each in self.meant if (each.clue, each.by) == (self.clues_given, player)), None)

    def start_waiting(self, now: float) -> None:
        """Forget whatever was said or set about the last wait, because something has moved."""
        self.moved_at, self.waits, self.peeks = now, {}, {}
        self.sand, self.stalled, self.shut_out, self.noticed_at = None, False, False, None

    def is_run_by(self, player: str | None) -> bool:
        """Whether the player has the starter's rights. They pass to the others when the starter goes."""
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
        dealt: dict[str, object] = {"lobby": None, "game": game, "begun_at": now, "untold": [], "invited": []}
        return GameTable.model_validate(vars(self) | dealt)

    def closed(self) -> ClosedTable:
        return ClosedTable.model_validate(vars(self) | {"lobby": None, "untold": []})


OpenTable = LobbyTable | GameTable  # One that there is something to show of.

_STATES: TypeAdapter[Table] = TypeAdapter(
    Annotated[GameTable | LobbyTable | ClosedTable, Field(union_mode="left_to_right")],
    config={"hide_input_in_errors": True, "defer_build": True},
)
