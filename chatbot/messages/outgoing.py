"""Everything that can enter a chat's outbox."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from chatbot.messages.buttons import Keyboard
from chatbot.messages.text import Text
from engine.board import Identity, Team
from engine.frozen import Frozen
from engine.views import Card


class StoryWord(Frozen):
    word: str
    identity: Identity | None = None  # What it turned out to be. None if it was meant, and not guessed.
    is_right: bool = False
    is_meant: bool = False

    def __str__(self) -> str:
        outcome = "" if self.identity is None else " ✓" if self.is_right else " ✗"
        return "◎" * self.is_meant + self.word + outcome


class StoryRow(Frozen):
    """One clue, with the words that it meant and those that were guessed for it."""

    team: Team
    clue: str
    giver: str
    words: tuple[StoryWord, ...]

    def __str__(self) -> str:
        return f"{self.clue} ({self.giver}) → {', '.join(map(str, self.words)) or '–'}"


class Picture(Frozen):
    """A board to draw at delivery."""

    cards: tuple[Card, ...]
    headline: str
    team: Team | None
    agents_left: dict[Team, int]
    found: dict[Team, str] = Field(default={})  # Only at the end of a game: each team's "3 of 8".
    turns: str = ""  # Only in Duet: the turns left, in words.
    story: tuple[StoryRow, ...] = ()  # Only at the end of a game.
    legend: str = ""  # What the story's sign for a meant word stands for.
    own_side: tuple[Identity, ...] = Field(default=(), repr=False)  # For a Duet's guesser, in a `Secret`.


class Waypoint(Frozen):
    number: int
    stars: int
    is_next: bool


class Leg(Frozen):
    title: str
    lock: str  # What opens it. Empty once it is open.
    stops: tuple[Waypoint, ...]


class Route(Frozen):
    """The campaign's map."""

    headline: str
    stars: str
    legs: tuple[Leg, ...]


class Chart(Frozen):
    """A chart of scores, the oldest first."""

    headline: str
    scores: tuple[int, ...]
    start: str
    end: str
    legend: str


Drawing = Picture | Route | Chart


class Message(Frozen):
    text: Text
    picture: Drawing | None = None
    document: str | None = None  # The content of a text file, of which `text` is the caption.
    document_name: str = "codenames.txt"
    buttons: Keyboard = ()
    spells_link: bool = False  # A sign-in link for its reader is added at delivery.
    notify: bool = False
    table: str | None = None  # The game that a reply to this message is about.
    reminds_of: tuple[str, ...] = ()  # Tables whose groups must do the reminding if this bounces.
    slot: str | None = None  # A place in the chat, such as a game's board, that later messages refill.
    edit: bool = False  # Change the slot's message where it stands, instead of posting anew.
    past: Text = ()  # What the slot's last message is reduced to, where it cannot be removed.

    @property
    def document_type(self) -> str:
        return "application/json" if self.document_name.endswith(".json") else "text/plain"


class Post(Message):
    """A message that anyone in the chat may see."""

    kind: Literal["post"] = "post"
    topic: str = ""
    personal: bool = False  # Its numbered choices are for its `cause` alone.
    cause: str | None = None  # The person whose message or press it answers.


class Secret(Message):
    """A message for one person's eyes, such as the key. It is never delivered to a group."""

    kind: Literal["secret"] = "secret"
    person: str


class Receipt(Frozen):
    """What delivery remembers of a message, to edit it later."""

    address: str
    ids: tuple[str, ...]  # A long message takes several.
    picture: str | None = None  # A digest, so that an unchanged picture is not uploaded again.
    has_buttons: bool = False
    in_words: bool = False  # The chat would not take its picture.


class Retire(Frozen):
    """Removes a message whose slot has moved on, or else reduces it to `past`."""

    kind: Literal["retire"] = "retire"
    receipt: Receipt
    past: Text = ()


class Vacate(Frozen):
    """Retires a slot's message, with none to take its place."""

    kind: Literal["vacate"] = "vacate"
    slot: str
    past: Text = ()


class Refresh(Frozen):
    """Brings a table's board up to date where it stands. The board is built at delivery."""

    kind: Literal["refresh"] = "refresh"
    chat: str
    table: str
    topic: str = ""
    marks_only: bool = False  # It can wait, and takes only an allowance that nothing else needs.

    @property
    def slot(self) -> str:
        return self.table


class Answer(Frozen):
    """The reply to a press, which only the presser sees. It is never stored."""

    text: str = ""
    popup: bool = False


ANSWER_LIMIT = 200
Outgoing = Post | Secret | Retire | Refresh | Vacate
OUTGOING: TypeAdapter[Outgoing] = TypeAdapter(
    Annotated[Outgoing, Field(discriminator="kind")], config={"hide_input_in_errors": True}
)
