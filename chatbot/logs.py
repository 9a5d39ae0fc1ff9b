"""Logs hold ids and error types. An error's own words can quote a key or the token, so they stay out."""

import logging
import traceback
from pathlib import Path
from types import TracebackType

ErrorInfo = tuple[type[BaseException], BaseException, TracebackType | None] | tuple[None, None, None]


class DiscreetFormatter(logging.Formatter):
    def __init__(self, secrets: list[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")
        self._secrets = [secret for secret in secrets if secret]

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # Another handler may have cached the full traceback.
        line = super().format(record)
        for secret in self._secrets:
            line = line.replace(secret, "…")
        return line

    def formatException(self, ei: ErrorInfo) -> str:  # noqa: N802
        kind, _, trace = ei
        places = [f"{Path(frame.filename).name}:{frame.lineno}" for frame in traceback.extract_tb(trace)]
        return f"  {kind.__name__ if kind else 'error'} at {' > '.join(places)}"


def set_up(secrets: list[str], level: int) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter(secrets))
    # Libraries stay at WARNING: httpx logs every URL at INFO, and the token is part of each.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("chatbot").setLevel(level)
