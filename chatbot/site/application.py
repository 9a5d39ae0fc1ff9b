"""The page's routes."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial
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

from chatbot.language.catalogue import LANGUAGES, Catalogue
from chatbot.messages.acts import Act
from chatbot.messages.incoming import PageMove
from chatbot.messages.platform import Outage
from chatbot.messages.site import PAGE, Site
from chatbot.parsing.limits import LONGEST_ARGUMENT
from chatbot.site import limits, markup
from chatbot.site.board import looking, verdicts
from chatbot.site.board.model import Page
from chatbot.site.changes import Changes
from chatbot.site.streams import Streams
from chatbot.site.visitors import COOKIE, TurnedAway, Visitor, holder_of, visitor_of
from chatbot.store import keyspace, sign_ins
from chatbot.store.connection import Connection
from chatbot.store.records import SIGN_IN_LIFE, PageAnswer, SignIn
from chatbot.store.store import Store
from chatbot.usecases.context import Context
from chatbot.workers.service import Service
from engine.board import SIZE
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
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}

Id = Annotated[str, Field(pattern=r"^[a-z0-9]{1,32}$")]


class MoveBody(Frozen):
    id: Id  # The same for each try, so that the move counts once.
    table: Id
    step: int = Field(ge=0, lt=1_000_000)
    act: Act
    card: int | None = Field(default=None, ge=0, lt=SIZE)
    text: str = Field(default="", max_length=LONGEST_ARGUMENT)


class ClueBody(Frozen):
    table: Id
    text: str = Field(max_length=LONGEST_ARGUMENT)


class LinkBody(Frozen):
    token: str


B = TypeVar("B", MoveBody, ClueBody, LinkBody)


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
        posts: dict[str, Callable[[Request], Awaitable[Response]]] = {
            "move": self._move,
            "verdict": self._verdict,
            "sign-in": partial(self._sign_in, site),
            "sign-out": partial(self._sign_out, site),
        }
        for root in dict.fromkeys((urlsplit(site.url).path, "")):
            routes += [
                Route(f"{root}/", _shell),
                Route(f"{root}/game/{{table}}", _shell),
                Route(f"{root}/stream", _guarded(self._stream, site)),
                *(
                    Route(f"{root}/{name}", _guarded(route, site), methods=["POST"])
                    for name, route in posts.items()
                ),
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
                page = await looking.look(
                    context, visitor.person, table, shows_key="key" in request.query_params
                )
                return replace(page, watches=(*page.watches, *filter(None, [visitor.sign_in])))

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
        body, player, store = await _body(request, MoveBody), visitor.person.id, self._store()
        move = PageMove(address=player, player=player, **body.model_dump())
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

    async def _sign_in(self, site: Site, request: Request) -> Response:
        """Exchange a link's token for a cookie. A link that has ended leaves the browser as it was."""
        context, token = self._context(), (await _body(request, LinkBody)).token
        visitor = await holder_of("link", token, context.work, context.now)
        if not (visitor and visitor.sign_in and await sign_ins.end(self._redis, visitor.sign_in)):
            raise TurnedAway(401, "page-link-ended")
        response = await self._sign_out(site, request)
        token = await sign_ins.issue(context.work, "browser", visitor.person, context.now)
        del response.headers["set-cookie"]
        _set_cookie(response, site, token, SIGN_IN_LIFE)
        return response

    async def _sign_out(self, site: Site, request: Request) -> Response:
        if token := request.cookies.get(COOKIE):
            await sign_ins.end(self._redis, SignIn.id_of("browser", token))
        response = JSONResponse({"is_refusal": False})
        _set_cookie(response, site, "", 0)
        return response

    async def _admit(self, request: Request) -> tuple[Visitor, Context]:
        visitor, context = await self._identify(request)
        pace = limits.REQUESTS._replace(name=f"{limits.REQUESTS.name}:{visitor.person.id}")
        if self._pacing and await self._store().pace([pace]):
            raise TurnedAway(429, "page-slow-down")
        return visitor, context

    async def _identify(self, request: Request, likely: str | None = None) -> tuple[Visitor, Context]:
        context = self._context(likely)
        return await visitor_of(request, context.work, self._token, context.now), context

    def _context(self, likely: str | None = None) -> Context:
        if not self._services:
            raise Outage("The bot is starting")
        return self._services[0].looking(likely)

    def _store(self) -> Store:
        return Store(self._redis, keyspace.SHARED, self._services[0].store.clock)


def _set_cookie(response: Response, site: Site, token: str, seconds: int) -> None:
    path = urlsplit(site.url).path or "/"
    response.set_cookie(
        COOKIE, token, seconds, path=path, secure=site.is_secure, httponly=True, samesite="lax"
    )


def _is_our_own(request: Request, site: Site) -> bool:
    """Whether a request comes from the page itself. Another site must not use its reader's cookie."""
    return urlsplit(request.headers.get("Origin", "")).netloc in (
        urlsplit(site.url).netloc,
        request.url.netloc,
    )


def _guarded(
    route: Callable[[Request], Awaitable[Response]], site: Site
) -> Callable[[Request], Awaitable[Response]]:
    """Return a route that answers a refusal or an outage with a plain message."""

    async def guarded(request: Request) -> Response:
        try:
            if request.method == "POST" and not _is_our_own(request, site):
                raise TurnedAway(403, "page-foreign")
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
    return HTMLResponse(markup.shell(_catalogue(request), "../" if request.path_params else ""))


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
