"""The queue for work on word lists, which keeps it off the threads that deal and draw for everyone."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from chatbot.usecases.refusals import Refused, Why

T = TypeVar("T")
# A waiting list keeps its chat's place in the inbox worker, so this stays well below `CHATS_AT_ONCE`.
MOST_WAITING = 6

_THREAD = ThreadPoolExecutor(1, "word-lists")  # More would only take turns at Python's interpreter lock.
_senders: set[str] = set()


@contextmanager
def place(sender: str) -> Iterator[None]:
    """Hold a place in the queue. Refuse a sender who has one already, and anyone while it is full."""
    if sender in _senders:
        raise Refused(Why.ONE_LIST_AT_A_TIME)
    if len(_senders) >= MOST_WAITING:
        raise Refused(Why.TOO_MANY_LISTS)
    _senders.add(sender)
    try:
        yield
    finally:
        _senders.remove(sender)


async def run(sender: str, work: Callable[[], T]) -> T:
    """Take a place in the queue, and do the work on the thread for word lists."""
    with place(sender):
        return await asyncio.get_running_loop().run_in_executor(_THREAD, work)
