"""What finding a stranger costs, with few and with many waiting."""

from statistics import median

from chatbot.store import keyspace
from chatbot.store.contacts import Contacts, Search
from chatbot.store.homes import Person
from engine.variant import Mode
from tests.benchmarks.speed.scale import timed

SIZES = (100, 100_000)
MATCHES, BATCH = 60, 1000


async def put_in_line(stage, numbers):
    """They are guests, and would have matched each other if they had come one by one."""
    work = stage.store.work()
    for number in numbers:
        id_ = f"waiting{number}"
        work.put(Person(id=id_, name="Guest", zone=f"UTC+{number % 12:02}:00"))
        work.put(Contacts(id=id_, name=f"Player {number}"))
        work.put(Search(id=id_, mode=Mode.COOP, pack="en", since=stage.now, ready_at=stage.now))
        work.lineup(keyspace.searches(Mode.COOP, "en")).put(id_, stage.now)
    await work.write_unchecked()


async def matches(stage):
    """`/find` until its commit, with the deal. Whoever is matched is replaced in the line."""
    found, made, waiting = [], 0, 0
    for size in SIZES:
        times = []
        for number in range(MATCHES):
            while waiting < size:
                more = min(BATCH, size - waiting)
                await put_in_line(stage, range(made, made + more))
                made, waiting = made + more, waiting + more
            stage.player(f"Ada {size} {number}").type("/find coop as Ada")
            await stage.hear()
            times.append((await timed(stage, stage.bot.inbox.drain))[0])
            assert "I found you a partner" in (await stage.settle()).text
            waiting -= 1
        found.append(f"{1000 * median(times):.1f} ms with {size} waiting")
    return "; ".join(found)
