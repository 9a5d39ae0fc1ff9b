"""Waiting out an outage."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

from chatbot.messages.platform import Outage, Upstream
from chatbot.workers.limits import LONGEST_BACK_OFF, LONGEST_PROBE, back_off

T = TypeVar("T")
REPEAT_WARNING = 60
log = logging.getLogger(__name__)
_warned: dict[str, float] = {}


async def waiting_out(attempt: Callable[[], Awaitable[T]]) -> T:
    count = 0
    while True:
        began = time.monotonic()
        try:
            return await attempt()
        except Outage as outage:
            count = 0 if time.monotonic() - began > LONGEST_BACK_OFF else count  # It worked for a while.
            warn_of(outage)
            await asyncio.sleep(back_off(outage, count))
            count += 1


async def is_up(platform: Upstream) -> bool:
    """Whether a chat service answers properly, and in time."""
    with suppress(Exception):
        async with asyncio.timeout(LONGEST_PROBE):
            return await platform.is_up()
    return False


def warn_of(outage: Outage) -> None:
    """Log an outage, unless it was logged lately. Every loop meets the same one each second."""
    now, cause = time.monotonic(), str(outage)
    if cause not in _warned or now - _warned[cause] > REPEAT_WARNING:
        _warned[cause] = now
        log.warning("%s. Waiting for it.", cause)
