"""Real workers that stop before each call to Redis or the chat service, until they are told its fate."""

import asyncio
from copy import copy
from enum import StrEnum

from chatbot.app import Bot
from chatbot.messages.platform import Outage
from chatbot.store import keyspace, store

REDIS_CALLS = ("call", "run", "transact")
DELIVERIES = ("send", "edit", "retire")
SERVICE_CALLS = (*DELIVERIES, "answer", "is_admin", "is_up", "members")


class Fate(StrEnum):
    GOES = "goes"
    DIES_BEFORE = "deaths before a call"
    DIES_AFTER = "deaths after a call"
    NO_CONTACT = "calls that never arrived"
    NO_REPLY = "replies that never arrived"
    GLITCH = "errors that quote a key"


class Death(BaseException):
    """Nothing in the bot catches it."""


class Glitch(Exception):
    """A passing error whose words quote a record, as a library's can."""


class Job:
    """One task of a worker. Only the job that is told to go on runs, so nothing depends on real time."""

    def __init__(self, worker, kind, work):
        self.worker, self.kind, self._work = worker, kind, work
        self.next_call, self.answer, self.frozen_until, self.has_glitched = None, None, 0, False
        self.chat, self.arguments = None, ()  # The chat that it has claimed, and what its next call is given.

    @property
    def place(self):
        return self.kind, self.chat

    async def start(self):
        self.worker.running, self._stopped = self, asyncio.Event()
        self._task = asyncio.create_task(self._run())
        await self._until_it_stops()

    async def go_on(self, fate, quote=""):
        self.worker.running, self.answer = self, None
        self._stopped.clear()
        self._fate.set_result((fate, quote))
        await self._until_it_stops()

    async def through_gate(self, name, call, arguments=()):
        assert self.next_call is None, "a job makes two calls at once, so a seed cannot replay it"
        if self.worker.is_dead:
            raise Death
        self.next_call, self._fate = name, asyncio.get_running_loop().create_future()
        self.arguments = arguments
        self._stopped.set()
        fate, quote = await self._fate
        try:
            if fate is Fate.GLITCH:
                raise Glitch(quote)
            if fate not in (Fate.DIES_BEFORE, Fate.NO_CONTACT):
                self.answer = await call()
                if name == "claim" and self.answer[1]:
                    self.chat = self.answer[1][0][0].decode()
        finally:
            self.next_call = None
            self.worker.is_dead |= fate in (Fate.DIES_BEFORE, Fate.DIES_AFTER)
        if self.worker.is_dead:
            raise Death
        if fate is not Fate.GOES:
            raise Outage("the connection broke")
        return self.answer

    async def _run(self):
        try:
            await self._work
        except (Death, Outage):  # The real loops wait an outage out, and so does the simulation.
            pass
        finally:
            self._stopped.set()

    async def _until_it_stops(self):
        await self._stopped.wait()
        if self._task.done():
            self._task.result()


class Gated:
    """The real thing, with a gate before some of its methods."""

    def __init__(self, real, methods, worker):
        self._real, self._methods, self._worker = real, methods, worker

    def __getattr__(self, name):
        real = getattr(self._real, name)
        if name not in self._methods:
            return real

        async def gated(*args, **more):
            label = args[0] if name in ("call", "run") else name
            return await self._worker.running.through_gate(label, lambda: real(*args, **more), args)

        return gated


class Worker:
    """One process. It shares only connections with the one before it."""

    def __init__(self, redis, platform, clock, random, site):
        self.is_dead, self.running = False, None
        store._likely.cache_clear()  # A new process has no guess at which keys a chat will read.
        self.platform = copy(platform)  # One that has never polled, so it knows no offset.
        gated = Gated(self.platform, SERVICE_CALLS, self)
        redis = Gated(redis, REDIS_CALLS, self)
        self._bot = Bot(redis, gated, clock, random, pacing=True)
        self.store, self.site_store = self._bot.store, store.Store(redis, keyspace.SHARED, clock)
        self._site, self._bot.chats.site = site, site.address
        self._bot.pusher.is_allowed, self._bot.pusher._send = lambda _: True, self._push

    async def _push(self, key, to, push):
        """In place of the call to a push service, whose encryption no seed could replay."""
        job = self.running
        return await job.through_gate("push", lambda: self._site.take_push(job, to, push))

    async def sweep(self):
        await self._bot.store.sweep()

    async def serve(self, box):
        """What `drain` does, for one chat."""
        claims, _ = await getattr(self._bot.store, box).claim(1)
        for claim in claims:
            await getattr(self._bot, box)._serve(claim)
