"""Cancelling asyncio tasks and waiting until they have stopped."""

import asyncio
from collections.abc import Awaitable, Collection
from typing import Any


async def until_one_ends(*jobs: Awaitable[object], patience: float = 1) -> None:
    """Run jobs until one ends, and then cancel the rest. Several errors are raised as a group."""
    tasks = [asyncio.ensure_future(job) for job in jobs]
    try:
        ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        await end(tasks, patience)
    errors = [error for task in tasks if not task.cancelled() and (error := task.exception())]
    if errors:
        raise errors[0] if len(errors) == 1 else BaseExceptionGroup("several jobs have failed", errors)
    ended.pop().result()


async def end(tasks: Collection[asyncio.Future[Any]], patience: float = 0.5) -> None:
    """Cancel tasks again and again until they end. The HTTP and Redis clients can swallow a cancellation."""
    interrupted = None
    while running := [task for task in tasks if not task.done()]:
        for task in running:
            task.cancel()
        try:
            await asyncio.wait(running, timeout=patience)
        except asyncio.CancelledError as cancelled:
            interrupted = cancelled
    if interrupted:
        raise interrupted
