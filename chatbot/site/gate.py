"""Who is asking, and whether they may: sign-ins, the limits of each address, and the rules for guests."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from ipaddress import ip_address, ip_network
from typing import TypeVar

from pydantic import ValidationError
from starlette.requests import ClientDisconnect, Request

from chatbot.messages.platform import Outage, Pace
from chatbot.messages.site import Guests, Site
from chatbot.parsing.codes import as_code
from chatbot.site import limits
from chatbot.site.visitors import TurnedAway, Visitor, visitor_of
from chatbot.store import keyspace
from chatbot.store.connection import Connection
from chatbot.store.records import Invitation, StoredResult, WrongCodes
from chatbot.store.store import Store
from chatbot.store.tables import Table
from chatbot.usecases.context import Context
from chatbot.workers.service import Service
from engine.frozen import Frozen

B = TypeVar("B", bound=Frozen)


@dataclass
class Gate:
    """What every route asks first. `services` are those of the workers that run in this process."""

    redis: Connection
    services: Sequence[Service]
    site: Site
    token: str | None  # The Telegram bot's, which signs launches of the Mini App.
    pacing: bool

    @property
    def store(self) -> Store:
        return Store(self.redis, keyspace.SHARED, self._service.store.clock)

    def context(self, reader: str | None = None) -> Context:
        """Return a context for reading. It fetches at once all that was last read for `reader`."""
        return self._service.looking(reader)

    async def visitor(self, request: Request, context: Context) -> Visitor | None:
        return await visitor_of(request, context.work, self.token, context.now)

    async def count(self, request: Request, context: Context) -> Visitor | None:
        """Return who is asking, and count the request against them.

        An unknown one counts against its address.
        """
        visitor = None
        try:
            visitor = await self.visitor(request, context)
        finally:
            pace, who = (
                (limits.REQUESTS, visitor.person.id)
                if visitor
                else (limits.UNKNOWN_REQUESTS, address_of(request))
            )
            await self.pace(pace, who, "page-slow-down")
        return visitor

    async def admit(self, request: Request) -> tuple[Visitor, Context]:
        """Count a request, and turn it away unless it comes from a known person."""
        context = self.context()
        if (visitor := await self.count(request, context)) is None:
            raise TurnedAway(401, "page-no-link")
        return visitor, context

    async def pace(self, pace: Pace, who: str, refusal: str) -> None:
        if self.pacing and await self.store.pace([pace._replace(name=f"{pace.name}:{who}")]):
            raise TurnedAway(429, refusal)

    async def invitation(self, request: Request, context: Context, code: str) -> Invitation | None:
        """Look a code up. After too many wrong ones from an address, every code from there is turned away."""
        work, id_ = self.store.work(), address_of(request)
        misses = await work.load(WrongCodes, id_) or work.add(WrongCodes(id=id_))
        if len(misses.digests) >= limits.WRONG_CODES:
            raise TurnedAway(429, "page-wrong-codes")
        invitation = await context.work.load(Invitation, digest := Invitation.id_of(as_code(code)))
        if invitation is None and digest not in misses.digests:
            misses.digests.append(digest)
            await work.write_unchecked()
        return invitation

    async def lets_in(self, request: Request, context: Context, code: str, shared: str) -> bool:
        """Whether a newcomer may become a guest.

        They may bring a live table's code, or a shared daily's id.
        """
        if self.site.guests is not Guests.INVITED:
            return self.site.guests is Guests.OPEN
        if code:
            invitation = await self.invitation(request, context, code)
            table = await context.work.load(Table, invitation.table) if invitation else None
            return bool(table and table.live)
        stored = await context.work.load(StoredResult, shared[:32] or None)
        return bool(stored and stored.result.solo and stored.result.solo.day)

    @property
    def _service(self) -> Service:
        if not self.services:
            raise Outage("The bot is starting")
        return self.services[0]


def address_of(request: Request) -> str:
    """Return a hash of the network address that a request is from. An IPv6 network counts as one address.

    A caller on a private address is taken for the host's proxy, which adds the real one to X-Forwarded-For.
    """
    address = ip_address(request.client.host if request.client else "127.0.0.1")
    if address.is_private:
        with suppress(ValueError):
            address = ip_address(
                ",".join(request.headers.getlist("X-Forwarded-For")).rpartition(",")[2].strip()
            )
    address = getattr(address, "ipv4_mapped", None) or address
    network = ip_network(f"{address.exploded}/64", strict=False) if address.version == 6 else address
    return sha256(str(network).encode()).hexdigest()[:20]


async def bytes_of(request: Request, most: int, seconds: float, too_large: str = "page-too-large") -> bytes:
    body = bytearray()
    try:
        async with asyncio.timeout(seconds):
            async for chunk in request.stream():
                body += chunk
                if len(body) > most:
                    raise TurnedAway(413, too_large)
    except (ClientDisconnect, TimeoutError):
        raise TurnedAway(400, "page-unreadable") from None
    return bytes(body)


async def body_of(request: Request, kind: type[B]) -> B:
    try:
        return kind.model_validate_json(await bytes_of(request, limits.LARGEST_BODY, limits.SLOWEST_BODY))
    except ValidationError:
        raise TurnedAway(400, "page-unreadable") from None
