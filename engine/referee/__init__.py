"""Verdicts on clues: no word on the table, and no form, compound or part of one."""

import re
from collections.abc import Sequence
from string import digits

from engine.clue import Ruling, Verdict
from engine.referee.kinship import SEVERITY, kinship
from engine.referee.lexicon import Lexicon
from engine.spelling import fold, spellings, tidy

_BETWEEN_WORDS = re.compile(r"[^\w'’\u0300-\u036f]+|_")
_SHORTEST_PART = 3  # Of a phrase on the table: "de" in DE EFTELING forbids nothing.


def judge(clue: str, uncovered: Sequence[str], lexicon: Lexicon) -> Verdict:
    said = _words(clue)
    verdict = Verdict(multiword=len(said) > 1)
    for word in uncovered:
        if fold(clue) == fold(word):
            return verdict.but(ruling=Ruling.FORBIDDEN, word=word)
        shown = [part for part in _words(word) if len(part) >= _SHORTEST_PART]
        pairs = (
            (one, other)
            for one in {clue, *(part for part in (*said, clue.strip(digits)) if len(part) > 1)}
            for other in {word, *shown}
        )
        ruling = max((_compare(one, other, lexicon) for one, other in pairs), key=SEVERITY.index)
        if SEVERITY.index(ruling) > SEVERITY.index(verdict.ruling):
            verdict = verdict.but(ruling=ruling, word=word)
    return verdict


def _words(text: str) -> list[str]:
    return [part for part in _BETWEEN_WORDS.split(tidy(text)) if fold(part)]


def _compare(typed: str, shown: str, lexicon: Lexicon) -> Ruling:
    clue, word = lexicon.read(typed), lexicon.read(shown)
    # In Danish "bad" is no disguise for BÅD but a word of its own.
    if clue == word or (spellings(typed) & spellings(shown) and not lexicon.knows(clue)):
        return Ruling.FORBIDDEN
    return kinship(clue, word, lexicon) if clue and word else Ruling.ALLOWED
