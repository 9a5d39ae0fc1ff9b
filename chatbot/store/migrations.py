"""The format of stored data, and the steps that bring older data up to it.

To change what is stored, append a `Migration`. That raises the format number. Data is upgraded as it is
read, and is written in the new format when it next changes.
"""

import json
from collections.abc import Callable, Mapping
from typing import Any

from chatbot.store import format_4

Json = dict[str, Any]
# From one format to the next: a change in place for each kind that needs one. A kind is a record's,
# or "inbox" or "outbox" for the items of those queues.
Migration = Mapping[str, Callable[[Json], None]]

MIGRATIONS: list[Migration] = [
    {},  # To format 2, which only adds: new kinds, and fields with defaults.
    {},  # To format 3, likewise: Duet, games without a group, decks, themes and the page.
    format_4.MIGRATION,
]


def current_format() -> int:
    return 1 + len(MIGRATIONS)


def is_current(raw: bytes) -> bool:
    return raw.startswith(_opening(current_format()))


def upgrade(kind: str, raw: bytes) -> bytes:
    """Return stored JSON in the current format. Raises `ValueError` if it is damaged, or of a newer one."""
    current = current_format()
    if is_current(raw):
        return raw
    try:
        data = json.loads(raw)
        version = data.pop("format", 1)
        if version not in range(1, current + 1):
            raise ValueError("its format is unknown")
        for migration in MIGRATIONS[version - 1 :]:
            if change := migration.get(kind):
                change(data)
    except (AttributeError, LookupError, RecursionError, TypeError):
        raise ValueError("its shape is not that of its format") from None
    return _opening(current) + json.dumps(data).encode()[1:]


def stamp(item: str) -> str:
    """Return a JSON object with the current format as its first field. One that has none is of format 1."""
    return _opening(current_format()).decode() + item[1:]


def unstamp(kind: str, raw: bytes) -> bytes:
    """Return a stored queue item in the current format, as its model reads it."""
    return b"{" + upgrade(kind, raw).removeprefix(_opening(current_format()))


def _opening(version: int) -> bytes:
    return b'{"format":%d,' % version
