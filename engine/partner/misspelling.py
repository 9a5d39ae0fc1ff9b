"""How people misspell a language: the `[misspelling]` section of its `pack.toml`."""

import re
from collections.abc import Sequence
from typing import Annotated

from pydantic import AfterValidator

from engine.frozen import Frozen
from engine.referee.grammar import CheckedRewrite, Rewrite


def _stays_in_a_word(rewrite: Rewrite) -> Rewrite:
    if found := re.search(r"\[\^|\\[nsDW]", rewrite[0].pattern):
        raise ValueError(f"{found[0]} could match past the end of a word: name the letters instead")
    return rewrite


class Misspelling(Frozen):
    keyboard: tuple[str, ...] = ()  # Its rows of letters, from the top.
    # Applied in order, these give words that sound alike the same letters.
    sounds: tuple[Annotated[CheckedRewrite, AfterValidator(_stays_in_a_word)], ...] = ()

    def pronounce(self, words: Sequence[str]) -> list[str]:
        """Return how each word sounds. They are rewritten as one text, which is fast for a vocabulary."""
        text = "\n".join(words)
        for pattern, replacement in self.sounds:
            text = re.sub(pattern.pattern, replacement, text, flags=re.MULTILINE)
        return text.split("\n") if words else []

    def neighbours(self) -> set[str]:
        """Return each pair of letters whose keys touch. A row lies half a key right of the one above."""
        keys = {key: (y, x + y / 2) for y, row in enumerate(self.keyboard) for x, key in enumerate(row)}
        return {
            one + other
            for one, (y, x) in keys.items()
            for other, (other_y, other_x) in keys.items()
            if one != other and abs(y - other_y) <= 1 and abs(x - other_x) <= 1
        }
