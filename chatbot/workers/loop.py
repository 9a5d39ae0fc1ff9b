"""Works through a queue: each chat in order, and many chats side by side."""

import asyncio
import logging
from contextlib import suppress
from typing import Protocol

from chatbot.messages.platform import Clock, Failed, Outage, Paced, ServiceDown, Throttled, Upstream
from chatbot.store.queues import LEASE, LONGEST_PAUSE, Claim, Queue
from chatbot.workers.limits import (
    CHATS_FAILING,
    HOPELESS_FROM,
    LONGEST_DOUBT,
    LONGEST_TRY,
    OWN_ERROR,
    PLAIN_FROM,
    RETRY_GAP,
    TRIES,
    Patience,
    back_off,
)
from chatbot.workers.outages import is_up, waiting_out, warn_of

CHATS_AT_ONCE = 24
LOOK_AGAIN = 0.5  # Signals can be missed, and nothing signals that a dead worker's lease has ended.
log = logging.getLogger(__name__)


class TooSlow(Failed):
    """The error for a try that took too long. It counts as our fault, since calls time out sooner."""


class Job(Protocol):
    """What is done with one queue's items."""

    patience: Patience

    async def finish_first(self, claim: Claim) -> None: ...

    async def give_up(self, claim: Claim) -> None:
        """Take the first item off the queue, after its last try."""


class QueueWorker:
    def __init__(self, queue: Queue, job: Job, platform: Upstream, clock: Clock) -> None:
        self._queue, self._job, self._platform, self._clock = queue, job, platform, clock
        self._outages: dict[str, int] = {}  # By chat: how many it has met in a row.
        self._failing: set[str] = set()  # The chats that have failed since the last success.
        self._claims: set[Claim] = set()
        self._wake = asyncio.Event()
        self._is_stopping = False

    async def run(self) -> None:
        async with asyncio.TaskGroup() as self._tasks:
            self._tasks.create_task(waiting_out(self._hear_signals))
            self._tasks.create_task(waiting_out(self._renew_leases))
            self._queue.worker = self
            try:
                await waiting_out(self._claim_chats)
            finally:
                self._queue.worker = None

    @property
    def is_idle(self) -> bool:
        return not (self._claims or self._is_stopping)

    def take(self, claims: list[Claim]) -> None:
        """Start work on these chats. If the worker has ended meanwhile, their leases run out."""
        for claim in claims if self._queue.worker else ():
            self._claims.add(claim)
            self._tasks.create_task(self._serve(claim))

    async def stop(self) -> None:
        """Finish each item in hand, and let its chat go for another worker."""
        self._is_stopping = True
        while self._claims:  # noqa: ASYNC110 (once, on the way out)
            await asyncio.sleep(0.01)

    async def drain(self) -> bool:
        """Do all that can be done right now, and say whether there was anything."""
        worked = False
        while claims := (await self._queue.claim(CHATS_AT_ONCE))[0]:
            await asyncio.gather(*map(self._serve, claims))
            worked = True
        return worked

    async def _claim_chats(self) -> None:
        while True:
            self._wake.clear()
            patience = LOOK_AGAIN
            if not self._is_stopping and (room := CHATS_AT_ONCE - len(self._claims)) > 0:
                claims, next_free = await self._queue.claim(room)
                self.take(claims)
                if next_free:
                    patience = min(patience, next_free - self._clock())
            with suppress(TimeoutError):
                async with asyncio.timeout(max(patience, 0.005)):
                    await self._wake.wait()

    async def _serve(self, claim: Claim) -> None:
        """Work through a chat's items. What goes wrong is either waited out, or counts as a failed try."""
        try:
            while claim.items and not self._is_stopping:
                await self._try(claim)
            if claim.items:
                await self._pause(claim, 0)
        except Outage as outage:
            await self._wait_out(claim, outage, forgive=isinstance(outage, ServiceDown))
        except Failed as failure:
            await self._lay_the_blame(claim, failure)
        except Exception:
            log.exception("An item has failed", extra={"service": self._platform.name, "record": claim.queue})
            gap = self._job.patience.gap * (claim.own_faults + OWN_ERROR)
            # If even giving up fails, the store itself needs mending, and there is no hurry.
            is_hopeless = claim.own_faults >= HOPELESS_FROM
            await self._pause(claim, LONGEST_PAUSE if is_hopeless else gap, own_faults=OWN_ERROR)
        finally:
            self._claims.discard(claim)
            self._wake.set()

    async def _try(self, claim: Claim) -> None:
        try:
            async with asyncio.timeout(LONGEST_TRY):
                if claim.failed_calls >= TRIES or claim.own_faults >= self._job.patience.own_faults:
                    await self._job.give_up(claim)
                else:
                    await self._job.finish_first(claim)
                    self._failing.clear()
        except TimeoutError:
            raise TooSlow(f"An item has taken over {LONGEST_TRY} seconds") from None
        self._outages.pop(claim.chat, None)

    async def _lay_the_blame(self, claim: Claim, failure: Failed) -> None:
        """Count a failed call against its item, unless the chat service is or seems to be down."""
        self._failing.add(claim.chat)
        is_ours = isinstance(failure, TooSlow)
        tries = claim.own_faults if is_ours else claim.failed_calls
        is_shared = len(self._failing) >= CHATS_FAILING and tries >= PLAIN_FROM
        is_down = not await is_up(self._platform)
        if is_down or (is_shared and self._outages.get(claim.chat, 0) < LONGEST_DOUBT):
            await self._wait_out(claim, ServiceDown(str(failure)), forgive=is_down)
        else:
            log.warning("%s", failure, extra={"service": self._platform.name, "record": claim.queue})
            await self._pause(
                claim, RETRY_GAP * (tries + 1), own_faults=int(is_ours), failed_calls=int(not is_ours)
            )

    async def _wait_out(self, claim: Claim, outage: Outage, *, forgive: bool) -> None:
        """Pause a chat during an outage.

        `forgive` resets its item's count of tries, which workers that die in a long outage would use up.
        """
        count = self._outages.get(claim.chat, 0)
        if not isinstance(outage, Throttled):
            self._outages[claim.chat] = count + 1
        if not isinstance(outage, Paced):
            warn_of(outage)
        forgiven = {"own_faults": -claim.own_faults, "failed_calls": -claim.failed_calls} if forgive else {}
        await self._pause(claim, back_off(outage, count), **forgiven)

    async def _pause(self, claim: Claim, seconds: float, **tries: int) -> None:
        with suppress(Outage):  # Then the lease runs out by itself.
            await self._queue.pause(claim, seconds, **tries)

    async def _hear_signals(self) -> None:
        async for _ in self._queue.signals():
            self._wake.set()

    async def _renew_leases(self) -> None:
        while True:
            await asyncio.sleep(LEASE / 4)
            if self._claims:
                await self._queue.renew(self._claims)
