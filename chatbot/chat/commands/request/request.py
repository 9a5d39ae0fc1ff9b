"""A command that someone typed, or a button that they pressed."""

from dataclasses import dataclass, field

from chatbot.chat.context import ChatContext, catalogue_in
from chatbot.chat.grammar import Command
from chatbot.language.catalogue import Catalogue
from chatbot.messages.buttons import Order
from chatbot.messages.incoming import FromPerson, Pressed
from chatbot.messages.outgoing import Answer
from chatbot.store.homes import Chat, Group, Person
from chatbot.usecases.actor import Actor
from chatbot.wording.pictures import typed_names
from engine.game import Game


@dataclass
class Pin:
    """The game and turn that a move was first matched to.

    It outlives a conflict, so no move lands a turn late.
    """

    table: str | None = None
    turn: int | None = None
    changes_clue: bool = False  # It is an edit of the message that gave that game its clue.


@dataclass(kw_only=True)
class Request(ChatContext):
    update: FromPerson
    chat: Chat
    sender: Person | None
    command: Command
    order: Order | None  # Set for a press, and for a numbered choice.
    pin: Pin
    answer: Answer = field(default_factory=Answer)

    @property
    def actor(self) -> Actor:
        return Actor(
            self.sender, None if self.chat.private else self.chat.id, self.update.as_admin, self._is_admin_of
        )

    @property
    def home(self) -> Group | Person:
        """Return whose settings and deck apply in this chat: its group's, or in private the sender's."""
        return self.chat if isinstance(self.chat, Group) else self.person

    @property
    def say(self) -> Catalogue:
        return catalogue_in(self.chat, self.home)

    @property
    def person(self) -> Person:
        """Return the sender, or refuse one who writes anonymously."""
        return self.sender or self.actor.person

    @property
    def player(self) -> str | None:
        return self.sender.id if self.sender else None

    @property
    def pressed(self) -> bool:
        return isinstance(self.update, Pressed)

    @property
    def named_table(self) -> str | None:
        """Return the id of the table that a pressed button is about, if any."""
        return self.order.table if self.order else None

    def picture_names(self, game: Game) -> dict[str, list[str]]:
        """Return what the sender may type for a board's pictures, in this chat's language or their own."""
        return typed_names(game.board.words, self.say.language, (self.sender or self.home).language)

    async def _is_admin_of(self, group: Group) -> bool:
        account = self.sender.account_on(group.service) if self.sender else None
        return account is not None and await self.platform.is_admin(group.address, account)
