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

# Of the message that a press or a reply is about. Parsing a board's 25 buttons takes longer than the move.
UNUSED = ("reply_markup", "photo", "entities", "caption_entities")
READ = "read"  # Where in an update's `api_kwargs` the library hands back what `read` made of it.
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
            answer["result"] = [{"update_id": each["update_id"], READ: read(each)} for each in batch]
        return answer


def is_update(found: object) -> bool:
    return isinstance(found, dict) and isinstance(found.get("update_id"), int)


def read(update: dict[str, Any]) -> Update:
    """Parse an update. One that cannot be parsed is logged, and keeps only its id."""
    for kind, part in (("callback_query", "message"), ("message", "reply_to_message")):
        if isinstance(update.get(kind), dict) and isinstance(quoted := update[kind].get(part), dict):
            for field in UNUSED:
                quoted.pop(field, None)
    try:
        # JSON can hold half of an emoji, and UTF-8 cannot.
        return Update.de_json(json.loads(json.dumps(update, ensure_ascii=False).encode(errors="replace")))
    except Exception:
        log.exception("update %s cannot be read, and is skipped", update["update_id"])
        return Update(update["update_id"])
