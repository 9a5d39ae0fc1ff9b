"""A command that someone typed, or a button that they pressed."""

from dataclasses import dataclass, field

from chatbot.commands.grammar import Command
from chatbot.handlers.request.context import Context
from chatbot.messages.buttons import Order
from chatbot.messages.incoming import FromPerson, PageMove, Pressed
from chatbot.messages.outgoing import Answer
from chatbot.messages.refusal import Refusal
from chatbot.render.catalogue import Catalogue
from chatbot.store.records import Chat, Person


@dataclass
class Pin:
    """The game and turn that a move was first matched to. It outlives a conflict, so nothing lands late."""

    table: str | None = None
    turn: int | None = None


@dataclass(kw_only=True)
class Request(Context):
    update: FromPerson
    chat: Chat
    sender: Person | None
    command: Command
    order: Order | None  # Set for a press, and for a numbered choice.
    pin: Pin
    answer: Answer = field(default_factory=Answer)

    @property
    def say(self) -> Catalogue:
        return self.catalogue(self.chat)

    @property
    def person(self) -> Person:
        """Return the sender, or refuse one who writes anonymously."""
        if self.sender is None:
            raise Refusal("anonymous")
        return self.sender

    @property
    def player(self) -> str | None:
        return self.sender.id if self.sender else None

    @property
    def pressed(self) -> bool:
        return isinstance(self.update, Pressed | PageMove)
