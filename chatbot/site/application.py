"""The site's routes."""

from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

from starlette.applications import Starlette
from starlette.datastructures import MutableHeaders
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, JSONResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from chatbot.messages.platform import Outage
from chatbot.messages.site import Site
from chatbot.site import download, markup, signing_in
from chatbot.site.addresses import SCREENS
from chatbot.site.changes import Changes
from chatbot.site.desk import Desk
from chatbot.site.gate import Gate
from chatbot.site.pusher import is_push_service
from chatbot.site.streams import Streams
from chatbot.site.visitors import TurnedAway, browsers_catalogue
from engine.packs import PICTURES_FONT

STATIC = Path(__file__).parent / "static"
KEPT_FOR_A_WEEK = {"Cache-Control": "max-age=604800"}
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self' https://telegram.org/js/telegram-web-app.js; "
        "style-src 'self'; font-src 'self'; img-src 'self'; "
        "connect-src 'self'; manifest-src 'self'; worker-src 'self'; "
        "base-uri 'self'; form-action 'none'; frame-ancestors https://web.telegram.org https://webk.telegram.org"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}

Endpoint = Callable[[Request], Awaitable[Response]]


def application(
    gate: Gate, changes: Changes, is_push_service: Callable[[str], bool] = is_push_service
) -> Starlette:
    """Return the routes, at the root and under the address's path, which a proxy may keep or drop."""
    desk, site = Desk(gate, changes, is_push_service), gate.site
    posts: dict[str, Endpoint] = {
        "move": desk.move,
        "form": desk.form,
        "words": desk.words,
        "verdict": desk.verdict,
        "guest": partial(signing_in.become_guest, gate),
        "sign-in": partial(signing_in.sign_in, gate, desk),
        "sign-out": partial(signing_in.sign_out, gate),
        "device": partial(signing_in.add_device, gate),
        "mydata": partial(download.my_data, gate),
    }
    stream, routes = Streams(gate, changes).open, list[BaseRoute]()
    for root in dict.fromkeys((urlsplit(site.url).path, "")):
        routes += [
            *(Route(f"{root}/{path}", partial(_shell, site)) for path in SCREENS),
            *(
                Route(f"{root}/{name}", _guarded(route, site), methods=["POST"])
                for name, route in posts.items()
            ),
            Route(f"{root}/stream", _guarded(stream, site)),
            Route(f"{root}/worker.js", _service_worker),
            Route(f"{root}/pictures.ttf", lambda _: FileResponse(PICTURES_FONT, headers=KEPT_FOR_A_WEEK)),
            Mount(f"{root}/static", GZipMiddleware(StaticFiles(directory=STATIC))),
        ]
    lost = {404: lambda request, _: _shell(site, request, 404)}
    served = Starlette(routes=routes, middleware=[Middleware(_with_headers)], exception_handlers=lost)
    served.router.redirect_slashes = False
    return served


def _shell(site: Site, request: Request, status: int = 200) -> Response:
    """Answer every screen's address with the same document.

    It reads nothing, so a link's preview changes nothing.
    """
    return HTMLResponse(
        markup.shell(browsers_catalogue(request), site, is_invitation="code" in request.path_params), status
    )


async def _service_worker(_: Request) -> Response:
    """Serve the service worker from the root, since it only controls the addresses below its own."""
    return FileResponse(STATIC / "worker.js")


def _guarded(route: Endpoint, site: Site) -> Endpoint:
    """Return a route that answers a refusal or an outage with a plain message."""

    async def guarded(request: Request) -> Response:
        try:
            # Another site must not use its reader's cookie.
            origin = urlsplit(request.headers.get("Origin", "")).netloc
            if request.method == "POST" and origin not in (urlsplit(site.url).netloc, request.url.netloc):
                raise TurnedAway(403, "page-foreign")
            return await route(request)
        except Outage:
            away = TurnedAway(503, "page-offline")
        except TurnedAway as turned:
            away = turned
        say = browsers_catalogue(request)
        return JSONResponse(
            markup.turned_away(say, away.message) | {"text": say.label(away.message), "is_refusal": True},
            away.status,
        )

    return guarded


def _with_headers(served: ASGIApp) -> ASGIApp:
    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(HEADERS | {"Cache-Control": "no-cache" if "etag" in headers else "no-store"})
            await send(message)

        await served(scope, receive, with_headers)

    return guarded
