"""The only place that wires the parts together."""

import asyncio
import logging
import signal
import time
from collections.abc import Coroutine
from contextlib import AsyncExitStack, suppress
from functools import partial
from random import Random, SystemRandom
from typing import TYPE_CHECKING, Any

from chatbot.chat.delivery.outbox import Outbox
from chatbot.chat.front_end import Chats
from chatbot.chat.telegram.links import link_to
from chatbot.hosting.redis_server import redis_of
from chatbot.hosting.settings import Address, Settings
from chatbot.messages.platform import CannotStart, Clock, Platform
from chatbot.messages.site import Site
from chatbot.partners.assisted import AssistedPartner
from chatbot.partners.offline import OfflinePartner
from chatbot.partners.partner import Partner
from chatbot.site.front_end import SiteMoves
from chatbot.store.connection import Connection
from chatbot.store.queues import LEASE
from chatbot.store.store import Store
from chatbot.store.upgrade import open_store
from chatbot.workers.inbox import Inbox
from chatbot.workers.intake import Intake
from chatbot.workers.loop import QueueWorker
from chatbot.workers.outages import waiting_out
from chatbot.workers.service import Service
from chatbot.workers.tasks import end, until_one_ends
from chatbot.workers.thinker import Thinker
from engine.packs import BUILT_IN, Packs

if TYPE_CHECKING:
    from starlette.applications import Starlette

GRACE = 10  # Seconds for the work in hand, once the host says stop.
ON_TELEGRAM = (
    "Serving as @%(bot)s. Next, open https://t.me/%(bot)s and press Start. "
    "There you can play at once, or add the bot to a group."
)
ON_SIGNAL = "Serving on Signal. Next, send /start to the bot's number, or add it to a group and send /new."

log = logging.getLogger(__name__)
Job = Coroutine[Any, Any, object]


class Bot:
    """The workers that serve one chat service."""

    def __init__(
        self,
        redis: Connection,
        platform: Platform,
        clock: Clock,
        random: Random,
        *,
        pacing: bool,
        packs: Packs = BUILT_IN,
        partner: Partner | None = None,
        site: Site | None = None,
    ) -> None:
        self.store = Store(redis, platform.name, clock, pacing=pacing)
        self.chats = Chats(platform, {"telegram": link_to}, site)
        self.service = service = Service(
            self.store, random, packs, partner or OfflinePartner(), [self.chats, SiteMoves()]
        )
        self.inbox = QueueWorker(self.store.inbox, Inbox(service, platform), platform, clock)
        self.shared = QueueWorker(self.store.shared, Inbox(service, platform), platform, clock)
        self.questions = QueueWorker(self.store.questions, Thinker(self.store, service), platform, clock)
        self.outbox = QueueWorker(
            self.store.outbox, Outbox(service, self.chats, pacing=pacing), platform, clock
        )

    async def run(self, *jobs: Job) -> None:
        """Work until one of the jobs ends or it is cancelled, and then finish the work in hand."""
        working = asyncio.ensure_future(
            until_one_ends(self.inbox.run(), self.shared.run(), self.questions.run(), self.outbox.run())
        )
        try:
            await until_one_ends(asyncio.shield(working), *jobs)
        finally:
            with suppress(TimeoutError):
                async with asyncio.timeout(GRACE):
                    await self.inbox.stop()
                    await self.shared.stop()
                    await self.outbox.stop()
                    await self.questions.stop()
            await end([working])


class PageServer:
    """The board in a browser, for all the chat services of this process."""

    def __init__(self, settings: Settings, redis: Connection, stack: AsyncExitStack) -> None:
        self._settings, self._redis, self._stack = settings, redis, stack
        self._services: list[Service] = []
        self._chats: list[Chats] = []
        self._site: Site | None = None
        self.application: Starlette | None = None

    def add(self, bot: Bot) -> None:
        bot.chats.site = self._site
        self._services.append(bot.service)
        self._chats.append(bot.chats)

    async def open(self, address: Address) -> None:
        """Serve it until the stack closes, unless it is being served already."""
        if self._site:
            return
        from chatbot.site.application import Pages
        from chatbot.support import http

        settings, listening = self._settings, http.listen(*address)
        self._site = (address.port and settings.site) or Site(Address(*listening.getsockname()[:2]).url)
        token = settings.telegram_token.get_secret_value().strip() if settings.telegram_token else None
        pages = Pages(self._redis, self._services, token, pacing=settings.pacing)
        self.application = pages.application(self._site)
        await self._stack.enter_async_context(http.serving(self.application, listening))
        await self._stack.enter_async_context(pages.changes.listening())
        for chats in self._chats:
            chats.site = self._site


async def serve(settings: Settings) -> None:
    if settings.port_clash:  # If the bot gets the port, Telegram still works, so this does not stop it.
        log.error("%s", settings.port_clash)
    async with redis_of(settings) as (redis, keep_alive), AsyncExitStack() as stack:
        wanted = {
            "telegram": settings.telegram_token and _telegram,
            "signal": settings.signal_url and _signal,
        }
        services = {name: start for name, start in wanted.items() if start}
        if settings.monitor_listen:
            from chatbot.hosting import monitor
            from chatbot.support import http

            stores = [Store(redis, name, time.time) for name in services]
            await stack.enter_async_context(
                http.serving(monitor.application(stores), http.listen(*settings.monitor_listen))
            )
        await waiting_out(partial(open_store, redis))
        page = PageServer(settings, redis, stack)
        if settings.web_listen:
            await page.open(settings.web_listen)
        serving = _side_by_side([start(settings, redis, page) for start in services.values()])
        await until_one_ends(serving, keep_alive(), patience=GRACE + 10)


def _partner(settings: Settings) -> Partner:
    model = settings.language_model()
    return AssistedPartner(model) if model else OfflinePartner()


# Front ends are imported when they are used, so that each starts without the others' libraries.


async def _telegram(settings: Settings, redis: Connection, page: PageServer) -> None:
    from chatbot.chat.telegram.platform import Telegram, Webhook

    assert settings.telegram_token is not None
    telegram = Telegram(settings.telegram_token.get_secret_value(), settings.telegram_api_url)
    secret = settings.webhook_secret.get_secret_value() if settings.webhook_secret else ""
    hook = Webhook(settings.webhook_url, secret) if settings.webhook_url else None
    bot = Bot(redis, telegram, time.time, SystemRandom(), pacing=settings.pacing, partner=_partner(settings))
    page.add(bot)
    async with AsyncExitStack() as stack:
        stack.push_async_callback(telegram.close)
        await waiting_out(telegram.check)
        if hook:
            from chatbot.chat.telegram import webhook
            from chatbot.support import http

            application = webhook.application(hook.secret, partial(telegram.take, bot.store.accept))
            if page.application and settings.web_listen == settings.webhook_listen:
                page.application.router.routes.extend(application.routes)
            else:
                await stack.enter_async_context(
                    http.serving(application, http.listen(*settings.webhook_listen))
                )
        await waiting_out(
            partial(telegram.open, hook)
        )  # Telegram delivers at once, so the bot listens first.
        log.info(ON_TELEGRAM, {"bot": telegram.username}, extra={"service": telegram.name})
        await bot.run(
            Intake(bot.store, partial(telegram.watch_webhook, hook) if hook else telegram.hear).run()
        )


async def _signal(settings: Settings, redis: Connection, page: PageServer) -> None:
    from chatbot.chat.signal.platform import Signal

    assert settings.signal_url is not None
    assert settings.signal_account is not None
    platform = Signal(settings.signal_url, settings.signal_account, time.time)
    bot = Bot(redis, platform, time.time, SystemRandom(), pacing=settings.pacing, partner=_partner(settings))
    page.add(bot)
    try:
        await waiting_out(platform.check)
        log.info(ON_SIGNAL, extra={"service": platform.name})
        receiver = platform.receiver
        await bot.run(Intake(bot.store, partial(receiver.hear, bot.store), receiver.is_behind).run())
    finally:
        await platform.close()


async def play(settings: Settings) -> None:
    from chatbot.chat.terminal.platform import Terminal
    from chatbot.chat.terminal.session import Session

    terminal = Terminal()
    async with redis_of(settings) as (redis, keep_alive), AsyncExitStack() as stack:
        await waiting_out(partial(open_store, redis))
        bot = Bot(redis, terminal, time.time, SystemRandom(), pacing=False, partner=_partner(settings))
        intake = Intake(bot.store, terminal.hear)
        try:
            async with asyncio.timeout(LEASE + 1):
                await intake.take_lease()
        except TimeoutError:
            raise CannotStart(
                "Another `codenames-bot play` has this store open. Close that one first."
            ) from None
        page = PageServer(settings, redis, stack)
        page.add(bot)
        if settings.web_listen:
            with suppress(CannotStart):  # A server beside it has the address. Then /app takes a free port.
                await page.open(settings.web_listen)
        session = Session(terminal, bot.store, waiting_out, partial(page.open, Address("127.0.0.1", 0)))
        await bot.run(session.run(), intake.run(), keep_alive())


def run(main: Job) -> None:
    """Run a job until it ends, or the host stops it."""

    async def stoppable() -> None:
        task = asyncio.ensure_future(main)
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            asyncio.get_running_loop().add_signal_handler(number, task.cancel)
        with suppress(asyncio.CancelledError):
            await task

    asyncio.run(stoppable())


async def _side_by_side(services: list[Job]) -> None:
    """Run the chat services side by side.

    One that cannot go on, as with a revoked token, stops the bot only if it is the last.
    """
    running = {asyncio.ensure_future(service) for service in services}
    try:
        while running:
            ended, running = await asyncio.wait(running, return_when=asyncio.FIRST_COMPLETED)
            for task in ended:
                if not (running and isinstance(task.exception(), CannotStart)):
                    task.result()
                log.error("%s", task.exception())
    finally:
        await end(running, GRACE + 5)
