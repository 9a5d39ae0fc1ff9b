"""The AI partner that also uses associations from a language model."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from typing import TYPE_CHECKING

from chatbot.partners.offline import OfflinePartner
from engine.advice import Review
from engine.events import ClueGiven
from engine.packs import Pack
from engine.views import PublicView

if TYPE_CHECKING:
    from chatbot.partners.model import LanguageModel
    from engine.partner.repertoire import Repertoire

Told = Mapping[str, Sequence[str]]  # Associations, by each word's `letters`.


class AssistedPartner(OfflinePartner):
    """The offline partner, with extra entries that a language model has `told`. It makes no requests.

    `lacked` has, for each clue's index, the words that the model had not yet answered when it was played.
    """

    def __init__(
        self,
        model: "LanguageModel",
        told: Told | None = None,
        lacked: Mapping[int, Collection[str]] | None = None,
    ) -> None:
        self.model, self._told, self._lacked = model, told or {}, lacked or {}

    async def debrief(self, pack: Pack, view: PublicView) -> Sequence[Review]:
        """Review each clue with what was known when it was played."""
        assert self.model is not None
        starts = [place for place, event in enumerate(view.log) if isinstance(event, ClueGiven)]
        ends, reviews = [*starts[1:], len(view.log)], list[Review]()
        for told, clues in groupby(range(len(starts)), self._told_at):
            so_far = view.but(log=view.log[: ends[max(clues)]])
            then = await OfflinePartner.debrief(AssistedPartner(self.model, told), pack, so_far)
            reviews += then[len(reviews) :]
        return reviews

    async def unknown_words(self, pack: Pack, words: Sequence[str]) -> list[str]:
        """Return none, since the model is asked about any word that reaches a board."""
        return []

    def _repertoire(self, pack: Pack) -> "Repertoire":
        return taught(pack, self._told)

    def _told_at(self, clue: int) -> Told:
        return {word: told for word, told in self._told.items() if word not in self._lacked.get(clue, ())}


def taught(pack: Pack, told: Told) -> "Repertoire":
    """Return the pack's repertoire with these entries too."""
    return _taught(pack, tuple(sorted((word, tuple(associations)) for word, associations in told.items())))


@lru_cache(maxsize=16)  # The engine's caches are keyed on the listener, so a turn must keep the same one.
def _taught(pack: Pack, told: tuple[tuple[str, tuple[str, ...]], ...]) -> "Repertoire":
    from engine.packs import loader

    return loader.repertoire(pack).knowing(dict(told))
