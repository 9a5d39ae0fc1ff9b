"""Takes in a chat service's updates, and sweeps its alarms meanwhile. One process at a time does so."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from chatbot.messages.platform import Hear, Outage
from chatbot.store.queues import LEASE
from chatbot.store.store import Store
from chatbot.workers.outages import waiting_out, warn_of
from chatbot.workers.tasks import end
from chatbot.workers.timers import SWEEP_EVERY, repeating

DRAIN_PATIENCE = 10


class Intake:
    """The listener to one chat service.

    A front end that holds updates while Redis is away passes `is_behind`, which says whether it has any.
    It goes on hearing when the lease cannot be renewed. Any other stops, and its service keeps the updates.
    """

    def __init__(self, store: Store, hear: Hear, is_behind: Callable[[], bool] | None = None) -> None:
        self._store, self._hear, self._is_behind = store, hear, is_behind
        self._was_behind = False

    async def run(self) -> None:
        try:
            while True:
                await waiting_out(self._take_a_turn)
        finally:
            with suppress(Outage):
                await self._store.listen(0)

    async def take_lease(self) -> None:
        while not await waiting_out(self._store.listen):  # noqa: ASYNC110 (another process has it)
            await asyncio.sleep(LEASE / 8)

    async def _take_a_turn(self) -> None:
        await self.take_lease()
        hearing = asyncio.create_task(waiting_out(self._hear_and_sweep))
        try:
            while not (await asyncio.wait([hearing], timeout=LEASE / 4))[0] and await self._may_go_on():
                pass
        finally:
            await end([hearing])
        if not hearing.cancelled():
            hearing.result()

    async def _may_go_on(self) -> bool:
        try:
            return await self._store.listen()
        except Outage as outage:
            if self._is_behind is None:
                raise
            warn_of(outage)
            return True  # If another process listens too, the store drops the repeats.

    async def _hear_and_sweep(self) -> None:
        caught_up = asyncio.Event()
        sweeping = asyncio.create_task(waiting_out(lambda: self._keep_sweeping(caught_up)))
        try:
            await self._hear(self._store.accept, caught_up.set)
        finally:
            await end([sweeping])

    async def _keep_sweeping(self, caught_up: asyncio.Event) -> None:
        await caught_up.wait()
        await self._let_moves_through()
        async with repeating(self._sweep, SWEEP_EVERY):
            # The sweep alone would release half a second's edits at once, and a press would wait behind them.
            while True:  # noqa: ASYNC110
                await asyncio.sleep(min(await waiting_out(self._store.sweep_edits), SWEEP_EVERY))

    async def _let_moves_through(self) -> None:
        """Wait for the inboxes, so that moves made during downtime come before their own reminders."""
        inbox, shared = self._store.inbox, self._store.shared
        with suppress(TimeoutError):
            async with asyncio.timeout(DRAIN_PATIENCE):
                while not (await inbox.is_idle() and await shared.is_idle()):  # noqa: ASYNC110 (any process drains them)
                    await asyncio.sleep(0.05)

    async def _sweep(self) -> None:
        if self._is_behind and self._is_behind():
            self._was_behind = True
            return
        if self._was_behind:
            await self._let_moves_through()
            self._was_behind = False
        await self._store.heartbeat()
        await self._store.sweep()
