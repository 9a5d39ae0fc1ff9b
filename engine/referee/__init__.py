"""Verdicts on clues."""

import re
from collections.abc import Sequence

from engine.clue import Ruling, Verdict
from engine.spelling import fold, spellings, tidy

_BETWEEN_WORDS = re.compile(r"[^\w'’]+|_")


def judge(clue: str, uncovered: Sequence[str]) -> Verdict:
    """Forbids a clue that is, or spells out, a word on the table."""
    parts = [part for part in _BETWEEN_WORDS.split(tidy(clue)) if fold(part)]
    said = {spelling for part in (clue, *parts) for spelling in spellings(part)}
    clash = next((word for word in uncovered if spellings(word) & said), None)
    return Verdict(ruling=Ruling.FORBIDDEN if clash else Ruling.ALLOWED, word=clash, multiword=len(parts) > 1)
