"""The page's routes."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Annotated, TypeVar
from urllib.parse import urlsplit

from pydantic import Field, ValidationError
from starlette.applications import Starlette
from starlette.datastructures import MutableHeaders
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from chatbot.commands.grammar import LONGEST_ARGUMENT
from chatbot.frontends.web import limits, markup
from chatbot.frontends.web.changes import Changes
from chatbot.frontends.web.streams import Streams
from chatbot.frontends.web.visitors import TurnedAway, Visitor, visitor_of
from chatbot.handlers.page import looking, verdicts
from chatbot.handlers.request.context import Context
from chatbot.messages.incoming import PageMove
from chatbot.messages.platform import Outage
from chatbot.messages.site import PAGE, Site
from chatbot.render.catalogue import LANGUAGES, Catalogue
from chatbot.render.page.model import Page
from chatbot.service import Service
from chatbot.store.connection import Connection
from chatbot.store.records import PageAnswer
from chatbot.store.store import Store
from engine.frozen import Frozen

STATIC = Path(__file__).parent / "static"
TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self' https://telegram.org/js/telegram-web-app.js; "
        "style-src 'self'; connect-src 'self'; img-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors https://web.telegram.org"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}

Id = Annotated[str, Field(pattern=r"^[a-z0-9]{1,32}$")]


class MoveBody(Frozen):
    id: Id  # The same for each try, so that the move counts once.
    table: Id
    step: int = Field(ge=0, lt=1_000_000)
    command: str = Field(max_length=LONGEST_ARGUMENT + 20)


class ClueBody(Frozen):
    table: Id
    text: str = Field(max_length=LONGEST_ARGUMENT)


B = TypeVar("B", MoveBody, ClueBody)


class Pages:
    """Serves any page of any chat service's players. `services` are those that run in this process."""

    def __init__(
        self, redis: Connection, services: Sequence[Service], token: str | None, *, pacing: bool
    ) -> None:
        self._redis, self._services, self._token, self._pacing = redis, services, token, pacing
        self.changes = Changes(redis)
        self._streams = Streams(self.changes)
        self._reading = asyncio.Lock()

    def application(self, site: Site) -> Starlette:
        """Return the routes, at the root and under the address's path, which a proxy may keep or drop."""
        routes = []
        for root in dict.fromkeys((urlsplit(site.url).path, "")):
            routes += [
                Route(f"{root}/", _shell),
                Route(f"{root}/stream", _guarded(self._stream)),
                Route(f"{root}/move", _guarded(self._move), methods=["POST"]),
                Route(f"{root}/verdict", _guarded(self._verdict), methods=["POST"]),
                *(
                    Route(f"{root}/{file.name}", _file(file))
                    for file in STATIC.iterdir()
                    if file.suffix in TYPES
                ),
            ]
        application = Starlette(routes=routes, middleware=[Middleware(_with_headers)])
        application.router.redirect_slashes = False
        return application

    async def _stream(self, request: Request) -> Response:
        visitor, _ = await self._admit(request)
        player, wanted = visitor.person.id, request.query_params.get("g") or visitor.table
        if wanted and not (wanted.isascii() and wanted.isalnum() and len(wanted) <= 32):
            raise TurnedAway(403, "page-no-seat")

        async def look(table: str | None) -> Page:
            async with self._after_the_chats():
                visitor, context = await self._identify(request, player)
                return await looking.look(context, visitor.person, table)

        return self._streams.open(player, wanted, look, _catalogue(request))

    @asynccontextmanager
    async def _after_the_chats(self) -> AsyncIterator[None]:
        """Wait for one page's turn to be read. Pages go one at a time, and briefly give way to chats."""
        latest = asyncio.get_running_loop().time() + limits.GIVE_WAY
        async with self._reading:
            with suppress(TimeoutError):
                async with asyncio.timeout_at(latest):
                    for service in self._services:
                        await service.busy.over()
            yield

    async def _move(self, request: Request) -> Response:
        visitor, _ = await self._admit(request)
        body, player, store = await _body(request, MoveBody), visitor.person.id, self._store(visitor)
        move = PageMove(
            address=f"page:{player}", private=True, sender=None, player=player, **body.model_dump()
        )
        id_ = PageAnswer.id_of(player, body.id)
        with self.changes.watching(id_) as watch:
            await store.accept([(id_, move)])
            while (answer := await store.work().load(PageAnswer, id_)) is None:
                if self.changes.is_closed or not await watch.wait(limits.LONGEST_ANSWER):
                    raise TurnedAway(503, "page-no-answer")
        return JSONResponse({"text": answer.text, "is_refusal": answer.is_refusal, "table": answer.table})

    async def _verdict(self, request: Request) -> Response:
        visitor, context = await self._admit(request)
        body = await _body(request, ClueBody)
        return JSONResponse(
            (await verdicts.preview(context, visitor.person, body.table, body.text))._asdict()
        )

    async def _admit(self, request: Request) -> tuple[Visitor, Context]:
        visitor, context = await self._identify(request)
        pace = limits.REQUESTS._replace(name=f"{limits.REQUESTS.name}:{visitor.person.id}")
        if self._pacing and await self._store(visitor).pace([pace]):
            raise TurnedAway(429, "page-slow-down")
        return visitor, context

    async def _identify(self, request: Request, likely: str | None = None) -> tuple[Visitor, Context]:
        if not self._services:
            raise Outage("The bot is starting")
        context = self._services[0].looking(likely)
        visitor = await visitor_of(
            request.headers.get("Authorization", ""), context.work, self._token, context.now
        )
        return visitor, context

    def _store(self, visitor: Visitor) -> Store:
        return Store(self._redis, visitor.service, self._services[0].store.clock)


def _guarded(route: Callable[[Request], Awaitable[Response]]) -> Callable[[Request], Awaitable[Response]]:
    """Return a route that answers a refusal or an outage with a plain message."""

    async def guarded(request: Request) -> Response:
        try:
            return await route(request)
        except Outage:
            away = TurnedAway(503, "page-offline")
        except TurnedAway as turned:
            away = turned
        say = _catalogue(request)
        frame = markup.frame(Page(say, notice=say(away.message)))
        return JSONResponse(frame | {"text": say.label(away.message), "is_refusal": True}, away.status)

    return guarded


async def _body(request: Request, kind: type[B]) -> B:
    body = b""
    try:
        async with asyncio.timeout(limits.SLOWEST_BODY):
            async for chunk in request.stream():
                if len(body := body + chunk) > limits.LARGEST_BODY:
                    raise TurnedAway(413, "page-too-large")
        return kind.model_validate_json(body)
    except (ValidationError, ClientDisconnect, TimeoutError):
        raise TurnedAway(400, "page-unreadable") from None


async def _shell(request: Request) -> Response:
    return HTMLResponse(markup.shell(_catalogue(request)))


def _file(path: Path) -> Callable[[Request], Awaitable[Response]]:
    content = path.read_bytes()

    async def file(_: Request) -> Response:
        return Response(content, media_type=TYPES[path.suffix])

    return file


def _catalogue(request: Request) -> Catalogue:
    """Return the browser's language, for someone who is not known yet."""
    wanted = [each.strip()[:2] for each in request.headers.get("Accept-Language", "")[:200].split(",")]
    return Catalogue(next((each for each in wanted if each in LANGUAGES), "en"), PAGE, buttons=True)


def _with_headers(application: ASGIApp) -> ASGIApp:
    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        await application(scope, receive, with_headers)

    return guarded
