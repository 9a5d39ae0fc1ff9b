"""Load, decide, commit."""

import logging
from collections.abc import Awaitable, Callable
from random import Random

from chatbot import metrics
from chatbot.handlers.context import Context, Match
from chatbot.handlers.dispatch import apologise, dispatch
from chatbot.messages.incoming import Update
from chatbot.messages.outgoing import Answer
from chatbot.messages.platform import Platform
from chatbot.store.queues import Claim
from chatbot.store.store import Store
from chatbot.store.work import Conflict

log = logging.getLogger(__name__)


class Service:
    """Each method returns the answer for a press, or None if another worker has taken the chat over."""

    def __init__(self, store: Store, platform: Platform, random: Random) -> None:
        self._store, self._platform, self._random = store, platform, random

    async def handle(self, claim: Claim, update: Update) -> Answer | None:
        match = Match()
        with metrics.HANDLING.labels(self._platform.name).time():
            return await self._transact(claim, lambda context: dispatch(context, update, match))

    async def set_aside(self, claim: Claim, update: Update | None) -> Answer | None:
        async def decide(context: Context) -> Answer:
            context.work.set_aside(claim)
            return await apologise(context, update) if update else Answer()

        log.error("An update is set aside", extra={"service": self._platform.name})
        metrics.SET_ASIDE.labels(self._platform.name, "inbox").inc()
        return await self._transact(claim, decide)

    async def _transact(self, claim: Claim, decide: Callable[[Context], Awaitable[Answer]]) -> Answer | None:
        while True:
            work = self._store.work(claim)
            answer = await decide(Context(work, self._platform, self._store.clock(), self._random))
            try:
                return answer if await work.commit(claim) else None
            except Conflict:
                continue
