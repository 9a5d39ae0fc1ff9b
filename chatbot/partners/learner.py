"""An in-memory cache of a language model's answers, for the `engine` command, which has no Redis."""

import asyncio
import time
from collections.abc import Sequence

from chatbot.partners import asking
from chatbot.partners.assisted import taught
from chatbot.partners.model import LanguageModel
from engine.packs import Pack
from engine.partner.repertoire import Repertoire
from engine.spelling import letters

MOST_KEPT = 50_000
LONGEST_TURN = 60  # Seconds for which questions in a row about one clue count as one turn.


class Learner:
    """Asks the model about each word once. Its methods block, and run their own event loop."""

    def __init__(self, model: LanguageModel) -> None:
        self._model, self._runner = model, asyncio.Runner()
        self._kept: dict[tuple[str, str], list[str]] = {}
        self._clue: str | None = None
        self._began = self._waited = 0.0

    def repertoire(self, pack: Pack, cards: Sequence[str], clue: str | None = None) -> Repertoire:
        """Return the pack's repertoire, with entries for these cards and this clue where they can be had."""
        if clue is None or clue != self._clue or time.monotonic() - self._began > LONGEST_TURN:
            self._clue, self._began, self._waited = clue, time.monotonic(), 0
        words = self._runner.run(asking.without_entry(pack, cards, [clue] if clue else []))
        new = [word for word in words if (pack.code, letters(word)) not in self._kept]
        answers = self._runner.run(asking.ask(self._model, pack, new, self._waited))
        self._waited += answers.waited
        if answers.failure:
            asking.warn_of(answers.failure)
        self._kept |= {(pack.code, word): told for word, told in answers.told.items()}
        told = {word: self._kept.get((pack.code, word), []) for word in map(letters, words)}
        while len(self._kept) > MOST_KEPT:
            del self._kept[next(iter(self._kept))]
        return taught(pack, told)

    def close(self) -> None:
        self._runner.close()
