"""`codenames-bot rebuild`: recompute every leaderboard from the results, while no bot is running."""

from chatbot.messages.platform import CannotStart
from chatbot.store import keyspace
from chatbot.store.connection import Connection
from chatbot.store.homes import Person
from chatbot.store.queues import LEASE
from chatbot.store.records import Ledger, StoredResult
from chatbot.store.remaking import ledgers_of
from chatbot.store.upgrade import open_store
from chatbot.store.work import Work


async def rebuild(redis: Connection, now: float) -> int:
    """Make the ledgers and rankings again from the results, and return how many results it entered."""
    async for name in redis.scan(keyspace.intake("*")):
        if now < float(await redis.call("HGET", name, "ends")) < now + 2 * LEASE:
            raise CannotStart("A bot is running on this store. Stop it first.")
    await open_store(redis)
    await _require_every_result(redis)
    every_ledger = keyspace.record(Ledger.kind, "*")
    for pattern in (every_ledger, keyspace.aside(every_ledger), keyspace.ranking("*", "*")):
        async for name in redis.scan(pattern):
            await redis.call("DEL", name)
    owners = {name.removeprefix(keyspace.results("")) async for name in redis.scan(keyspace.results("*"))}
    return sum([await _rebuild(Work(redis, "", now), owner, now) for owner in owners])


async def _require_every_result(redis: Connection) -> None:
    """Refuse to start if a result is unreadable, since rebuilding would drop it from the leaderboards."""
    every_result = keyspace.record(StoredResult.kind, "*")
    unreadable = [name async for name in redis.scan(keyspace.aside(every_result))]
    async for name in redis.scan(every_result):
        try:
            StoredResult.read(await redis.call("GET", name))
        except ValueError:
            unreadable.append(name)
    if unreadable:
        raise CannotStart(f"The result {unreadable[0]} cannot be read. Mend it or delete it first.")


async def _rebuild(work: Work, owner: str, now: float) -> int:
    results = [stored.result for stored in await work.results(owner) if stored.owner == owner]
    ledgers = {ledger.period: work.add(ledger) for ledger in ledgers_of(owner, results, now)}
    person = await work.load(Person, owner)
    for name, ledger in ledgers.items() if person and person.public_name else ():
        for league, merit in ledger.global_merits.items():
            work.ranking(league, name).put(owner, merit)
    await work.write_unchecked()
    return len(results)
