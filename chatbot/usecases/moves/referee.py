"""Asking the referee about a clue."""

import asyncio
from collections.abc import Sequence

from engine.clue import Verdict
from engine.packs import Pack

_loaded: set[Pack] = set()


async def judge(pack: Pack, clue: str, uncovered: Sequence[str]) -> Verdict:
    """Return the verdict on a clue. A pack's first verdict runs in a thread, since loading takes a moment."""

    def weigh() -> Verdict:
        from engine import referee
        from engine.packs import loader

        return referee.judge(clue, uncovered, loader.lexicon(pack))

    # Once its pack is loaded, a verdict takes less time than a thread's fight for the interpreter.
    verdict = weigh() if pack in _loaded else await asyncio.to_thread(weigh)
    _loaded.add(pack)
    return verdict
