"""A language model's help for the `engine` command, which has no Redis to keep its answers in."""

import asyncio
from collections.abc import Sequence

from chatbot.partners import asking, guessing
from chatbot.partners.assisted import taught
from chatbot.partners.model import LanguageModel
from engine.advice import Picks
from engine.clue import Clue
from engine.packs import Pack
from engine.partner.repertoire import Repertoire
from engine.spelling import letters

MOST_KEPT = 50_000


class Learner:
    """Asks the model about each card once. Its methods block, and run their own event loop."""

    def __init__(self, model: LanguageModel) -> None:
        self._model, self._runner = model, asyncio.Runner()
        self._kept: dict[tuple[str, str], list[str]] = {}

    def repertoire(self, pack: Pack, cards: Sequence[str], clue: Clue | None = None) -> Repertoire:
        """Return the pack's repertoire, with what the model says of this clue and of cards with no entry."""
        picks, waited = [], 0.0
        if clue:
            guessed = self._runner.run(guessing.guess(self._model, pack.name, clue, cards))
            picks, waited = [Picks(clue=clue, words=tuple(guessed.words))], guessing.spent(guessed)
            if guessed.failure:
                asking.warn_of(guessed.failure)
        words = self._runner.run(asking.without_entry(pack, cards))
        new = [word for word in words if (pack.code, letters(word)) not in self._kept]
        answers = self._runner.run(asking.ask(self._model, pack, new, waited))
        if answers.failure:
            asking.warn_of(answers.failure)
        self._kept |= {(pack.code, word): told for word, told in answers.told.items()}
        told = {word: self._kept.get((pack.code, word), []) for word in map(letters, words)}
        while len(self._kept) > MOST_KEPT:
            del self._kept[next(iter(self._kept))]
        return taught(pack, told, picks)

    def close(self) -> None:
        self._runner.close()
