"""The only place that wires the parts together."""

import asyncio
import logging
import signal
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from random import Random, SystemRandom
from typing import Any

from chatbot.messages.platform import CannotStart, Clock, Platform
from chatbot.service import Service
from chatbot.settings import Settings
from chatbot.store.connection import Connection
from chatbot.store.embedded import EmbeddedRedis
from chatbot.store.queues import LEASE
from chatbot.store.store import Store
from chatbot.workers.inbox import Inbox
from chatbot.workers.listener import Listener
from chatbot.workers.loop import QueueWorker
from chatbot.workers.outages import waiting_out
from chatbot.workers.outbox import Outbox

log = logging.getLogger(__name__)
Job = Coroutine[Any, Any, object]


class Bot:
    """The workers that serve one chat service."""

    def __init__(
        self, redis: Connection, platform: Platform, clock: Clock, random: Random, *, pacing: bool
    ) -> None:
        self.store = Store(redis, platform.name, clock)
        inbox = Inbox(Service(self.store, platform, random), platform)
        outbox = Outbox(self.store, platform, pacing=pacing)
        self.inbox = QueueWorker(self.store.inbox, inbox.finish_first, clock)
        self.outbox = QueueWorker(self.store.outbox, outbox.finish_first, clock)


async def serve(settings: Settings) -> None:
    # Front ends are imported when they are used, so that each starts without the other's libraries.
    from chatbot.frontends.telegram.platform import Telegram

    assert settings.telegram_token is not None
    telegram = Telegram(settings.telegram_token.get_secret_value(), settings.telegram_api_url)
    async with _redis(settings) as (redis, keep_alive), AsyncExitStack() as stack:
        stack.push_async_callback(telegram.close)
        await waiting_out(telegram.open)
        log.info("Serving Telegram as @%s", telegram.username)
        bot = Bot(redis, telegram, time.time, SystemRandom(), pacing=settings.pacing)
        await _until_one_ends(
            bot.inbox.run(), bot.outbox.run(), Listener(bot.store, telegram.poll).run(), keep_alive()
        )


async def play(settings: Settings) -> None:
    from chatbot.frontends.terminal.platform import Terminal
    from chatbot.frontends.terminal.session import Session

    terminal = Terminal()
    async with _redis(settings) as (redis, keep_alive):
        bot = Bot(redis, terminal, time.time, SystemRandom(), pacing=False)
        listener = Listener(bot.store, terminal.poll)
        try:
            async with asyncio.timeout(LEASE + 1):
                await listener.take_lease()
        except TimeoutError:
            raise CannotStart(
                "Another `codenames-bot play` has this store open. Close that one first."
            ) from None
        session = Session(terminal, bot.store, waiting_out)
        await _until_one_ends(session.run(), bot.inbox.run(), bot.outbox.run(), listener.run(), keep_alive())


def run(main: Job) -> None:
    """Until it ends, or the host stops it."""

    async def stoppable() -> None:
        task = asyncio.ensure_future(main)
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            asyncio.get_running_loop().add_signal_handler(number, task.cancel)
        with suppress(asyncio.CancelledError):
            await task

    asyncio.run(stoppable())


@asynccontextmanager
async def _redis(settings: Settings) -> AsyncIterator[tuple[Connection, Callable[[], Job]]]:
    """A connection, and a job that starts the bot's own server again if it dies."""
    async with AsyncExitStack() as stack:
        embedded = None
        if settings.redis_url:
            url = settings.redis_url.get_secret_value()
        else:
            embedded = stack.enter_context(EmbeddedRedis(settings.data_dir))
            url = embedded.url
        redis = Connection(url)
        stack.push_async_callback(redis.close)

        async def keep_alive() -> None:
            while True:
                await asyncio.sleep(1)
                if embedded:
                    await asyncio.to_thread(embedded.ensure_running)

        await waiting_out(redis.check)
        yield redis, keep_alive


async def _until_one_ends(*jobs: Awaitable[object]) -> None:
    tasks = [asyncio.ensure_future(job) for job in jobs]
    try:
        ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        # The HTTP and Redis clients can swallow a cancellation that meets a timeout, so it is repeated.
        while running := [task for task in tasks if not task.done()]:
            for task in running:
                task.cancel()
            await asyncio.wait(running, timeout=1)
    ended.pop().result()
