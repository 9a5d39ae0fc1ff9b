"""Receiving Telegram's updates by webhook.

Telegram repeats an update until it gets a 2xx, so that is sent only once the update is stored.
"""

import hmac
import json
from collections.abc import Awaitable, Callable
from typing import Any

from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from chatbot.chat.telegram.receiving import is_update
from chatbot.messages.platform import Outage

LARGEST_UPDATE = 1024 * 1024


def application(secret: str, take: Callable[[dict[str, Any]], Awaitable[None]]) -> Starlette:
    async def receive(request: Request) -> Response:
        given = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
        if not hmac.compare_digest(given.encode(), secret.encode()):
            return Response(status_code=403)
        update = await _read(request)
        if update is None:
            return Response(status_code=400)
        try:
            await take(update)
        except Outage:
            return Response(status_code=503)
        return Response()

    # Any path, so that a proxy in front may keep or drop its own.
    return Starlette(routes=[Route("/{path:path}", receive, methods=["POST"])])


async def _read(request: Request) -> dict[str, Any] | None:
    body = b""
    try:
        async for chunk in request.stream():
            if len(body := body + chunk) > LARGEST_UPDATE:
                return None
        update: dict[str, Any] = json.loads(body)
    except (ValueError, RecursionError, ClientDisconnect):
        return None
    return update if is_update(update) else None
