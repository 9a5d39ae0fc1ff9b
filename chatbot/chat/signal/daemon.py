"""The daemon's HTTP interface."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import httpx
from httpx_sse import ServerSentEvent, aconnect_sse

from chatbot.chat.signal.errors import error_for
from chatbot.chat.signal.responses import Reply, read
from chatbot.messages.platform import Failed, ServiceDown, Unconfirmed

SILENCE = 45.0  # The daemon sends a keep-alive every 15 seconds.
TO_CONNECT = 5


class Daemon:
    def __init__(self, url: str, account: str) -> None:
        self.account = account
        timeout = httpx.Timeout(SILENCE, connect=TO_CONNECT)
        # A proxy from the environment would see every message, and the daemon is on a private address.
        self._http = httpx.AsyncClient(base_url=f"{url}/api/v1", timeout=timeout, trust_env=False)

    async def call(self, method: str, **params: object) -> object:
        request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": {"account": self.account, **params}}
        with _our_errors(unanswered=Unconfirmed if method == "send" else Failed):
            reply = read(Reply, (await self._http.post("/rpc", json=request)).raise_for_status().json())
        if reply.error is None:
            return reply.result
        match reply.error.data:
            # A send that failed for everyone is an error that holds the same results as one that did not.
            case {"response": {"results": [_, *_]} as response}:
                return response
        raise error_for(reply.error.code, reply.error.message or "")

    @asynccontextmanager
    async def events(self, after: str) -> AsyncIterator[AsyncIterator[ServerSentEvent]]:
        """Open the event stream. From 0.14.9 on, it starts with the events that followed the one named."""
        params, headers = {"account": self.account}, {"Last-Event-ID": after} if after else {}
        with _our_errors(unanswered=Failed):
            async with aconnect_sse(self._http, "GET", "/events", params=params, headers=headers) as source:
                source.response.raise_for_status()
                yield source.aiter_sse()

    async def close(self) -> None:
        await self._http.aclose()


@contextmanager
def _our_errors(unanswered: type[Failed]) -> Iterator[None]:
    """Turn the HTTP client's errors into ours, without their text, which can hold the bot's number."""
    try:
        yield
    except (httpx.ConnectError, httpx.ConnectTimeout) as error:
        raise ServiceDown(f"The Signal daemon is away ({type(error).__name__})") from None
    except (httpx.ReadTimeout, httpx.ReadError, httpx.RemoteProtocolError) as error:
        raise unanswered(f"The Signal daemon did not answer ({type(error).__name__})") from None
    except httpx.HTTPStatusError as error:
        raise Failed(f"The Signal daemon answered HTTP {error.response.status_code}") from None
    except (httpx.HTTPError, ValueError) as error:
        raise Failed(f"A call to the Signal daemon has failed ({type(error).__name__})") from None
