"""A client for an OpenAI-compatible model. Its errors never quote a word, a response or the API key."""

import asyncio
from collections.abc import Collection

import httpx
from pydantic import BaseModel, Field

MOST_BYTES = 64 * 1024
# Ollama knows only the first name for the limit, and OpenAI's reasoning models accept only the second.
USUAL_LIMIT = {"max_tokens": 120}
REASONING_LIMIT = {"max_completion_tokens": 2048}  # Their hidden reasoning counts against it.
LONGEST_CONNECT = 5  # Seconds.
LONGEST_LOAD = 300  # Seconds for a server to load its model.


class ModelFailed(Exception):
    """The model gave no answer. The message is a status or a kind of error, and is safe to log."""


class _WantsReasoningLimit(ModelFailed):
    """The server has refused a request, and named `max_completion_tokens`."""


class _Message(BaseModel):
    content: str | None = None


class _Choice(BaseModel):
    message: _Message


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)


class LanguageModel:
    def __init__(self, url: str, name: str, key: str | None = None) -> None:
        self.name, self._url = name, f"{url}/chat/completions"
        # A compressed body could be of any size once unpacked.
        self._headers = {"Accept-Encoding": "identity"} | ({"Authorization": f"Bearer {key}"} if key else {})
        self._tls = httpx.create_ssl_context()  # Made once, since it is slow.
        self._limit = USUAL_LIMIT
        self.loading: asyncio.Task[None] | None = None  # Runs while late requests are kept open.

    async def complete(self, instructions: str, message: str) -> str:
        """Return what the model says to one message, or raise `ModelFailed`."""
        messages = [{"role": "system", "content": instructions}, {"role": "user", "content": message}]
        request: dict[str, object] = {"model": self.name, "messages": messages, "stream": False}
        try:
            return await self._post(request | self._limit)
        except _WantsReasoningLimit:
            self._limit = REASONING_LIMIT
            return await self._post(request | self._limit)

    def let_load(self, requests: Collection[asyncio.Task[None]]) -> bool:
        """Keep late requests open until one ends, since Ollama stops loading a model when they hang up.

        Return False, and leave them to the caller, if earlier ones are still being kept.
        """
        if self.loading and not self.loading.done():
            return False
        self.loading = asyncio.create_task(_keep_open(requests))
        return True

    async def _post(self, request: dict[str, object]) -> str:
        timeout = httpx.Timeout(LONGEST_LOAD, connect=LONGEST_CONNECT)
        try:
            # A proxy from the environment would see every word, and the model is often on a private address.
            async with (
                httpx.AsyncClient(verify=self._tls, timeout=timeout, trust_env=False) as http,
                http.stream("POST", self._url, json=request, headers=self._headers) as response,
            ):
                body = await _body(response)
        except (httpx.HTTPError, httpx.InvalidURL, OSError, ValueError) as error:
            raise ModelFailed(type(error).__name__) from None
        try:
            return _Completion.model_validate_json(body).choices[0].message.content or ""
        except ValueError:
            raise ModelFailed("the answer is no chat completion") from None


async def _keep_open(requests: Collection[asyncio.Task[None]]) -> None:
    try:
        await asyncio.wait(requests, timeout=LONGEST_LOAD, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for request in requests:
            request.cancel()


async def _body(response: httpx.Response) -> bytearray:
    if response.is_success:
        return await _read(response)
    status = f"status {response.status_code}"
    if response.status_code == httpx.codes.BAD_REQUEST and b"max_completion_tokens" in await _read(response):
        raise _WantsReasoningLimit(status)
    raise ModelFailed(status)


async def _read(response: httpx.Response) -> bytearray:
    body = bytearray()
    async for chunk in response.aiter_raw():
        body += chunk
        if len(body) > MOST_BYTES:
            raise ModelFailed("the answer is too long")
    return body
