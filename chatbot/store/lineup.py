"""Ids in the order of a time: those who wait for one kind of game, and the open reports."""

from chatbot.store.connection import Connection


class Lineup:
    """One sorted set. A call costs the same at any size. Changes wait in `writes`."""

    def __init__(self, redis: Connection, writes: list[list[str]], key: str) -> None:
        self._redis, self._writes, self._key = redis, writes, key

    async def between(self, start: float, end: float, most: int) -> list[str]:
        """Return the first ids whose time is in a span."""
        ids = await self._redis.call("ZRANGE", self._key, start, end, "BYSCORE", "LIMIT", 0, most)
        return [id_.decode() for id_ in ids]

    async def count(self, start: float, end: float) -> int:
        return int(await self._redis.call("ZCOUNT", self._key, start, end))

    async def has(self, id_: str) -> bool:
        return await self._redis.call("ZSCORE", self._key, id_) is not None

    def put(self, id_: str, at: float) -> None:
        self._writes.append(["ZADD", self._key, repr(at), id_])

    def drop(self, id_: str) -> None:
        self._writes.append(["ZREM", self._key, id_])
