"""The chat as a front end: it handles what comes from chats, and presents every event in them."""

from dataclasses import dataclass

from chatbot.chat import dispatch
from chatbot.chat.commands.request.request import Pin
from chatbot.chat.context import ChatContext, GroupLinks
from chatbot.chat.presenters import events
from chatbot.messages.incoming import PageForm, PageMove, Pressed, Said, Update
from chatbot.messages.outgoing import Answer
from chatbot.messages.platform import Platform
from chatbot.messages.site import Site
from chatbot.usecases.events import TableEvent
from chatbot.workers.front_ends import Handler, Transaction


@dataclass
class Chats:
    platform: Platform | None  # None in a worker that serves the site alone.
    group_links: GroupLinks
    site: Site | None = None  # None while the site is off.

    def handler_for(self, update: Update) -> Handler | None:
        if isinstance(update, PageMove | PageForm):
            return None
        pin = Pin()
        return lambda transaction: dispatch.handle(self.context(transaction), update, pin)

    async def recover(self, transaction: Transaction, update: Update) -> Answer | None:
        return (
            await dispatch.apologise(self.context(transaction), update)
            if isinstance(update, Said | Pressed)
            else None
        )

    async def present(self, transaction: Transaction, event: TableEvent) -> None:
        await events.present(self.context(transaction), event)

    def context(self, transaction: Transaction) -> ChatContext:
        if isinstance(transaction, ChatContext):
            return transaction
        return ChatContext(
            **vars(transaction),
            service=self.platform,
            group_links=self.group_links,
            site=self.site,
        )
