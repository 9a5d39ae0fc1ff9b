"""Takes one update through its handler, and commits all that it changed in one step."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from random import Random

from chatbot import metrics
from chatbot.busy import Busy
from chatbot.handlers.dispatch import dispatch, recover
from chatbot.handlers.request.context import Context
from chatbot.handlers.request.request import Pin
from chatbot.handlers.table.boards import current_board
from chatbot.messages.incoming import Update
from chatbot.messages.outgoing import Answer, Post, Refresh, Secret
from chatbot.messages.platform import Platform
from chatbot.messages.questions import Thought
from chatbot.messages.site import Site
from chatbot.partners.partner import Partner
from chatbot.store.queues import Claim
from chatbot.store.records import Chat
from chatbot.store.store import Store
from chatbot.store.work import Conflict, Work
from engine.packs import Packs

MOST_CONFLICTS = 20  # Each conflict means that another update won. So many in a row is a fault.
log = logging.getLogger(__name__)


@dataclass
class Service:
    """The runner of handlers, which commits their changes.

    Each method returns the answer for a press, or None if another worker has taken the chat over.
    """

    store: Store
    platform: Platform
    random: Random
    packs: Packs
    partner: Partner
    site: Site | None = None  # None while the page is off.
    busy: Busy = field(default_factory=Busy)

    async def handle(self, claim: Claim, update: Update | Thought) -> Answer | None:
        pin = Pin()
        with metrics.HANDLING.labels(self.platform.name).time():
            return await self._transact(claim, lambda context: dispatch(context, update, pin))

    async def set_aside(self, claim: Claim, update: Update | None) -> Answer | None:
        """Take an update that keeps failing off its queue, and keep it for the host."""

        async def decide(context: Context) -> Answer:
            context.work.set_aside(claim)
            return await recover(context, update) if update else Answer()

        log.error("An update is set aside", extra={"service": self.platform.name})
        metrics.SET_ASIDE.labels(
            self.platform.name, "inbox" if claim.queue == self.store.inbox.name else "questions"
        ).inc()
        return await self._transact(claim, decide)

    async def board_for(self, work: Work, chat: Chat, refresh: Refresh) -> Post | Secret | None:
        """Build a table's board as it is now. None if that chat has no board to bring up to date."""
        return await current_board(self._context(work.reader()), chat, refresh)

    def looking(self, reader: str | None = None) -> Context:
        """Return a context that is never committed. It fetches at once all that `reader` last read."""
        return self._context(self.store.reading(reader) if reader else self.store.work())

    def _context(self, work: Work) -> Context:
        return Context(
            work, self.platform, self.store.clock(), self.random, self.packs, self.partner, self.site
        )

    async def _transact(self, claim: Claim, decide: Callable[[Context], Awaitable[Answer]]) -> Answer | None:
        for _ in range(MOST_CONFLICTS):
            work = self.store.work(claim)
            answer = await decide(self._context(work))
            try:
                return answer if await work.commit(claim) else None
            except Conflict:
                continue
        raise Conflict
