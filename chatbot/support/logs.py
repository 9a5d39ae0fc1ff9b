"""Logging, of ids and error types only. An error's own words can quote a key or the token."""

import json
import logging
import sys
import traceback
from datetime import UTC, datetime
from pathlib import Path

FIELDS = ("service", "chat", "record")  # What a call may add with `extra`.


class DiscreetFormatter(logging.Formatter):
    """A log formatter: a JSON object a line for programs, or the same fields as plain text for a person."""

    def __init__(self, secrets: list[str], *, as_json: bool = False) -> None:
        super().__init__()
        self._secrets, self._as_json = [secret for secret in secrets if secret], as_json

    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        start = {"time": time, "level": record.levelname.lower(), "event": _event(record)}
        details = {name: str(getattr(record, name)) for name in FIELDS if hasattr(record, name)}
        if record.exc_info and record.exc_info[1]:
            error = causes(record.exc_info[1])[0]
            frames = traceback.extract_tb(error.__traceback__)
            details |= {
                "error": type(error).__name__,
                "at": " > ".join(f"{Path(f.filename).name}:{f.lineno}" for f in frames),
            }
        if self._as_json:
            line = json.dumps(start | details)
        else:
            line = " ".join([*start.values(), *(f"{name}={value}" for name, value in details.items())])
        for secret in self._secrets:
            line = line.replace(secret, "…")
        return line


def causes(error: BaseException) -> list[BaseException]:
    """Return the errors in a group, however deep they lie. An error that is no group is its own cause."""
    if isinstance(error, BaseExceptionGroup):
        return [cause for member in error.exceptions for cause in causes(member)]
    return [error]


def _event(record: logging.LogRecord) -> str:
    """Return what to say of a record. A library's own words can hold a whole answer, so they are left out."""
    if record.name.partition(".")[0] == "chatbot":
        return record.getMessage()
    return f"The library {record.name} reports a problem, at {record.filename}:{record.lineno}"


def set_up(secrets: list[str], *, serving: bool = False) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter(secrets, as_json=serving and not sys.stderr.isatty()))
    # Libraries stay at WARNING: httpx logs every URL at INFO, and the token is part of each.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)
    logging.getLogger("chatbot").setLevel(logging.INFO if serving else logging.WARNING)
