"""The only connection to Redis. Every way in which Redis can be away becomes an `Outage`.

What only its host can mend, such as a missing permission, becomes a `CannotStart`.
"""

import asyncio
import json
from collections.abc import AsyncGenerator, AsyncIterator, Iterable, Iterator, Sequence
from contextlib import aclosing, contextmanager, suppress
from importlib.resources import files
from typing import Any
from urllib.parse import unquote, urlsplit

from redis import exceptions
from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.asyncio.sentinel import Sentinel
from redis.backoff import NoBackoff

from chatbot.messages.platform import CannotStart, Outage
from chatbot.store import keyspace, permissions
from chatbot.store.migrations import current_format

SENTINEL = "redis+sentinel://"
_AWAY = (
    exceptions.ConnectionError,
    exceptions.TimeoutError,
    exceptions.ReadOnlyError,
    exceptions.MasterDownError,
    OSError,
)
# These scripts run on a full Redis too, since that is when a host needs a backup to move with.
_EVEN_WHEN_FULL = ("journal", "export", "restoring", "permissions")
RESTORING = "RESTORING"  # The format marker starts with this until a restore has ended.
_UNFINISHED = "A restore of this store has not ended. If it was cut off, run `codenames-bot restore` again"
# Every script but a restore's own starts with this, so a bot that is running leaves such a store alone.
_UNLESS_RESTORING = (
    f"if string.find(redis.call('GET', '{keyspace.FORMAT}') or '', '^{RESTORING}') then "
    f"return redis.error_reply('{RESTORING} now') end\n"
)
_AWAY_CODES = ("MISCONF", "BUSY", "NOREPLICAS")
_OF_A_CLUSTER = (exceptions.ClusterCrossSlotError, exceptions.ClusterDownError, exceptions.AskError)


class HalfRestored(CannotStart):
    """The error for a store that a restore is filling, or was when it was cut off."""


class Connection:
    def __init__(self, url: str) -> None:
        try:
            self._redis = _through_sentinel(url) if url.startswith(SENTINEL) else _directly(url)
        except ValueError:
            raise CannotStart(
                "CODENAMES_REDIS_URL must look like redis://host:6379/0, unix:///path or "
                f"{SENTINEL}host:26379,host:26379/name."
            ) from None
        folder = files(__package__) / "scripts"
        shared = (folder / "queue.lua").read_text("utf-8")
        self._scripts = {}
        for script in folder.iterdir():
            name = script.name.removesuffix(".lua")
            # This line makes a full or read-only Redis refuse a script before it starts.
            start = "#!lua flags=allow-oom\n" if name in _EVEN_WHEN_FULL else "#!lua\n"
            start += "" if name in ("restore", "restoring") else _UNLESS_RESTORING
            self._scripts[name] = self._redis.register_script(start + shared + script.read_text("utf-8"))

    async def check(self, *, writable: bool = True) -> None:
        """Refuse a store that this release cannot use. It leaves the format of an older one as it is."""
        try:
            stored = await self._format(writable=writable)
        except exceptions.ResponseError as error:
            if "syntax" in str(error):
                raise CannotStart("The bot needs Redis 7.0 or newer.") from None
            raise CannotStart("Redis refuses the database or the user in CODENAMES_REDIS_URL.") from None
        _refuse_unusable(stored)

    async def adopt(self) -> None:
        """Check the store, and mark it with this release's format. Older releases refuse it from then on."""
        await self.check()
        await self.require_permissions()
        _refuse_unusable(
            await self.run(
                "format", key=keyspace.FORMAT, upgrading=keyspace.UPGRADING, format=current_format()
            )
        )

    async def require_permissions(self, *, with_upkeep: bool = False) -> None:
        """Raise `CannotStart` unless the bot may do all that it will. It changes nothing.

        Redis would refuse a script half-way, and keep what that had written.
        """
        needs = permissions.needs(with_upkeep=with_upkeep)
        if refused := await self.run("permissions", commands=[need.command for need in needs]):
            raise CannotStart(permissions.complaint([needs[place - 1] for place in refused]))
        await self.call("PUBLISH", permissions.PROBE, "")
        async with aclosing(self.messages(permissions.PROBE)) as subscription:
            await anext(subscription)
        await self.call("MGET", keyspace.FORMAT, keyspace.JOURNAL)  # A cluster keeps these two apart.

    async def require_own_format(self) -> None:
        """Raise `Outage` if a newer release has started on this store: what it wrote is not damaged."""
        try:
            await self.check(writable=False)
        except CannotStart as newer:
            raise Outage(str(newer).rstrip("."), 5) from None

    async def _format(self, *, writable: bool) -> Any:
        command = (
            ("SET", keyspace.FORMAT, current_format(), "NX", "GET") if writable else ("GET", keyspace.FORMAT)
        )
        with _outages():
            while True:
                try:
                    return await self._redis.execute_command(*command, get=True)  # type: ignore[no-untyped-call]
                except exceptions.BusyLoadingError:  # It has just been started, and is reading its files.
                    await asyncio.sleep(0.02)
                except exceptions.AuthenticationError:
                    raise CannotStart("Redis refused the password in CODENAMES_REDIS_URL.") from None

    async def call(self, *command: str | float) -> Any:
        with _outages():
            return await self._redis.execute_command(*command)  # type: ignore[no-untyped-call]

    async def transact(self, commands: Iterable[Sequence[str]]) -> None:
        """Run all of the commands, or none."""
        with _outages():
            async with self._redis.pipeline(transaction=True) as pipeline:
                for command in commands:
                    pipeline.execute_command(*command)
                await pipeline.execute()

    async def compact(self) -> None:
        """Have Redis rewrite its file, which until then holds old values, also of forgotten people."""
        with suppress(Outage, exceptions.ResponseError):
            await self.call("BGREWRITEAOF")

    async def settings(self, *names: str) -> dict[str, str] | None:
        """Return these settings of the server, or None if it hides them, as hosted ones often do."""
        with _outages(), suppress(exceptions.ResponseError):
            return {str(name): str(value) for name, value in (await self._redis.config_get(*names)).items()}
        return None

    async def run(self, script: str, *raw: bytes, **given: object) -> Any:
        with _outages():
            return await self._scripts[script](args=[json.dumps(given), *raw])

    async def scan(self, pattern: str) -> AsyncIterator[str]:
        with _outages():
            async for name in self._redis.scan_iter(pattern, 1000):
                yield name.decode()

    async def messages(self, channel: str) -> AsyncGenerator[str | None]:
        """Yield None once the subscription holds, and then what is published."""
        with _outages():
            async with self._redis.pubsub() as subscription:
                await subscription.subscribe(channel)
                while True:
                    if message := await subscription.get_message(timeout=2):
                        yield message["data"].decode() if message["type"] == "message" else None

    async def close(self) -> None:
        await self._redis.aclose()


def _refuse_unusable(marker: bytes | None) -> None:
    if marker and marker.startswith(RESTORING.encode()):
        raise HalfRestored(f"{_UNFINISHED}.")
    if marker and int(marker) > current_format():
        raise CannotStart("This store was written by a newer version of the bot. Upgrade the bot.")


def _never() -> Retry:
    """Return a policy of no retries.

    The library's retries would run a script twice. Our callers know what is safe to repeat.
    """
    return Retry(NoBackoff(), 0)


def _directly(url: str) -> Redis:
    return Redis.from_pool(BlockingConnectionPool.from_url(url, max_connections=32, retry=_never()))


def _through_sentinel(url: str) -> Redis:
    """Return a client that finds its server through Sentinel.

    A password in the URL is both the sentinels' and the servers'.
    """
    parts = urlsplit(url)
    hosts = (urlsplit(f"//{host}") for host in parts.netloc.rpartition("@")[2].split(","))
    addresses = [(host.hostname or "", host.port or 26379) for host in hosts]
    name, _, database = parts.path.strip("/").partition("/")
    if not name or not all(host for host, _ in addresses):
        raise ValueError("a host or the name is missing")
    login: dict[str, Any] = {
        "username": unquote(parts.username or "") or None,
        "password": unquote(parts.password or "") or None,
    }
    asking = {**login, "socket_timeout": 1, "socket_connect_timeout": 1, "retry": _never()}
    sentinel = Sentinel(addresses, sentinel_kwargs=asking)
    # This pool cannot wait for a free connection, so it has more than the workers can use at once.
    master: Redis = sentinel.master_for(
        name, db=int(database or 0), max_connections=256, retry=_never(), **login
    )
    return master


@contextmanager
def _outages() -> Iterator[None]:
    try:
        yield
    except exceptions.OutOfMemoryError:
        raise Outage("Redis is full: raise its maxmemory") from None
    except _AWAY as error:
        raise Outage(f"Redis is away ({type(error).__name__})") from None
    except exceptions.ResponseError as error:
        if isinstance(error, _OF_A_CLUSTER) or "in cluster mode" in str(error):
            raise CannotStart("This Redis is a cluster. The bot needs one server, or Sentinel.") from None
        if need := permissions.need_in(str(error)):
            raise CannotStart(permissions.complaint([need])) from None
        code = str(error).partition(" ")[0]
        if code == RESTORING:
            raise Outage(_UNFINISHED) from None
        if code not in _AWAY_CODES:
            raise
        raise Outage(f"Redis cannot write ({code})") from None
