"""The partner that plays from a pack's vectors and entries."""

import asyncio
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from random import Random
from typing import TYPE_CHECKING, TypeVar

from engine.actions import Action
from engine.advice import Review
from engine.campaign import Deal, Mission
from engine.clue import Clue
from engine.packs import Pack
from engine.phase import Phase
from engine.setting import Setting
from engine.variant import Variant
from engine.views import KeyView, PublicView

if TYPE_CHECKING:
    from chatbot.partners.model import LanguageModel
    from engine.partner.repertoire import Repertoire

T = TypeVar("T")
# A pool of its own, so that slow AI moves do not hold up the drawing of pictures.
_THREADS = ThreadPoolExecutor(8, "partner")


class OfflinePartner:
    """The AI partner that needs no network.

    It works in threads, and imports the engine's AI there too, so that loading NumPy never blocks the event
    loop.
    """

    model: "LanguageModel | None" = None

    async def move(self, pack: Pack, view: PublicView, key: KeyView | None, luck: Random) -> Action:
        def think() -> Action:
            from engine.partner import player

            return player.next_action(self._repertoire(pack), view, key, luck)

        return await _in_a_thread(think)

    async def hint(self, pack: Pack, view: PublicView, key: KeyView, luck: Random) -> Clue | str | None:
        def think() -> Clue | str | None:
            from engine.partner import hindsight, spymaster

            if view.phase is Phase.GUESS:
                return hindsight.word_meant(self._repertoire(pack).listener, key, view)
            clue = spymaster.clue_for(self._repertoire(pack), key, view, luck).clue
            return clue.but(word=clue.word.upper())

        return await _in_a_thread(think)

    async def debrief(self, pack: Pack, view: PublicView) -> Sequence[Review]:
        def think() -> Sequence[Review]:
            from engine.partner import hindsight

            return hindsight.debrief(self._repertoire(pack), view)

        return await _in_a_thread(think)

    async def unknown_words(self, pack: Pack, words: Sequence[str]) -> list[str]:
        def look_up() -> list[str]:
            from engine.packs import loader

            return loader.listener(pack).unknown(words)

        return await _in_a_thread(look_up)

    async def is_phrase(self, pack: Pack, clue: str) -> bool:
        def look_up() -> bool:
            from engine.packs import loader

            hearing = loader.listener(pack).hear(clue)
            return hearing is not None and hearing.parts is not None and hearing.associations is None

        return await _in_a_thread(look_up)

    async def set_board(
        self, pack: Pack, variant: Variant, setting: Setting, random: Random, stale: Collection[str] = ()
    ) -> Deal:
        def deal() -> Deal:
            from engine.packs import dealing

            return dealing.set_board(pack, variant, setting, random, stale)

        return await asyncio.to_thread(deal)

    async def set_up(self, pack: Pack, mission: Mission, random: Random, stale: Collection[str]) -> Deal:
        def deal() -> Deal:
            from engine.packs import dealing

            return dealing.set_up(pack, mission, random, stale)

        return await asyncio.to_thread(deal)

    def _repertoire(self, pack: Pack) -> "Repertoire":
        from engine.packs import loader

        return loader.repertoire(pack)


async def _in_a_thread(think: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(_THREADS, think)
