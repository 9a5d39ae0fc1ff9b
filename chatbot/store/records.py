"""The stored records. Ids are our own, because a chat service's ids can change."""

from hashlib import sha256
from typing import ClassVar, Literal, Self

from pydantic import BaseModel, ConfigDict, Field

from chatbot.messages.outgoing import Receipt
from chatbot.store.migrations import current_format, stamp, upgrade
from engine.board import Board
from engine.variant import Variant
from scoring.giving import Giving
from scoring.leagues import League
from scoring.ledgers import Rows
from scoring.periods import Period
from scoring.results import Daily, Result

DAY = 86400
MEMORY = 100 * DAY  # How long finished games and the ids of sent messages are kept.
FRESH_FOR = 60  # Days in which the daily board does not repeat a clue.
DAYS_BACK = 60  # How long a daily board can still be played.
LINK_LIFE, SIGN_IN_LIFE = 600, 365 * DAY
SEASON = 40 * DAY  # How long the ledgers of a day, week or month outlive their last game.


class Stored(BaseModel):
    """A record, or a piece of one. It can be changed in place."""

    model_config = ConfigDict(extra="forbid", hide_input_in_errors=True, defer_build=True)


class Record(Stored):
    kind: ClassVar[str]
    format: int = Field(default_factory=current_format)
    id: str

    @classmethod
    def read(cls, stored: bytes) -> Self:
        """Read a record of any released format. Raises `ValueError` if that cannot be done."""
        return cls.from_json(upgrade(cls.kind, stored))

    @classmethod
    def from_json(cls, current: bytes) -> Self:
        return cls.model_validate_json(current)

    def to_json(self) -> str:
        return self.model_dump_json()

    def keep_for(self) -> int | None:
        """Return the seconds from the record's last change until it may be dropped, or None to keep it."""
        return None


class Alias(Record):
    """A pointer from a chat service's id of a chat or a person to ours."""

    kind = "alias"
    target: str

    @staticmethod
    def of_chat(service: str, address: str) -> str:
        return f"{service}:chat:{address}"

    @staticmethod
    def of_person(service: str, account: str) -> str:
        return f"{service}:person:{account}"


class SeenWords(Record):
    """The words that a home has been dealt from one deck.

    They are kept apart from the home's record, which every move reads.
    """

    kind = "seen"
    words: list[str] = []

    @staticmethod
    def id_of(home: str, pack: str | None) -> str:
        """Return the record's id for a home and a pack. A pack of None stands for the home's own words."""
        return f"{home}:{pack or 'own'}"


class OwnWords(Record):
    """A home's own word list, under the home's id."""

    kind = "words"
    words: list[str]
    mixed: bool = False


class OfferedList(Stored):
    words: list[str]
    too_long: list[str] = []


class WordOffer(Record):
    """The lists in a file that held several, under the home's id, until one is picked."""

    kind = "offer"
    offer: str  # Which file it was, so that a button for an earlier one picks nothing.
    lists: list[OfferedList]

    def keep_for(self) -> int:
        return DAY


class Invitation(Record):
    """The table that a code is for. It outlasts the lobby, to tell a lapsed code from a wrong one."""

    kind = "invitation"
    table: str
    withdrawn: bool = False

    @staticmethod
    def id_of(code: str) -> str:
        """Return a digest, since a record's id can reach the log."""
        return sha256(code.encode()).hexdigest()[:32]

    def keep_for(self) -> int:
        return MEMORY


class SignIn(Record):
    """Proof that whoever holds a token is this person: a sign-in link's token, or a browser's."""

    kind = "signin"
    holder: Literal["link", "browser"]
    person: str
    ends_at: float
    sign_outs: int  # As its person had it when it was made.

    @staticmethod
    def id_of(holder: str, token: str) -> str:
        """Return a digest, so that the store and the log hold no token."""
        return sha256(f"{holder} {token}".encode()).hexdigest()

    def keep_for(self) -> int:
        return LINK_LIFE if self.holder == "link" else SIGN_IN_LIFE


class PageAnswer(Record):
    """The answer to a move on the page, kept for a page that asks again."""

    kind = "reply"
    text: str = Field(repr=False)
    is_refusal: bool = False
    go: str | None = None  # The path of the screen to show next.
    in_the_way: str | None = None  # The id of a solo game that must be given up first.

    @staticmethod
    def id_of(player: str, move: str) -> str:
        return f"page:{player}:{move}"

    def keep_for(self) -> int:
        return 600


class PushKey(Record):
    """The host's private key for Web Push. Subscriptions work only with the key that they were made for."""

    kind = "pushkey"
    pem: str = Field(repr=False)


class WrongCodes(Record):
    """The wrong codes that have come from one network address, under a hash of that address."""

    kind = "misses"
    digests: list[str] = []  # Each counts once, since an open tab asks for its code again and again.

    def keep_for(self) -> int:
        return 600


class StoredResult(Record):
    """The result of a finished game, under its table's id."""

    kind = "result"
    group: str | None
    begun_at: float
    result: Result
    giving: list[Giving] = []  # If a pair played it: how the clues of each fared.

    @property
    def owner(self) -> str | None:
        """Return the id of the group or solo player in whose ledgers it goes.

        A game by invitation is in none.
        """
        return self.result.people[0].player if self.result.solo else self.group


class Ledger(Record):
    """One period's leaderboard rows of a group or a person, made from their results."""

    kind = "ledger"
    rows: Rows = Field(default_factory=dict)

    @staticmethod
    def id_of(owner: str, period: str) -> str:
        return f"{owner}:{period}"

    @property
    def global_merits(self) -> dict[League, float]:
        """Return the merits that a person's ledger has for the global leaderboards."""
        leagues = (league for league in map(League.named, self.rows) if league.can_be_global)
        return {league: row.merit for league in leagues for row in self.rows[league.name].values()}

    @property
    def period(self) -> str:
        return self.id.partition(":")[2]

    def keep_for(self) -> int | None:
        return None if self.period == Period.ALL else SEASON


class Roster(Record):
    """The people who play in a group, under the chat's id."""

    kind = "roster"
    players: list[str] = []


class DailySeed(Record):
    """The host's secret, from which each day's boards are dealt."""

    kind = "seed"
    secret: str = Field(repr=False)


class DailyBoard(Record):
    """A daily board, under its `Daily.id`, and how those did who played it on its day."""

    kind = "daily"
    variant: Variant
    board: Board = Field(repr=False)
    scores: dict[int, int] = Field(default={})  # How many players finished with each.

    def keep_for(self) -> int:
        """The oldest date that can be played may have no board yet, and must not repeat this one's clues."""
        return (DAYS_BACK + FRESH_FOR + 4) * DAY


class Attempt(Record):
    """The table at which a person was dealt a daily board."""

    kind = "attempt"
    table: str

    @staticmethod
    def id_of(player: str, daily: Daily) -> str:
        return f"{player}:{daily.id}"

    def keep_for(self) -> int:
        return (DAYS_BACK + 4) * DAY


class Played(Record):
    """Shows that an account was dealt a daily board. Its id is a salted hash."""

    kind = "played"
    seconds: int

    def keep_for(self) -> int:
        return self.seconds


class ModelAnswer(Record):
    """A language model's associations for one word."""

    kind = "answer"
    words: list[str]

    @staticmethod
    def id_of(model: str, language: str, word: str) -> str:
        """Return a digest, since a record's id can reach the log."""
        return sha256(f"{model}\n{language}\n{word}".encode()).hexdigest()[:32]

    def keep_for(self) -> int:
        return 365 * DAY


class Lessons(Record):
    """What the AI has had from the language model in one game, under its table's id."""

    kind = "lessons"
    told: dict[str, list[str]] = Field(default={})
    lacked: dict[int, list[str]] = Field(default={})  # The words with no answer yet, by each clue's place.
    picked: dict[int, list[str]] = Field(default={})  # Its guess for each clue that it was asked, likewise.
    turn: int = 0
    waited: float = 0  # Seconds for cards, in that turn.

    def keep_for(self) -> int:
        return MEMORY


class Menu(Record):
    """The choices last offered in a chat that has no buttons, under the chat's id."""

    kind = "menu"
    messages: tuple[str, ...]
    choices: tuple[str, ...]  # Their buttons' data.
    # Choices offered since then, to one person each.
    personal: dict[str, tuple[str, ...]] = Field(default={})

    def keep_for(self) -> int:
        return MEMORY


class Slot(Record):
    """The latest message of a slot: a place in a chat, such as a game's board, that is filled anew."""

    kind = "slot"
    receipt: Receipt
    # In a group's board slot: the ids of its latest messages, for replies to them.
    boards: tuple[str, ...] = ()

    @staticmethod
    def id_of(chat: str, slot: str) -> str:
        return f"{chat}:{slot}"

    def to_json(self) -> str:
        return stamp(self.model_dump_json(exclude_defaults=True))

    def keep_for(self) -> int:
        return MEMORY


class About(Record):
    """The game that a message was about. A group's boards are many, so their `Slot` lists them instead."""

    kind = "about"
    table: str

    @staticmethod
    def id_of(chat: str, message: str) -> str:
        return f"{chat}:{message}"

    def keep_for(self) -> int:
        return MEMORY


class RefusedMessage(Record):
    """A message that the bot refused, which its sender can still put right by editing it."""

    kind = "refused"
    by: str
    digest: str  # Of its text. A chat service also reports edits that leave the text as it was.
    turns: dict[str, int | None]  # The turn of each table that it can have been meant for.
    versions: list[str]  # The ids of the message and of its refused edits.

    @staticmethod
    def id_of(chat: str, message: str) -> str:
        return f"{chat}:{message}"

    def keep_for(self) -> int:
        return DAY


class Bookmark(Record):
    """A note of who was at the terminal when it closed."""

    kind = "bookmark"
    player: str
