"""The stored people and chats.

A person or a group is a *home*: it has the settings and the deck that its tables copy.
"""

from datetime import date
from typing import Annotated, Literal, Self, cast

from pydantic import Field, TypeAdapter

from chatbot.messages.forms import Subscription
from chatbot.store.records import Record, Stored
from engine.packs.pack import Pack
from engine.variant import USUAL_TURNS, Coverer, Mode

GOODBYE = 600  # Seconds for which a forgotten person's chat is kept, to deliver the confirmation.


class GameSettings(Stored):
    remind: int = 2 * 3600
    timer: int = 3 * 3600
    timezone: str | None = None
    cover: Coverer = Coverer.BOT
    multiword: bool = False
    digest: bool = False
    solo_reminders: bool = False
    autotimer: bool = False
    turns: int = USUAL_TURNS


class Home(Record):
    """A person or a group, for whom tables are opened."""

    language: str = "en"  # The language that the bot speaks to them.
    deck: str | None = None  # The pack that they have chosen, if it is not that of their language.
    theme: str | None = None
    theme_mixed: bool = False
    settings: GameSettings = Field(default_factory=GameSettings)
    # The id of the latest table in each of a group's topics, or of each kind of solo game.
    latest: dict[str, str] = Field(default_factory=dict)

    @property
    def deck_language(self) -> str:
        return self.deck or self.language

    def theme_in(self, pack: Pack) -> str | None:
        """Return the chosen theme, if this pack has it."""
        return self.theme if self.theme in pack.theme_decks else None


class Identity(Stored):
    """A person's account on one chat service."""

    service: str
    account: str
    chat: str | None = None  # The id of their private chat there, once the bot has one.


class Focus(Stored):
    """The game that a person was last shown. A move that names no game goes to it."""

    table: str
    switched_at: float | None = None  # When it took another game's place, unless they chose it.


class Person(Home):
    kind = "person"
    identities: list[Identity] = Field(default_factory=list)
    groups: list[str] = Field(default_factory=list)  # The latest in which they have written to the bot.
    # Groups in whose games they have played by invitation, which does not make them a member.
    visited: list[str] = Field(default_factory=list)
    # The latest guests who have become this person. A running game may still know them by such an id.
    merged_guests: list[str] = Field(default_factory=list)
    push: Subscription | None = None  # If set, they are notified in that browser, and not in a chat.
    # The group whose language they are spoken to in, until they choose one. Signal does not tell theirs.
    language_from: str | None = None
    name: str
    initial: str = ""
    handle: str = ""  # Their @name, by which others can point at them.
    zone: str | None = None
    zone_changed_on: date | None = None  # By the zone that they had until then.
    quiet: tuple[int, int] | None = None  # Minutes after midnight. None is the usual night.
    never_quiet: bool = False
    quiet_weekends: bool = False
    away_until: float | None = None
    # Lobbies and running games in which they sit, and games whose end they slept through.
    tables: list[str] = Field(default_factory=list)
    left: list[str] = Field(default_factory=list)  # The latest games that went on without them.
    has_moved: bool = False  # In a game that is no longer among those tables. It keeps a guest.
    talked_at: list[str] = Field(default_factory=list)  # Tables whose talk may still hold a line of theirs.
    focus: Focus | None = None
    flooded_at: float | None = None  # When some of their updates were last dropped.
    public_name: str | None = None  # Set if they are on the global leaderboards.
    has_met_strangers: bool = False  # If so, their `Contacts` say who may not see their own name.
    modes: list[Mode] = Field(default_factory=list)  # Those that they have been dealt. A first Duet has tips.
    sign_outs: int = 0  # How often they have signed out everywhere. Each time ends all earlier sign-ins.
    signed_out_at: float = 0
    wrong_codes: int = 0
    wrong_code_at: float = 0
    asked_at: list[float] = Field(default_factory=list)  # When they lately asked an earlier partner to play.

    @property
    def is_guest(self) -> bool:
        return not self.identities

    @property
    def has_no_night(self) -> bool:
        """Whether they have said nothing about when they sleep."""
        return not (self.zone or self.quiet or self.never_quiet)

    @property
    def private_chat(self) -> str | None:
        """Return the id of the chat in which they get their own messages, if they have one."""
        return next((identity.chat for identity in self.identities if identity.chat), None)

    def is_visitor_of(self, group: str | None) -> bool:
        return group in self.visited and group not in self.groups

    def account_on(self, service: str) -> str | None:
        return next((each.account for each in self.identities if each.service == service), None)


class Chat(Record):
    """A chat on a chat service. It loads as a `PrivateChat` or a `Group`."""

    kind = "chat"
    private: bool
    owner: str | None
    address: str  # The chat service's id of it.
    service: str
    has_buttons: bool
    reachable: bool = True  # Whether the bot may write in it.
    forgotten: bool = False  # It is only kept for a last message.
    chime_at: float | None = None  # The next weekly digest, or in private the next daily nudge.

    @classmethod
    def from_json(cls, current: bytes) -> Self:
        return cast(Self, _CHATS.validate_json(current))

    def keep_for(self) -> int | None:
        return GOODBYE if self.forgotten else None


class PrivateChat(Chat):
    private: Literal[True] = True
    owner: str


class Group(Chat, Home):
    private: Literal[False] = False
    owner: None = None
    title: str = ""


_CHATS: TypeAdapter[Chat] = TypeAdapter(
    Annotated[PrivateChat | Group, Field(discriminator="private")],
    config={"hide_input_in_errors": True, "defer_build": True},
)
