"""Takes one update through its handler and the presenters, and commits all that it changed in one step."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from random import Random

from chatbot.messages.incoming import Alarm, BanOrder, GuestCheck, Prompt, SearchCheck, Update
from chatbot.messages.outgoing import Answer
from chatbot.messages.questions import Thought
from chatbot.partners.partner import Partner
from chatbot.store import keyspace
from chatbot.store.queues import Claim
from chatbot.store.store import Store
from chatbot.store.work import Conflict, Work
from chatbot.support import metrics
from chatbot.support.busy import Busy
from chatbot.usecases.context import Context
from chatbot.usecases.moves.ai_partner import take_thought
from chatbot.usecases.people import guests
from chatbot.usecases.reminders import alarms
from chatbot.usecases.strangers import bans, searching
from chatbot.workers.front_ends import FrontEnd, Handler, Transaction
from engine.packs.pack import Packs

MOST_CONFLICTS = 20  # Each conflict means that another update won. So many in a row is a fault.
Unprompted = Alarm | GuestCheck | SearchCheck | BanOrder | Thought

log = logging.getLogger(__name__)


@dataclass
class Service:
    """The runner of transactions.

    `handle` and `set_aside` return the answer for a press, or None if another worker has taken the chat over.
    """

    store: Store
    random: Random
    packs: Packs
    partner: Partner
    front_ends: Sequence[FrontEnd]
    contact: str | None = None
    busy: Busy = field(default_factory=Busy)

    async def handle(self, claim: Claim, update: Update | Thought) -> Answer | None:
        with metrics.HANDLING.labels(self.store.frontend).time():
            return await self._transact(claim, self._handler_for(update))

    async def set_aside(self, claim: Claim, update: Update | None) -> Answer | None:
        """Take an update that keeps failing off its queue, and keep it for the host."""

        async def recover(transaction: Transaction) -> Answer:
            transaction.work.set_aside(claim)
            if isinstance(update, Prompt):
                self._ring_again(transaction, claim, update)
            answers = [await each.recover(transaction, update) for each in self.front_ends] if update else []
            return next(filter(None, answers), Answer())

        log.error("An update is set aside", extra={"service": self.store.frontend})
        queue = "questions" if claim.queue == self.store.questions.name else "inbox"
        metrics.SET_ASIDE.labels(self.store.frontend, queue).inc()
        return await self._transact(claim, recover)

    def transaction(self, work: Work) -> Transaction:
        return Transaction(
            work,
            self.store.clock(),
            self.random,
            self.packs,
            self.partner,
            [],
            self.front_ends,
            contact=self.contact,
        )

    def looking(self, reader: str | None = None) -> Context:
        """Return a context that is never committed. It fetches at once all that `reader` last read."""
        return self.transaction(self.store.reading(reader) if reader else self.store.work())

    def _handler_for(self, update: Update | Thought) -> Handler:
        if isinstance(update, Unprompted):
            return partial(self._run_unprompted, update)
        return next(filter(None, (front_end.handler_for(update) for front_end in self.front_ends)))

    async def _run_unprompted(self, update: Unprompted, transaction: Transaction) -> Answer:
        """Run the use case for an alarm, the host's order or the AI's answer. No player waits for it."""
        if isinstance(update, Thought):
            await take_thought(transaction, update)
        elif isinstance(update, GuestCheck):
            await guests.check(transaction, update)
        elif isinstance(update, SearchCheck):
            await searching.check(transaction, update.address)
        elif isinstance(update, BanOrder):
            await bans.ban(transaction, update.address, update.marks)
        elif not await alarms.ring(transaction, update):
            transaction.work.set_alarm(update, transaction.now + alarms.RING_AGAIN, self.store.frontend)
        return Answer()

    def _ring_again(self, transaction: Transaction, claim: Claim, alarm: Prompt) -> None:
        service = keyspace.SHARED if claim.queue == self.store.shared.name else self.store.frontend
        transaction.work.set_alarm(alarm, transaction.now + alarms.RING_AGAIN, service)

    async def _transact(self, claim: Claim, handler: Handler) -> Answer | None:
        for _ in range(MOST_CONFLICTS):
            transaction = self.transaction(self.store.work(claim))
            answer = await handler(transaction)
            await transaction.present()
            with suppress(Conflict):
                return answer if await transaction.work.commit(claim) else None
        raise Conflict
