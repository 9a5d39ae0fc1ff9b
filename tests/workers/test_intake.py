"""The intake through outages."""

import asyncio
from contextlib import suppress

from chatbot.messages.platform import Outage
from chatbot.workers.intake import Intake


async def test_it_hears_again_after_the_redis_client_has_swallowed_a_cancellation(stage, monkeypatch):
    in_redis, heard_again = asyncio.Event(), asyncio.Event()

    async def is_idle():
        in_redis.set()
        with suppress(asyncio.CancelledError):
            await asyncio.Event().wait()
        return True

    async def hear(accept, caught_up):
        if in_redis.is_set():
            heard_again.set()
            await asyncio.Event().wait()
        caught_up()
        await in_redis.wait()
        raise Outage("Redis is away", 0)

    monkeypatch.setattr(stage.store.inbox, "is_idle", is_idle)
    listening = asyncio.create_task(Intake(stage.store, hear).run())
    try:
        await asyncio.wait_for(heard_again.wait(), 10)
    finally:
        listening.cancel()
        await asyncio.wait([listening])
