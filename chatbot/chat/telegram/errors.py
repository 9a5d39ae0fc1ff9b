"""Turning Telegram's errors into ours. Theirs can quote the token, so only a description is passed on."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from http import HTTPStatus

import httpx
from telegram import error

from chatbot.chat.telegram.answers import BadAnswer
from chatbot.messages.platform import (
    CannotEdit,
    Cut,
    Failed,
    MovedAway,
    PicturesForbidden,
    ServiceDown,
    Throttled,
    TopicClosed,
    Unconfirmed,
    Unreachable,
)

os.environ.setdefault("PTB_TIMEDELTA", "1")  # Otherwise the library warns at every `retry_after`.

_NO_ACCESS = (
    "chat not found",
    "not enough rights",
    "have no rights",
    "chat_write_forbidden",
    "chat_restricted",
    "have no write access",
    "chat_send_plain_forbidden",
    "chat_guest_send_forbidden",
    "channel_private",
)
_NO_MEDIA = (
    "send photos",
    "send documents",
    "chat_send_photos_forbidden",
    "chat_send_media_forbidden",
    "chat_send_docs_forbidden",
)
_NO_TOPIC = ("topic_closed", "topic_deleted", "thread not found")
_NO_EDIT = ("to edit not found", "can't be edited", "message_id_invalid", "in the message to edit")


class WrongToken(ServiceDown):
    """Telegram's refusal of the token.

    Sending treats it as an outage, so messages keep until the host mends it.
    """


class Unchanged(Exception):
    """Telegram's refusal of an edit that would have changed nothing."""


class Rejected(Failed):
    """Telegram's refusal of a call that it will never take."""


@contextmanager
def translated() -> Iterator[None]:
    try:
        yield
    except error.TelegramError as problem:
        raise _ours(problem) from None


def _ours(problem: error.TelegramError) -> Exception:
    match problem:
        case BadAnswer(status=status):
            return (Unconfirmed if status == HTTPStatus.OK else Failed)(
                f"Telegram answered {status}: {_safe(problem.message)}"
            )
        case error.RetryAfter(retry_after=pause):
            return Throttled(pause.total_seconds() if isinstance(pause, timedelta) else pause)
        case error.InvalidToken():
            return WrongToken("Telegram does not accept the token")
        case error.ChatMigrated(new_chat_id=address):
            return MovedAway(str(address))
        case error.Forbidden():
            return (
                PicturesForbidden()
                if any(sign in problem.message.lower() for sign in _NO_MEDIA)
                else Unreachable()
            )
        case error.BadRequest():
            return _refusal(problem.message)
        case error.Conflict():
            return ServiceDown("Another program is receiving this bot's Telegram updates")
    cause = problem.__cause__ or problem
    if isinstance(cause, httpx.ConnectError | httpx.ConnectTimeout):
        return ServiceDown(f"Telegram is away ({type(cause).__name__})")
    if isinstance(cause, httpx.ReadError | httpx.RemoteProtocolError):
        return Cut(f"Telegram closed the connection ({type(cause).__name__})")
    return (Unconfirmed if isinstance(cause, httpx.ReadTimeout) else Failed)(
        f"Telegram gave no answer ({type(cause).__name__})"
    )


def _refusal(description: str) -> Exception:
    kinds = (
        (("not modified",), Unchanged),
        (_NO_EDIT, CannotEdit),
        (_NO_TOPIC, TopicClosed),
        (_NO_MEDIA, PicturesForbidden),
        (_NO_ACCESS, Unreachable),
    )
    known = next((kind for signs, kind in kinds if any(sign in description.lower() for sign in signs)), None)
    return known() if known else Rejected(f"Telegram answered 400: {_safe(description)}")


def _safe(description: str) -> str:
    """Return a description without what it quotes, which can be a piece of the message."""
    return re.sub(r'".*', "…", description, flags=re.DOTALL)[:120]
