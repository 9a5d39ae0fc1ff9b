"""Updates: everything that can enter a chat's inbox."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from engine.frozen import Frozen


class Sender(Frozen):
    """Who wrote, according to the chat service."""

    account: str
    name: str
    initial: str = ""  # Of the surname, to tell two people of one name apart.
    language: str | None = None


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
    sent_at: float | None = Field(default=None, exclude=True)  # By the service's clock, for the flood limit.


class Pressed(FromPerson):
    kind: Literal["pressed"] = "pressed"
    press: str
    data: str


class Opened(FromPerson):
    """The bot can write here: it was added to the group, or unblocked."""

    kind: Literal["opened"] = "opened"


class Flooded(FromPerson):
    """Someone sends too much. It stands for the first of their updates that were dropped."""

    kind: Literal["flooded"] = "flooded"


class Closed(FromChat):
    """The bot cannot write here: it was blocked, kicked or muted."""

    kind: Literal["closed"] = "closed"
    topic: str | None = None  # If only this topic is closed.


class Departed(FromChat):
    """Someone has left the group."""

    kind: Literal["departed"] = "departed"
    account: str


class Regrouped(FromChat):
    """A group has changed, and the service does not say how: the bot or a player may have come or gone."""

    kind: Literal["regrouped"] = "regrouped"
    title: str = ""


class Moved(FromChat):
    """A chat has a new id. The news can come through the old chat's inbox or the new one's."""

    kind: Literal["moved"] = "moved"
    old: str
    new: str


class Bounced(FromChat):
    """A reminder did not reach this private chat."""

    kind: Literal["bounced"] = "bounced"
    tables: tuple[str, ...]


class Alarm(FromChat):
    """Something about this table may be due. The table says what, so a late alarm does no harm."""

    kind: Literal["alarm"] = "alarm"
    table: str


class Chime(FromChat):
    """A group's weekly digest or a person's daily nudge may be due. The chat says whether."""

    kind: Literal["chime"] = "chime"


Update = Said | Pressed | Opened | Flooded | Closed | Departed | Regrouped | Moved | Bounced | Alarm | Chime
UPDATE: TypeAdapter[Update] = TypeAdapter(
    Annotated[Update, Field(discriminator="kind")], config={"hide_input_in_errors": True}
)
