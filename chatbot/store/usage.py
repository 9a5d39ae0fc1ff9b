"""How much is played, for `/metrics`: the number of players, and of games by mode.

Players are counted by linear counting. A hash puts each in one of `BUCKETS` buckets, and a sorted set has the
hour of each bucket's last move. So it holds no id, needs no expiry, and has a fixed largest size.
"""

import math
from hashlib import sha256
from itertools import product
from typing import Literal, get_args

from chatbot.store import keyspace
from chatbot.store.connection import Connection
from engine.variant import Mode

BUCKETS = 2**16
HOURS = {"day": 24, "week": 7 * 24}
Stage = Literal["begun", "finished", "abandoned"]


class Usage:
    """The counts of the whole store. Changes wait in `writes`, so they count only if their commit does."""

    def __init__(self, redis: Connection, writes: list[list[str]], now: float) -> None:
        self._redis, self._writes, self._hour = redis, writes, int(now // 3600)

    def count_player(self, player: str) -> None:
        bucket = int(sha256(player.encode()).hexdigest(), 16) % BUCKETS
        self._writes.append(["ZADD", keyspace.PLAYERS, str(self._hour), str(bucket)])

    def count_game(self, mode: Mode, stage: Stage) -> None:
        self._writes.append(["HINCRBY", keyspace.GAMES, f"{mode}:{stage}", "1"])

    async def players(self, period: str) -> int:
        """Return how many people have moved in the last day or week, allowing for shared buckets."""
        used = await self._redis.call("ZCOUNT", keyspace.PLAYERS, f"({self._hour - HOURS[period]}", "+inf")
        return round(BUCKETS * math.log(BUCKETS / max(BUCKETS - used, 1)))

    async def games(self) -> dict[tuple[str, str], int]:
        """Return how many games of each mode have reached each stage."""
        kinds = list(product(Mode, get_args(Stage)))
        counts = await self._redis.call("HMGET", keyspace.GAMES, *map(":".join, kinds))
        return {kind: int(count or 0) for kind, count in zip(kinds, counts, strict=True)}
