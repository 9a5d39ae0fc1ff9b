"""Checking Telegram's answers before the library reads them.

It takes any 404 for a wrong token, crashes on JSON of another shape, and logs a body that is not JSON.
"""

import json
from contextlib import suppress
from http import HTTPStatus
from typing import Any

from telegram.error import TelegramError

UNDERSTOOD = (400, 401, 403, 409, 429)  # The library has an error of its own for each.


class BadAnswer(TelegramError):
    """An answer that is not the Bot API's, or that tells of a fault on its side."""

    def __init__(self, status: int, description: str) -> None:
        super().__init__(description)
        self.status = status


def checked(url: str, method: str, status: int, body: bytes) -> tuple[int, bytes]:
    """Return an answer that the library can read, or raise `BadAnswer`."""
    if method == "GET" and status == HTTPStatus.OK:  # A file.
        return status, body
    answer: Any = None
    with suppress(ValueError, RecursionError):
        answer = json.loads(body)
    if not isinstance(answer, dict):
        raise BadAnswer(status, "its body is not the Bot API's JSON")
    if status == HTTPStatus.OK and answer.get("ok") is True and "result" in answer:
        return status, body
    is_about_the_token = status == HTTPStatus.NOT_FOUND and url.endswith("/getMe")
    if isinstance(answer.get("description"), str) and (status in UNDERSTOOD or is_about_the_token):
        return status, body
    raise BadAnswer(status, str(answer.get("description", "it gives no description")))
