"""The AI partner that also uses what a language model has answered."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from typing import TYPE_CHECKING

from chatbot.partners.offline import OfflinePartner
from engine.advice import Picks, Review
from engine.events import ClueGiven
from engine.packs import Pack
from engine.spelling import letters
from engine.views import PublicView

if TYPE_CHECKING:
    from chatbot.partners.model import LanguageModel
    from engine.partner.repertoire import Repertoire

Told = Mapping[str, Sequence[str]]  # Associations, by each word's `letters`.


class AssistedPartner(OfflinePartner):
    """The offline partner, with extra entries that a language model has `told`. It makes no requests.

    `lacked` has, for each clue's index, the words that the model had not yet answered when it was played.
    `picks` has the model's guess for each clue so far, in order.
    """

    def __init__(
        self,
        model: "LanguageModel",
        told: Told | None = None,
        lacked: Mapping[int, Collection[str]] | None = None,
        picks: Sequence[Picks] = (),
    ) -> None:
        self.model, self._told, self._lacked, self._picks = model, told or {}, lacked or {}, picks

    async def debrief(self, pack: Pack, view: PublicView) -> Sequence[Review]:
        """Review each clue with what was known when it was played."""
        assert self.model is not None
        starts = [place for place, event in enumerate(view.log) if isinstance(event, ClueGiven)]
        ends, reviews = [*starts[1:], len(view.log)], list[Review]()
        for (told, picks), clues in groupby(range(len(starts)), self._known_at):
            so_far = view.but(log=view.log[: ends[max(clues)]])
            partner = AssistedPartner(self.model, told, picks=list(picks.values()))
            then = await OfflinePartner.debrief(partner, pack, so_far)
            reviews += then[len(reviews) :]
        return reviews

    async def unknown_words(self, pack: Pack, words: Sequence[str]) -> list[str]:
        """Return none, since the model is asked about any word that reaches a board."""
        return []

    def _repertoire(self, pack: Pack) -> "Repertoire":
        return taught(pack, self._told, self._picks)

    def _known_at(self, clue: int) -> tuple[Told, dict[str, Picks]]:
        told = {word: told for word, told in self._told.items() if word not in self._lacked.get(clue, ())}
        # Picks for later clues change nothing here, and with them one pass can review many clues.
        return told, _latest([*reversed(self._picks[clue + 1 :]), *self._picks[: clue + 1]])


def taught(pack: Pack, told: Told, picks: Iterable[Picks] = ()) -> "Repertoire":
    """Return the pack's repertoire with these entries too, and following these picks."""
    entries = tuple(sorted((word, tuple(associations)) for word, associations in told.items()))
    return _taught(pack, entries, tuple(each for each in _latest(picks).values() if each.words))


def _latest(picks: Iterable[Picks]) -> dict[str, Picks]:
    """Return the picks by their clue. Of a clue that was given twice, the last count."""
    return {letters(each.clue.word): each for each in picks}


@lru_cache(maxsize=16)  # The engine's caches are keyed on the listener, so a turn must keep the same one.
def _taught(
    pack: Pack, told: tuple[tuple[str, tuple[str, ...]], ...], picks: tuple[Picks, ...]
) -> "Repertoire":
    from engine.packs import loader
    from engine.partner.advised import advised

    repertoire = loader.repertoire(pack).knowing(dict(told))
    return advised(repertoire, picks) if picks else repertoire
