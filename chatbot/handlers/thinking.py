"""The referee and the AI, run off the event loop. They are imported there too: NumPy takes a moment."""

import asyncio
from collections.abc import Sequence
from random import Random

from engine.actions import Action
from engine.advice import Review
from engine.clue import Verdict
from engine.views import KeyView, PublicView

_judged_before: set[str] = set()


async def judge(language: str, clue: str, uncovered: Sequence[str]) -> Verdict:
    def work() -> Verdict:
        from engine import referee
        from engine.packs import loader

        return referee.judge(clue, uncovered, loader.lexicon(language))

    # Once its pack is loaded, a verdict takes less time than a thread's fight for the interpreter.
    verdict = work() if language in _judged_before else await asyncio.to_thread(work)
    _judged_before.add(language)
    return verdict


async def next_action(language: str, view: PublicView, key: KeyView | None, random: Random) -> Action:
    def work() -> Action:
        from engine.packs import loader
        from engine.partner import player

        return player.next_action(loader.repertoire(language), view, key, random)

    return await asyncio.to_thread(work)


async def unknown_words(language: str, words: Sequence[str]) -> list[str]:
    def work() -> list[str]:
        from engine.packs import loader

        return loader.listener(language).unknown(words)

    return await asyncio.to_thread(work)


async def debrief(language: str, view: PublicView) -> list[Review]:
    def work() -> list[Review]:
        from engine.packs import loader
        from engine.partner import hindsight

        return hindsight.debrief(loader.repertoire(language), view)

    return await asyncio.to_thread(work)


async def word_meant(language: str, view: PublicView, key: KeyView) -> str | None:
    def work() -> str | None:
        from engine.packs import loader
        from engine.partner import hindsight

        return hindsight.word_meant(loader.listener(language), key, view)

    return await asyncio.to_thread(work)
