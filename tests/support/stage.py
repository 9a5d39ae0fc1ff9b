"""The real bot on a real Redis and the loopback server, with a clock that the test turns."""

from datetime import UTC, datetime
from math import inf
from random import Random

from chatbot.app import Bot
from chatbot.chat.telegram.platform import Telegram
from chatbot.store import keyspace
from chatbot.store.homes import Person
from chatbot.store.records import Alias
from chatbot.store.tables import Table
from engine.packs import BUILT_IN
from tests.support.people import Player, new_group
from tests.support.telegram_server import TOKEN

MINUTE, HOUR, DAY = 60, 3600, 86400
FIRST_SCORES = """
local found = {}
for _, name in ipairs(KEYS) do
  found[#found + 1] = redis.call('ZRANGE', name, 0, 0, 'WITHSCORES')[2]
end
return found
"""


async def soonest(redis, names):
    """The lowest score in these sorted sets of times."""
    return min(map(float, await redis.call("EVAL", FIRST_SCORES, len(names), *names)), default=inf)


class RedStarts(Random):
    def choice(self, options):
        return options[0]


class Shows(list):
    """What the bot showed in answer to something."""

    def to(self, chat):
        return Shows(shown for shown in self if shown.chat == chat.id)

    @property
    def sent(self):
        return Shows(shown for shown in self if shown.kind == "send")

    @property
    def reminders(self):
        return Shows(shown for shown in self.sent if "⏰" in shown.text)

    @property
    def text(self):
        return "\n".join(shown.text for shown in self).replace("\u2060", "")

    @property
    def notified(self):
        """The ids of those who were mentioned, or whose private chat rang."""
        loud = [shown for shown in self.sent if not shown.silent]
        return {id_ for shown in self.sent for id_ in shown.mentions} | {s.chat for s in loud if s.chat > 0}


class Stage:
    def __init__(self, redis, server):
        self.redis, self.server, self.random = redis, server, RedStarts(1)
        self.now = datetime(2026, 3, 10, 12, tzinfo=UTC).timestamp()
        self.expects_errors, self.platform = False, None
        self.packs, self.partner, self.contact = BUILT_IN, None, None
        server.clock = self.clock

    def clock(self):
        return self.now

    async def start(self, *, pacing=False):
        """Also a restart: nothing is kept but Redis."""
        if self.platform:
            await self.platform.close()
        self.platform = await self.open()
        self.bot = self.another_worker(pacing=pacing)
        self.store = self.bot.store

    async def open(self):
        telegram = Telegram(TOKEN, self.server.url)
        await telegram.check()  # Opening it would also send the menus, which takes longer than most tests.
        return telegram

    def another_worker(self, *, pacing=False):
        return Bot(
            self.redis,
            self.platform,
            self.clock,
            self.random,
            pacing=pacing,
            packs=self.packs,
            partner=self.partner,
            contact=self.contact,
        )

    def player(self, name, language="en"):
        return Player(self.server, name, self.settle, language)

    def group(self, admin=None, **more):
        return new_group(self.server, admin, **more)

    def called(self, shown):
        return shown.notified

    async def hear(self):
        await self.platform.poll(self.store.accept, False)

    async def settle(self):
        since = len(self.server.shown)
        await self.hear()
        while (
            await self.bot.inbox.drain()
            | await self.bot.shared.drain()
            | await self.bot.pushes.drain()
            | await self.bot.questions.drain()
            | await self.bot.outbox.drain()
        ):
            pass
        return Shows(self.server.shown[since:])

    async def wait(self, seconds):
        """Time passes with the bot running: the clock stops at every alarm and every pause's end."""
        since, end = len(self.server.shown), self.now + seconds
        timed = (
            keyspace.alarms(self.store.frontend),
            keyspace.alarms(keyspace.SHARED),
            keyspace.delayed(self.store.frontend),
            f"{self.store.shared.name}:held",
            f"{self.store.pushes.name}:held",
            f"{self.store.inbox.name}:held",
            f"{self.store.questions.name}:held",
            f"{self.store.outbox.name}:held",
        )
        while True:
            self.now = max(self.now, min(await soonest(self.redis, timed), end))
            await self.redis.call("HSET", keyspace.uptime(self.store.frontend), "beat", self.now)
            rang = await self.store.sweep()
            await self.settle()
            if self.now == end and not rang:
                return Shows(self.server.shown[since:])

    async def go_down(self, seconds):
        """Time passes with the bot stopped."""
        await self.wait(0)
        self.now += seconds
        await self.start()
        shown = await self.settle()
        await self.store.heartbeat()
        return Shows(shown + await self.wait(0))

    async def tables(self):
        names = await self.redis.call("KEYS", keyspace.record("table", "*"))
        return list(map(Table.read, await self.redis.call("MGET", *names))) if names else []

    async def person(self, player):
        work = self.store.work()
        return await work.load(
            Person,
            (
                await work.load(
                    Alias, f"{self.store.frontend}:person:{str(player.id).removeprefix('private:')}"
                )
            ).target,
        )

    async def focus_of(self, player):
        return await self.store.work().load(Table, (await self.person(player)).focus.table)
