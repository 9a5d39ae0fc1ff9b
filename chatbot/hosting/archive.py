"""The backup file: gzipped JSON lines, with a header, a line for each Redis key, and a count.

A Redis key that changed during the backup appears more than once, and its last line counts.
"""

import gzip
import json
import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from math import isfinite
from os import fsync
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal, Self

from pydantic import Field, model_validator

from chatbot.messages.platform import CannotStart
from chatbot.store import keyspace
from chatbot.store.contacts import Contacts
from chatbot.store.game_records import GameRecord
from chatbot.store.homes import Home, Person
from chatbot.store.migrations import current_format, is_current
from chatbot.store.records import Record, Stored
from chatbot.store.tables import Table

MAKER = "codenames-chatbot"
LONGEST_LINE = 512 * 1024 * 1024  # Redis takes no larger value.
# Redis keys that a backup leaves out: leases, rate limits, stream positions and questions to the AI.
# The sets of ready chats are left out too, because a restore rebuilds them from the queues.
PASSING = re.compile(
    rf"{keyspace.PREFIX}(journal|format|(listener|stream|pace|fault|questions):.*"
    r"|(in|out)box:\w+:(ready|held|leases|tries|since|times:.*|route:.*))"
)
KINDS: list[type[Record]] = [
    Table,
    GameRecord,
    Person,
    Contacts,
    *(kind for kind in Record.__subclasses__() if kind not in (Table, GameRecord, Contacts, Home)),
]
_RECORDS = {keyspace.record(kind.kind, ""): kind for kind in KINDS}


RecordKind = type[Record]


class Entry(Stored):
    key: str = Field(pattern=f"^{keyspace.PREFIX}")
    type: Literal["none", "string", "list", "hash", "zset"]  # "none" is a Redis key that has gone.
    lives: int | None = Field(gt=0, lt=2**50)  # Milliseconds.
    values: list[str]

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        size = len(self.values)
        is_in_pairs = size > 0 and size % 2 == 0
        fits = {"none": size == 0, "string": size == 1, "list": size > 0}.get(self.type, is_in_pairs)
        scores = self.values[1::2] if self.type == "zset" else []
        if not (fits and all(isfinite(float(score)) for score in scores)):
            raise ValueError("its values do not fit its type")
        return self

    @property
    def is_old_record(self) -> bool:
        return self._kind is not None and not is_current(self.values[0].encode())

    def check_record(self) -> None:
        if self._kind:
            self._kind.read(self.values[0].encode())

    @property
    def _kind(self) -> RecordKind | None:
        stem = keyspace.PREFIX + self.key.removeprefix(keyspace.PREFIX).partition(":")[0] + ":"
        return None if self.type == "none" else _RECORDS.get(stem)


@contextmanager
def writing(file: Path) -> Iterator[Callable[[Entry], None]]:
    """Yield a function that writes an entry to a new backup file.

    The file is for its owner only, and appears whole or not at all.
    """
    lines = count()

    def write(entry: Entry) -> None:
        next(lines)
        out.write(entry.model_dump_json().encode() + b"\n")

    try:
        with TemporaryDirectory(dir=file.parent) as folder:
            draft = Path(folder, "draft")
            draft.touch(0o600)
            with draft.open("wb") as raw:
                with gzip.GzipFile("", "wb", 6, raw) as out:
                    out.write(json.dumps({"backup": MAKER, "format": current_format()}).encode() + b"\n")
                    yield write
                    out.write(_footer(next(lines)))
                raw.flush()
                fsync(raw.fileno())
            draft.replace(file)
    except OSError as error:
        raise CannotStart(f"Cannot write {file}: {error.strerror}.") from None


def check(file: Path) -> None:
    """Raise `CannotStart`, with the cause, for a file that cannot be restored."""
    for _ in read(file):
        pass


def read(file: Path) -> Iterator[Entry]:
    """Yield a backup's entries, a line at a time. Raises `CannotStart` where it meets damage."""
    try:
        with gzip.open(file) as lines:
            _check_header(lines.readline(1000), file)
            yield from _entries(iter(lambda: lines.readline(LONGEST_LINE), b""), file)
    except EOFError:
        raise CannotStart(f"{file} is cut short. Copy it again, or use an earlier backup.") from None
    except (gzip.BadGzipFile, zlib.error):
        raise CannotStart(f"{file} is damaged, or is no backup of this bot.") from None
    except OSError as error:
        raise CannotStart(f"Cannot read {file}: {error.strerror}.") from None


def _check_header(line: bytes, file: Path) -> None:
    try:
        header = json.loads(line)
    except (ValueError, RecursionError):
        header = None
    version = header.get("format") if isinstance(header, dict) and header.get("backup") == MAKER else None
    if not isinstance(version, int) or version < 1:
        raise CannotStart(f"{file} is no backup of this bot.")
    if version > current_format():
        raise CannotStart(f"{file} was made by a newer version of the bot. Upgrade the bot.")


def _entries(lines: Iterator[bytes], file: Path) -> Iterator[Entry]:
    for number, line in enumerate(lines):
        if line == _footer(number):
            if next(lines, None) is not None:
                raise CannotStart(f"{file} is damaged: it goes on after its end.")
            return
        try:
            entry = Entry.model_validate_json(line)
            entry.check_record()
        except ValueError:
            raise CannotStart(f"{file} is damaged at line {number + 2}.") from None
        if PASSING.fullmatch(entry.key):  # No backup holds one, and it could stop a restore halfway.
            raise CannotStart(f"{file} is damaged at line {number + 2}.")
        yield entry
    raise EOFError


def _footer(entries: int) -> bytes:
    return json.dumps({"entries": entries}).encode() + b"\n"
