"""Finding the word on the board that someone means."""

import re
from collections.abc import Sequence

from rapidfuzz.distance import OSA

from engine.spelling import capitals, fold, spellings, spelt

LONGEST_PHRASE = 6  # Words in one card.


def exactly(typed: str, words: Sequence[str]) -> list[str]:
    """Return the words that differ from the typed one in case or accents at most.

    More than one is ambiguous.
    """
    meant = spelt(capitals(typed, dotless=any("İ" in word for word in words)))
    same = [word for word in words if spelt(word) == meant]
    return same or [word for word in words if (spellings(word) & spellings(typed)) - {""}]


def nearly(typed: str, words: Sequence[str]) -> list[str]:
    """Return the three words of which the typed one is likeliest to be a misspelling."""
    meant = fold(typed)
    slips = {word: OSA.distance(meant, fold(word)) for word in words}
    allowed = 0 if len(meant) < 2 else 1 if len(meant) < 6 else 2
    close = [w for w in words if slips[w] <= allowed or (len(meant) >= 3 and fold(w).startswith(meant))]
    return sorted(close, key=slips.__getitem__)[:3]


def by_position(argument: str, words: Sequence[str]) -> str | None:
    """Return the word that a position such as `#12` names.

    Buttons use positions, since their data has no room for long words.
    """
    found = re.fullmatch(r"#([0-9]{1,2})", argument)
    return words[int(found[1])] if found and int(found[1]) < len(words) else None


def split_list(typed: str, words: Sequence[str]) -> list[str]:
    """Split what was typed at its commas, or else at the spaces that are not inside one of these words."""
    if exactly(typed, words) or nearly(typed, [word for word in words if " " in word]):
        return [typed]
    if len(pieces := [piece.strip() for piece in re.split(r"[,;\n，、،]", typed) if piece.strip()]) > 1:
        return pieces
    rest, found = typed.split(), []
    while rest:
        sizes = range(min(len(rest), LONGEST_PHRASE), 1, -1)
        size = next((n for n in sizes if exactly(" ".join(rest[:n]), words)), 1)
        found.append(" ".join(rest[:size]))
        del rest[:size]
    return found
