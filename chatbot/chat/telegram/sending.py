"""Makes calls cheaper than the library's defaults do."""

import asyncio
from http import HTTPStatus
from typing import Any

import httpx
from telegram.request import BaseRequest, HTTPXRequest

from chatbot.chat.telegram.answers import checked

CONNECTIONS = 12  # Enough for Telegram's 30 messages a second, at 400 ms each.
READ_TIMEOUT = 45  # A send that is given up on may still arrive, so it is worth a long wait.
DONE = b'{"ok":true,"result":true}'  # In place of an edited message, which the bot never reads.


class ThriftyRequest(BaseRequest):
    """Gives each connection a client of its own.

    A shared httpx pool probes all its sockets several times for each request.
    """

    def __init__(self) -> None:
        options = {
            "verify": httpx.create_ssl_context(),  # Otherwise each client loads the certificates again.
            # Reading a body first sends it in one write, instead of three for each of its fields.
            "event_hooks": {"request": [httpx.Request.aread]},
        }
        self._clients = [
            HTTPXRequest(1, read_timeout=READ_TIMEOUT, httpx_kwargs=options) for _ in range(CONNECTIONS)
        ]
        self._idle, self._free = self._clients.copy(), asyncio.Semaphore(CONNECTIONS)

    @property
    def read_timeout(self) -> float:
        return READ_TIMEOUT

    async def initialize(self) -> None:
        for client in self._clients:
            await client.initialize()

    async def shutdown(self) -> None:
        for client in self._clients:
            await client.shutdown()

    async def do_request(self, url: str, method: str, *args: Any, **kwargs: Any) -> tuple[int, bytes]:
        async with self._free:
            client = self._idle.pop()  # The last one used is the likeliest to be connected still.
            try:
                status, body = checked(url, method, *await client.do_request(url, method, *args, **kwargs))
            finally:
                self._idle.append(client)
        is_edited = status == HTTPStatus.OK and url.rpartition("/")[2].startswith("editMessage")
        return status, DONE if is_edited else body

    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        """Parse an answer, and cut a message in it down to what is required. The bot reads only its id."""
        answer = BaseRequest.parse_json_payload(payload)
        if isinstance(sent := answer.get("result"), dict) and "message_id" in sent:
            answer["result"] = {field: sent[field] for field in ("message_id", "date", "chat")}
        return answer
