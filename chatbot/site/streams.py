"""A screen's stream of server-sent events: a frame whenever what it shows has changed."""

import asyncio
import json
from collections import Counter
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.types import Receive, Scope, Send

from chatbot.messages.platform import Outage
from chatbot.site import limits, markup
from chatbot.site.addresses import query_of, screen_at
from chatbot.site.changes import Changes
from chatbot.site.gate import Gate, address_of
from chatbot.site.reader import catalogue_for
from chatbot.site.screen import Visit
from chatbot.site.signing_in import renew, with_cookie
from chatbot.site.visitors import COOKIE, TurnedAway, Visitor, browsers_catalogue
from chatbot.usecases.tables.finding import tables_of

# Heartbeats after which a screen is read again unasked, since a sign-in can lapse with no commit.
RECHECK = 20
LONGEST_ADDRESS = 200


class Frame(NamedTuple):
    data: dict[str, object]
    address: str
    watches: Sequence[str]  # The ids of the records whose change can change it.
    is_timed: bool


class Streams:
    """This worker's open streams."""

    def __init__(self, gate: Gate, changes: Changes) -> None:
        self._gate, self._changes, self._open = gate, changes, Counter[str]()
        self._reading = asyncio.Lock()

    async def open(self, request: Request) -> Response:
        """Stream the screen `at` an address.

        With `once`, or if nothing can change it, answer with one frame.
        """
        context = self._gate.context()
        visitor = await self._gate.count(request, context)
        is_renewed = await renew(self._gate, context, visitor)
        response = await self._respond(request, visitor)
        return with_cookie(response, self._gate.site, request.cookies[COOKIE]) if is_renewed else response

    async def _respond(self, request: Request, visitor: Visitor | None) -> Response:
        launched_at = f"game/{visitor.table or ''}" if visitor else ""
        address = request.query_params.get("at", launched_at)[:LONGEST_ADDRESS].lstrip("/")
        player = visitor.person.id if visitor else None
        if "once" in request.query_params or not (player or address.startswith("join/")):
            return JSONResponse((await self._look(request, address, player)).data)
        who, most = (player, limits.STREAMS_EACH) if player else (address_of(request), limits.STREAMS_UNKNOWN)
        if self._open[who] >= most or self._open.total() >= limits.STREAMS_IN_ALL:
            raise TurnedAway(429, "page-too-many")
        self._open[who] += 1
        return _Stream(self._events(request, address, player), partial(self._close, who))

    def _close(self, who: str) -> None:
        self._open[who] -= 1
        if not self._open[who]:
            del self._open[who]

    async def _events(self, request: Request, address: str, player: str | None) -> AsyncIterator[str]:
        with self._changes.watching() as watch:
            sent = 0
            while not self._changes.is_closed:
                try:
                    data, address, watches, is_timed = await self._look(request, address, player)
                except TurnedAway as away:
                    data, watches, is_timed = (
                        markup.turned_away(browsers_catalogue(request), away.message),
                        (),
                        False,
                    )
                except Outage:
                    return
                event = f"data: {json.dumps(data | {'is_final': not watches}, ensure_ascii=False)}\n\n"
                if hash(event) != sent:
                    sent = hash(event)
                    yield event
                if not watches:
                    return
                is_behind = watch.follow(watches)  # What it did not watch yet may have changed meanwhile.
                del data, event  # A thousand idle streams must not each hold one.
                for _ in range(0 if is_behind else 1 if is_timed else RECHECK):
                    if await watch.wait(limits.HEARTBEAT):
                        break
                    yield ":\n\n"

    async def _look(self, request: Request, address: str, player: str | None) -> Frame:
        """Read and draw a screen. Who is looking is checked again each time."""
        async with self._after_the_chats():
            context = self._gate.context(player)
            visitor = await self._gate.visitor(request, context)
            person = visitor.person if visitor else None
            say = catalogue_for(person) if person else browsers_catalogue(request)
            screen = await screen_at(
                Visit(self._gate, request, context, person, say, query_of(address)), address
            )
            mine = await tables_of(context, person) if person else []
        waiting = [table.id for table in mine if person and table.awaits(person.id)]
        own = [person.id, *person.tables, *filter(None, [visitor.sign_in])] if visitor and person else []
        address = address if screen.path is None else screen.path
        return Frame(
            markup.frame(say, screen, person, waiting) | {"path": address},
            address,
            [*own, *screen.watches],
            screen.is_timed,
        )

    @asynccontextmanager
    async def _after_the_chats(self) -> AsyncIterator[None]:
        """Wait for one screen's turn to be read. Screens go one at a time, and briefly give way to chats."""
        latest = asyncio.get_running_loop().time() + limits.GIVE_WAY
        async with self._reading:
            with suppress(TimeoutError):
                async with asyncio.timeout_at(latest):
                    for service in self._gate.services:
                        await service.busy.over()
            yield


class _Stream(StreamingResponse):
    def __init__(self, lines: AsyncIterator[str], on_close: Callable[[], None]) -> None:
        # Proxies pass this type on as it comes.
        super().__init__(lines, media_type="text/event-stream", headers={"X-Accel-Buffering": "no"})
        self._on_close = on_close

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:
            self._on_close()
