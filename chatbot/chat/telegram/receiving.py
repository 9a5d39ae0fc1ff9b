"""Keeps one bad update from spoiling its batch, and spares the library our own keyboards.

The library reads a batch whole. If one update fails it logs them all, people's messages included,
and returns none, so the batch would never be acknowledged.
"""

import json
import logging
from typing import Any

from telegram import Update
from telegram.request import HTTPXRequest

from chatbot.chat.telegram.answers import BadAnswer, checked

log = logging.getLogger(__name__)


class CarefulRequest(HTTPXRequest):
    """The connection that polls for updates, and makes no other call."""

    async def do_request(self, url: str, method: str, *args: Any, **kwargs: Any) -> tuple[int, bytes]:
        return checked(url, method, *await super().do_request(url, method, *args, **kwargs))

    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        answer = HTTPXRequest.parse_json_payload(payload)
        if answer.get("ok"):
            batch = answer["result"]
            if not (isinstance(batch, list) and all(map(is_update, batch))):
                raise BadAnswer(200, "its result is no list of updates")
            answer["result"] = [readable(update) for update in batch]
        return answer


def is_update(found: object) -> bool:
    return isinstance(found, dict) and isinstance(found.get("update_id"), int)


def readable(update: dict[str, Any]) -> dict[str, Any]:
    for kind, part in (("callback_query", "message"), ("message", "reply_to_message")):
        if isinstance(update.get(kind), dict):
            _drop_keyboard(update[kind].get(part))
    # JSON can hold half of an emoji, and UTF-8 cannot.
    mended: dict[str, Any] = json.loads(json.dumps(update, ensure_ascii=False).encode(errors="replace"))
    try:
        Update.de_json(mended)
    except Exception:
        log.exception("update %s cannot be read, and is skipped", update["update_id"])
        return {"update_id": update["update_id"]}
    return mended


def _drop_keyboard(message: object) -> None:
    """Remove a message's buttons. Reading a board's 25 back takes longer than the move itself."""
    if isinstance(message, dict):
        message.pop("reply_markup", None)
