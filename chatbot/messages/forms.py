"""What can be asked for on the site apart from a move. Each form becomes a call of a use case."""

from datetime import date
from typing import Annotated, Literal

from pydantic import Field

from engine.frozen import Frozen
from engine.seats import Role
from engine.variant import TURNS, Coverer, Mode

Id = Annotated[str, Field(pattern=r"^[a-z0-9]{1,32}$")]
Short = Annotated[str, Field(max_length=100)]
Seconds = Annotated[int, Field(ge=5, le=60 * 86400)]


class Subscription(Frozen):
    """A browser's address at its push service, and the keys with which pushes to it are encrypted."""

    endpoint: str = Field(max_length=1500, repr=False)
    p256dh: str = Field(pattern=r"^[\w-]{87}$", repr=False)
    auth: str = Field(pattern=r"^[\w-]{22}$", repr=False)


class NewGame(Frozen):
    kind: Literal["new"] = "new"
    name: Short = ""  # Asked of a guest who has none yet.
    mode: Mode
    pack: Short


class JoinGame(Frozen):
    kind: Literal["join"] = "join"
    name: Short = ""
    code: Short = Field(repr=False)


class AnswerInvitation(Frozen):
    """The answer of an earlier partner who has been asked into a lobby."""

    kind: Literal["answer"] = "answer"
    table: Id
    accepts: bool


class PlaySolo(Frozen):
    kind: Literal["solo"] = "solo"
    game: Literal["daily", "practice", "duet", "classic", "mission"]
    pack: Short = ""
    role: Role = Role.OPERATIVE
    level: Short = ""
    day: date | None = None  # Of a daily board. None is today.
    mission: int = Field(default=0, ge=0, lt=1000)  # Its number.
    gives_up: Id | None = None  # The game that is in the way, once its player has agreed to lose it.


class Find(Frozen):
    """A search for a stranger. With no mode it ends the search."""

    kind: Literal["find"] = "find"
    mode: Literal[Mode.COOP, Mode.DUET] | None = None
    pack: Short = ""
    name: Short = ""


class Defend(Frozen):
    kind: Literal["defend"] = "defend"
    how: Literal["block", "unblock", "report"]
    player: Id


class SetUp(Frozen):
    """A lobby's mode, deck and settings."""

    kind: Literal["set-up"] = "set-up"
    table: Id
    mode: Mode
    pack: Short
    theme: Short = ""
    mixed: bool = False
    remind: Seconds
    timer: Seconds
    turns: int = Field(ge=min(TURNS), le=max(TURNS))
    cover: Coverer
    multiword: bool = False
    autotimer: bool = False


class KeepWords(Frozen):
    """The own words for a lobby's home, which the site has read from text or a file. No words remove them."""

    kind: Literal["words"] = "words"
    table: Id
    words: tuple[str, ...] = Field(default=(), repr=False)
    report: str = ""  # What the reader of lists has to say about them.


class Preferences(Frozen):
    kind: Literal["preferences"] = "preferences"
    name: Short = ""
    language: Short
    zone: Short = ""
    is_quiet: bool = False
    quiet_from: Short
    quiet_until: Short
    quiet_weekends: bool = False
    away_until: Short = ""  # The date on which they are back.
    public_name: Short = ""
    solo_reminders: bool = False


class ShareReplay(Frozen):
    kind: Literal["share-replay"] = "share-replay"
    table: Id
    is_shared: bool


class Notify(Frozen):
    """The browser to which pushes go from now on. None turns them off."""

    kind: Literal["notify"] = "notify"
    subscription: Subscription | None = None


class EndPush(Frozen):
    """A browser's subscription has ended. That changes nothing if another browser has taken its place."""

    kind: Literal["end-push"] = "end-push"
    endpoint: str = Field(max_length=1500, repr=False)


class Depart(Frozen):
    """A request to be signed out everywhere, or to be erased."""

    kind: Literal["depart"] = "depart"
    erases: bool = False


class Merge(Frozen):
    """A request to take over all that a guest has.

    Only the site makes one, for a browser that is both people.
    """

    kind: Literal["merge"] = "merge"
    guest: Id


FromBrowser = (
    NewGame
    | JoinGame
    | AnswerInvitation
    | PlaySolo
    | Find
    | Defend
    | SetUp
    | ShareReplay
    | Preferences
    | Notify
    | EndPush
    | Depart
)
Form = FromBrowser | KeepWords | Merge
