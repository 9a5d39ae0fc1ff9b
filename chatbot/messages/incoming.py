"""Updates: everything that can enter a chat's inbox."""

from typing import Annotated, Literal

from pydantic import Field, PlainSerializer, TypeAdapter

from chatbot.messages.acts import Act
from chatbot.messages.forms import Form
from engine.board import Team
from engine.frozen import Frozen
from engine.seats import Role


class Sender(Frozen):
    """The author of an update, according to the chat service."""

    account: str
    name: str
    initial: str = ""  # Of the surname, to tell two people of one name apart.
    language: str | None = None
    handle: str = ""  # Their @name, without the @.


class FromChat(Frozen):
    address: str  # The chat service's id of the chat.


class FromPerson(FromChat):
    private: bool
    sender: Sender | None  # None is someone who writes in a group's or a channel's name.
    as_admin: bool = False
    topic: str = ""
    title: str = ""


class Attachment(Frozen):
    id: str
    size: int | None


class Said(FromPerson):
    kind: Literal["said"] = "said"
    text: str
    file: Attachment | None = None
    reply_to: str | None = None  # The id of the bot's message that this answers.
    id: str | None = None  # The chat service's id of this message.
    edits: str | None = None  # The id of the message that this is a new version of.
    about: tuple[str, ...] = ()  # The accounts that a /kick mentions, or whose message it answers.
    sent_at: float | None = Field(default=None, exclude=True)  # By the service's clock, for the flood limit.


class Pressed(FromPerson):
    kind: Literal["pressed"] = "pressed"
    press: str
    data: str


class PageMove(FromChat):
    """A request from the board in a browser.

    The site has checked who sent it, and its `address` is their id.
    """

    kind: Literal["page"] = "page"
    id: str
    player: str
    table: str
    step: int  # Of the game as the page showed it.
    act: Act
    card: int | None = None  # The place on the board of the word that it is about.
    text: str = ""  # A clue as it was typed, or the id of a player to kick or to invite.
    team: Team | None = None  # With `role`, the seat that is asked for.
    role: Role | None = None
    off: bool = False  # It takes a mark off, or the AI out of a lobby.


class PageForm(FromChat):
    """A form from the site. The site has checked who sent it, and its `address` is their id."""

    kind: Literal["form"] = "form"
    id: str
    # Stored whole, since an item leaves out its defaults and the form's kind is one.
    form: Annotated[Form, Field(discriminator="kind"), PlainSerializer(lambda form: form.model_dump())]


class GuestCheck(FromChat):
    """A prompt to drop a guest who has made no move. Its `address` is their id."""

    kind: Literal["guest-check"] = "guest-check"


class SearchCheck(FromChat):
    """A prompt to look again for a stranger, or to end a search. Its `address` is the id of whoever waits."""

    kind: Literal["search-check"] = "search-check"


class BanOrder(FromChat):
    """The host's order to ban the person whose id is its `address`."""

    kind: Literal["ban"] = "ban"
    marks: tuple[str, ...] = ()  # The hashes of their accounts that reports hold.


class Opened(FromPerson):
    """News that the bot can write in a chat: it was added to the group, or unblocked."""

    kind: Literal["opened"] = "opened"


class Flooded(FromPerson):
    """News that someone sends too much. It stands for the first of their updates that were dropped."""

    kind: Literal["flooded"] = "flooded"


class Closed(FromChat):
    """News that the bot cannot write in a chat: it was blocked, kicked or muted."""

    kind: Literal["closed"] = "closed"
    topic: str | None = None  # If only this topic is closed.


class Departed(FromChat):
    """News that someone has left the group."""

    kind: Literal["departed"] = "departed"
    account: str


class Regrouped(FromChat):
    """News of an unspecified change to a group: the bot or a player may have come or gone."""

    kind: Literal["regrouped"] = "regrouped"
    title: str = ""


class Moved(FromChat):
    """News that a chat has a new id. It can come through the old chat's inbox or the new one's."""

    kind: Literal["moved"] = "moved"
    old: str
    new: str


class Bounced(FromChat):
    """News that a reminder did not reach this private chat."""

    kind: Literal["bounced"] = "bounced"
    tables: tuple[str, ...]


class Alarm(FromChat):
    """A prompt to check what is due at a table. The table says what, so a late alarm does no harm.

    Its `address` is that of the table's group, or else the id of the table's home.
    """

    kind: Literal["alarm"] = "alarm"
    table: str


class Chime(FromChat):
    """A prompt to check whether a chat's weekly digest or daily nudge is due."""

    kind: Literal["chime"] = "chime"


Prompt = Alarm | Chime | GuestCheck | SearchCheck  # What the bot sets for itself, for a time.
Update = (
    Said
    | Pressed
    | PageMove
    | PageForm
    | GuestCheck
    | SearchCheck
    | BanOrder
    | Opened
    | Flooded
    | Closed
    | Departed
    | Regrouped
    | Moved
    | Bounced
    | Alarm
    | Chime
)
UPDATE: TypeAdapter[Update] = TypeAdapter(
    Annotated[Update, Field(discriminator="kind")], config={"hide_input_in_errors": True}
)
