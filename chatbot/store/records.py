"""The stored records. Ids are our own, because a chat service's ids can change."""

from typing import ClassVar, Literal

from pydantic import BaseModel, ConfigDict, Field

from chatbot.messages.buttons import LOBBY_TURN
from chatbot.messages.outgoing import Receipt
from engine.game import Game
from engine.lobby import Lobby
from engine.variant import Coverer
from scoring.ledgers import Rows
from scoring.periods import Period
from scoring.results import Result, Solo
from scoring.tables import League

FORMAT = 1
DAY = 86400
MEMORY = 100 * DAY  # How long finished games and the ids of sent messages are kept.
GOODBYE = 600
SEASON = 40 * DAY  # How long the tables of a day, week or month outlive their last game.


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", hide_input_in_errors=True, defer_build=True)


class Record(Part):
    kind: ClassVar[str]
    format: Literal[1] = 1
    id: str

    def keep_for(self) -> int | None:
        """Seconds from its last change until it may be dropped. None is for good."""
        return None


class Alias(Record):
    """From a chat service's id, as in `telegram:chat:-42`, to ours."""

    kind = "alias"
    target: str


class Focus(Part):
    """The game last shown in a private chat, which is where a private move goes."""

    table: str
    switched_at: float | None = None  # When it took another game's place, unless they chose it.


class Person(Record):
    kind = "person"
    account: str
    name: str
    initial: str = ""
    zone: str | None = None
    quiet: tuple[int, int] | None = None  # Minutes after midnight. None is the usual night.
    never_quiet: bool = False
    away_until: float | None = None
    private_chat: str | None = None
    tables: list[str] = []  # Lobbies and running games in which they sit.
    focus: Focus | None = None
    public_name: str | None = None  # Set if they are on the global tables.


class Settings(Part):
    remind: int = 2 * 3600
    timer: int = 3 * 3600
    timezone: str | None = None
    cover: Coverer = Coverer.BOT
    multiword: bool = False
    digest: bool = False
    solo_reminders: bool = False


class Chat(Record):
    kind = "chat"
    address: str
    owner: str | None = None  # Set for a private chat.
    title: str = ""
    language: str = "en"
    reachable: bool = True
    settings: Settings = Settings()
    tables: dict[str, str] = {}  # The latest one in each topic. In private, of each kind of solo game.
    forgotten: bool = False  # Its person has been, and it stays only for the bot to say so.
    chime_at: float | None = None  # The next weekly digest, or in private the next daily nudge.

    @property
    def private(self) -> bool:
        return self.owner is not None

    def keep_for(self) -> int | None:
        return GOODBYE if self.forgotten else None


class SeenWords(Record):
    """What a chat has been dealt from one deck. Apart from the chat, which every move reads."""

    kind = "seen"
    words: list[str] = []


class OwnWords(Record):
    """Has its chat's id."""

    kind = "words"
    words: list[str]
    mixed: bool = False


class Wait(Part):
    """How long the game has waited for one person."""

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


class Sand(Part):
    """A turned sand timer."""

    left: float
    running_since: float | None = None  # On a clock that leaves out downtime. None while it stands still.

    @property
    def has_run_out(self) -> bool:
        return self.left < 0.01


class Table(Record):
    """One game in one chat, from its lobby to its end."""

    kind = "table"
    chat: str
    topic: str = ""
    starter: str | None
    language: str
    own_words: bool = False
    solo: Solo | None = None
    lobby: Lobby | None = None
    game: Game | None = None
    begun_at: float | None = None
    moved_at: float
    previous: str | None = None  # The table that was in this topic before.
    asks_zone: bool = False
    waits: dict[str, Wait] = {}
    sand: Sand | None = None
    stalled: bool = False  # The group has been told its ways out.
    shut_out: bool = False  # The players have been told that the bot cannot write in the group.
    noticed_at: float | None = None  # When the group was told that the game will be archived.
    noted_turn: int | None = None  # The last in which typed guesses got a note of their own.
    peeks: dict[str, int] = {}  # How often each spymaster has tapped "Show key" in this step.

    @property
    def running(self) -> bool:
        return self.game is not None and self.game.outcome is None

    @property
    def live(self) -> bool:
        return self.running or self.lobby is not None

    @property
    def players(self) -> list[str]:
        """The people among them."""
        return self.game.humans() if self.game else self.lobby.without_ai().players if self.lobby else []

    @property
    def turn(self) -> int | None:
        """What its buttons carry: 0 in the lobby, and None once it is over."""
        return self.game.turn if self.game and self.running else LOBBY_TURN if self.lobby else None

    def start_waiting(self, now: float) -> None:
        """Something has moved, so whatever was said or set about the last wait is void."""
        self.moved_at, self.waits, self.peeks = now, {}, {}
        self.sand, self.stalled, self.shut_out, self.noticed_at = None, False, False, None

    def is_run_by(self, player: str | None) -> bool:
        """By its starter. If they have gone, by whoever is left."""
        seat = self.game.seat(self.starter) if self.game else None
        has_gone = self.starter is None or (seat is not None and not seat.present)
        heirs = self.players if has_gone else []
        return player is not None and (player == self.starter or player in heirs or (has_gone and not heirs))

    def keep_for(self) -> int | None:
        return None if self.live else MEMORY


class StoredResult(Record):
    """Has its table's id."""

    kind = "result"
    chat: str
    begun_at: float
    result: Result

    @property
    def owner(self) -> str:
        """Whose ledgers it goes in: a group's, or a solo player's."""
        return self.result.people[0].player if self.result.solo else self.chat


class Ledger(Record):
    """One period's rows of a group or a person, made from their results. Its id is `owner:period`."""

    kind = "ledger"
    rows: Rows = Field(default_factory=dict)

    @property
    def global_merits(self) -> dict[League, float]:
        """What a person's ledger has for the global tables."""
        leagues = (league for league in map(League.named, self.rows) if league.can_be_global)
        return {league: row.merit for league in leagues for row in self.rows[league.name].values()}

    @property
    def period(self) -> str:
        return self.id.partition(":")[2]

    def keep_for(self) -> int | None:
        return None if self.period == Period.ALL else SEASON


class Roster(Record):
    """Those who play in a group. Has its chat's id."""

    kind = "roster"
    players: list[str] = []


class DailySeed(Record):
    """The host's secret, from which each day's boards are dealt."""

    kind = "seed"
    secret: str = Field(repr=False)


class Menu(Record):
    """The choices last offered in a chat that has no buttons. Has its chat's id."""

    kind = "menu"
    messages: tuple[str, ...]
    choices: tuple[str, ...]  # Their buttons' data.

    def keep_for(self) -> int:
        return MEMORY


class Slot(Record):
    """The message that now fills a slot. Its id is `chat:slot`."""

    kind = "slot"
    receipt: Receipt

    def keep_for(self) -> int:
        return MEMORY


class About(Record):
    """The game that a board or a private message was about. Its id is `chat:message`."""

    kind = "about"
    table: str

    def keep_for(self) -> int:
        return MEMORY


class Bookmark(Record):
    """Who was at the terminal when it closed."""

    kind = "bookmark"
    player: str
