"""What the workers need from a front end. They are handed the chat and the site, and import neither."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from chatbot.messages.incoming import Update
from chatbot.messages.outgoing import Answer
from chatbot.usecases.context import Context
from chatbot.usecases.events import TableEvent

Handler = Callable[["Transaction"], Awaitable[Answer]]


class FrontEnd(Protocol):
    def handler_for(self, update: Update) -> Handler | None:
        """Return what handles an update, if it is this front end's. After a conflict that runs again."""

    async def recover(self, transaction: "Transaction", update: Update) -> Answer | None:
        """Make up for an update that keeps failing, if it is this front end's."""

    async def present(self, transaction: "Transaction", event: TableEvent) -> None:
        """Tell this front end's readers of an event, whichever front end caused it."""


@dataclass
class Transaction(Context):
    """A context whose events can be presented. That happens before its commit, so replies share it."""

    front_ends: Sequence[FrontEnd]

    async def present(self) -> None:
        """Give the events so far to every front end.

        A handler calls this to put them before its own reply.
        """
        while self.events:
            event = self.events.pop(0)
            for front_end in self.front_ends:
                await front_end.present(self, event)
