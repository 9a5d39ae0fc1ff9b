"""The only place that wires the parts together."""

import asyncio
import logging
import signal
import time
from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack, suppress
from functools import partial
from random import Random, SystemRandom
from typing import TYPE_CHECKING, Any

from chatbot.chat.delivery.outbox import Outbox
from chatbot.chat.front_end import Chats
from chatbot.chat.telegram.links import link_to
from chatbot.hosting.redis_server import redis_of
from chatbot.hosting.settings import Address, Settings
from chatbot.messages.platform import Accept, CannotStart, Clock, Platform
from chatbot.messages.site import Site
from chatbot.partners.assisted import AssistedPartner
from chatbot.partners.offline import OfflinePartner
from chatbot.partners.partner import Partner
from chatbot.site.front_end import SiteFrontEnd
from chatbot.site.pusher import Pusher, make_push_key
from chatbot.store import keyspace
from chatbot.store.connection import Connection
from chatbot.store.queues import LEASE
from chatbot.store.records import Stored
from chatbot.store.store import Store
from chatbot.store.upgrade import open_store
from chatbot.support.tuning import warm_up
from chatbot.workers.inbox import Inbox
from chatbot.workers.intake import Intake
from chatbot.workers.loop import QueueWorker
from chatbot.workers.outages import waiting_out
from chatbot.workers.service import Service
from chatbot.workers.tasks import end, until_one_ends
from chatbot.workers.thinker import Thinker
from engine.frozen import Frozen
from engine.packs import BUILT_IN, Packs

if TYPE_CHECKING:
    from starlette.applications import Starlette

GRACE = 10  # Seconds for the work in hand, once the host says stop.
ON_TELEGRAM = (
    "Serving as @%(bot)s. Next, open https://t.me/%(bot)s and press Start. "
    "There you can play at once, or add the bot to a group."
)
GROUP_LINKS = {"telegram": link_to}
ON_THE_SITE = "Codenames is at %s. Open that in a browser to play. Ctrl+C stops it."
ON_SIGNAL = "Serving on Signal. Next, send /start to the bot's number, or add it to a group and send /new."

log = logging.getLogger(__name__)
Job = Coroutine[Any, Any, object]


class Workers:
    """The workers that every process has.

    They serve the site's moves, the shared alarms, the AI and Web Push.
    """

    def __init__(
        self,
        store: Store,
        chats: Chats,
        random: Random,
        packs: Packs,
        partner: Partner | None,
        contact: str | None,
    ) -> None:
        self.store, self.chats, self.pusher = store, chats, Pusher(store, lambda: chats.site)
        self.service = Service(
            store, random, packs, partner or OfflinePartner(), [chats, SiteFrontEnd()], contact
        )
        upstream = chats.platform or self.pusher
        self.shared = QueueWorker(store.shared, Inbox(self.service), upstream, store.clock)
        self.questions = QueueWorker(store.questions, Thinker(store, self.service), upstream, store.clock)
        self.pushes = QueueWorker(store.pushes, self.pusher, self.pusher, store.clock)
        self.all = [self.shared, self.pushes, self.questions]  # In the order in which they stop.

    async def run(self, *jobs: Job) -> None:
        """Work until one of the jobs ends or it is cancelled, and then finish the work in hand."""
        working = asyncio.ensure_future(until_one_ends(*(worker.run() for worker in self.all)))
        try:
            await until_one_ends(asyncio.shield(working), *jobs)
        finally:
            with suppress(TimeoutError):
                async with asyncio.timeout(GRACE):
                    for worker in self.all:
                        await worker.stop()
            await end([working])


class Bot(Workers):
    """The workers of a process that also serves one chat service."""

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
        contact: str | None = None,
    ) -> None:
        store = Store(redis, platform.name, clock, pacing=pacing)
        super().__init__(store, Chats(platform, GROUP_LINKS), random, packs, partner, contact)
        self.inbox = QueueWorker(store.inbox, Inbox(self.service, platform), platform, clock)
        self.outbox = QueueWorker(
            store.outbox, Outbox(self.service, self.chats, platform, pacing=pacing), platform, clock
        )
        self.all = [self.inbox, self.outbox, *self.all]


class SiteServer:
    """The site, for all the workers of this process."""

    def __init__(self, settings: Settings, redis: Connection, stack: AsyncExitStack) -> None:
        self._settings, self._redis, self._stack = settings, redis, stack
        self._services: list[Service] = []
        self._chats: list[Chats] = []
        self._site: Site | None = None
        self.application: Starlette | None = None

    def add(self, bot: Workers) -> None:
        bot.chats.site = self._site
        self._services.append(bot.service)
        self._chats.append(bot.chats)

    def announce(self) -> None:
        if self._site:
            print(ON_THE_SITE % self._site.url, flush=True)

    async def open(self, address: Address) -> None:
        """Serve it until the stack closes, unless it is being served already."""
        if self._site:
            return
        from chatbot.site.application import application
        from chatbot.site.changes import Changes
        from chatbot.site.gate import Gate
        from chatbot.support import http

        settings, listening = self._settings, http.listen(*address)
        self._site = (address.port and settings.site) or Site(
            Address(*listening.getsockname()[:2]).url, settings.guest_policy
        )
        await waiting_out(partial(make_push_key, self._redis))
        token = settings.telegram_token.get_secret_value().strip() if settings.telegram_token else None
        changes = Changes(self._redis)
        self.application = application(
            Gate(self._redis, self._services, self._site, token, settings.pacing), changes
        )
        await self._stack.enter_async_context(http.serving(self.application, listening))
        await self._stack.enter_async_context(changes.listening())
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
        services = {name: start for name, start in wanted.items() if start} or {keyspace.SHARED: _site_alone}
        if settings.monitor_listen:
            from chatbot.hosting import monitor
            from chatbot.support import http

            stores = [Store(redis, name, time.time) for name in services]
            await stack.enter_async_context(
                http.serving(monitor.application(stores), http.listen(*settings.monitor_listen))
            )
        await waiting_out(partial(open_store, redis))
        page = SiteServer(settings, redis, stack)
        if settings.web_listen:
            await page.open(settings.web_listen)
        warm_up(Frozen, Stored)
        serving = _side_by_side([start(settings, redis, page) for start in services.values()])
        await until_one_ends(serving, keep_alive(), patience=GRACE + 10)


def _partner(settings: Settings) -> Partner:
    model = settings.language_model()
    return AssistedPartner(model) if model else OfflinePartner()


def _bot(settings: Settings, redis: Connection, platform: Platform, *, pacing: bool) -> Bot:
    partner, contact = _partner(settings), settings.contact
    return Bot(redis, platform, time.time, SystemRandom(), pacing=pacing, partner=partner, contact=contact)


async def _site_alone(settings: Settings, redis: Connection, page: SiteServer) -> None:
    async def hear_nothing(_: Accept, caught_up: Callable[[], None]) -> None:
        """Stand in for a chat service, since the intake also sweeps the alarms."""
        caught_up()
        await asyncio.Event().wait()

    store = Store(redis, keyspace.SHARED, time.time, pacing=settings.pacing)
    workers = Workers(
        store, Chats(None, GROUP_LINKS), SystemRandom(), BUILT_IN, _partner(settings), settings.contact
    )
    page.add(workers)
    page.announce()
    await workers.run(Intake(store, hear_nothing).run())


# Front ends are imported when they are used, so that each starts without the others' libraries.


async def _telegram(settings: Settings, redis: Connection, page: SiteServer) -> None:
    from chatbot.chat.telegram.platform import Telegram, Webhook

    assert settings.telegram_token is not None
    telegram = Telegram(settings.telegram_token.get_secret_value(), settings.telegram_api_url)
    secret = settings.webhook_secret.get_secret_value() if settings.webhook_secret else ""
    hook = Webhook(settings.webhook_url, secret) if settings.webhook_url else None
    bot = _bot(settings, redis, telegram, pacing=settings.pacing)
    page.add(bot)
    async with AsyncExitStack() as stack:
        stack.push_async_callback(telegram.close)
        await waiting_out(telegram.check)
        if hook:
            from chatbot.chat.telegram import webhook
            from chatbot.support import http

            hooks = webhook.application(hook.secret, partial(telegram.take, bot.store.accept))
            if page.application and settings.web_listen == settings.webhook_listen:
                page.application.router.routes.extend(hooks.routes)
            else:
                await stack.enter_async_context(http.serving(hooks, http.listen(*settings.webhook_listen)))
        # Telegram delivers at once, so the bot listens first.
        await waiting_out(partial(telegram.open, hook))
        log.info(ON_TELEGRAM, {"bot": telegram.username}, extra={"service": telegram.name})
        await bot.run(
            Intake(bot.store, partial(telegram.watch_webhook, hook) if hook else telegram.hear).run()
        )


async def _signal(settings: Settings, redis: Connection, page: SiteServer) -> None:
    from chatbot.chat.signal.platform import Signal

    assert settings.signal_url is not None
    assert settings.signal_account is not None
    platform = Signal(settings.signal_url, settings.signal_account, time.time)
    bot = _bot(settings, redis, platform, pacing=settings.pacing)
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
        bot = _bot(settings, redis, terminal, pacing=False)
        intake = Intake(bot.store, terminal.hear)
        try:
            async with asyncio.timeout(LEASE + 1):
                await intake.take_lease()
        except TimeoutError:
            raise CannotStart(
                "Another `codenames-bot play` has this store open. Close that one first."
            ) from None
        page = SiteServer(settings, redis, stack)
        page.add(bot)
        if settings.web_listen:
            with suppress(CannotStart):  # A server beside it has the address. Then /app takes a free port.
                await page.open(settings.web_listen)
                page.announce()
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
