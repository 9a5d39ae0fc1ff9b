"""Finding the word on the board that someone means."""

import re
from collections.abc import Mapping, Sequence

from rapidfuzz.distance import OSA

from engine.spelling import capitals, fold, spellings, spelt

LONGEST_PHRASE = 6  # Words in one card.
Names = Mapping[str, Sequence[str]]  # What may be typed for each card that is a picture.


def exactly(typed: str, words: Sequence[str], names: Names | None = None) -> list[str]:
    """Return the cards whose word or name differs from the typed one in case or accents at most.

    More than one is ambiguous.
    """
    meant = spelt(capitals(typed, dotless=any("İ" in word for word in words)))
    if same := [word for word in words if spelt(word) == meant]:
        return same
    forms = {word: _forms(word, names) for word in words}
    named = [word for word in words if meant in map(spelt, forms[word])]
    plain = spellings(typed) - {""}
    if shown := [word for word in words if word in (names or ()) and word in typed]:
        words = shown  # Spelling overlooks an emoji beside letters, and "🦊 wolf" is not the wolf.
    return named or [word for word in words if any(spellings(form) & plain for form in forms[word])]


def nearly(typed: str, words: Sequence[str], names: Names | None = None) -> list[str]:
    """Return the three words of which the typed one is likeliest to be a misspelling."""
    meant = fold(typed)
    forms = {word: [fold(form) for form in _forms(word, names)] for word in words}
    slips = {word: min(OSA.distance(meant, form) for form in forms[word]) for word in words}
    allowed = 0 if len(meant) < 2 else 1 if len(meant) < 6 else 2
    begun = {word for word in words if len(meant) >= 3 and any(f.startswith(meant) for f in forms[word])}
    close = [word for word in words if slips[word] <= allowed or word in begun]
    return sorted(close, key=slips.__getitem__)[:3]


def by_position(argument: str, words: Sequence[str]) -> str | None:
    """Return the word that a position such as `#12` names.

    Buttons use positions, since their data has no room for long words.
    """
    found = re.fullmatch(r"#([0-9]{1,2})", argument)
    return words[int(found[1])] if found and int(found[1]) < len(words) else None


def split_list(typed: str, words: Sequence[str], names: Names | None = None) -> list[str]:
    """Split what was typed at its commas, or else at the spaces that are not inside one of these words."""
    if names and (pictures := _only_pictures(typed, names)):
        return pictures
    phrases = [form for word in words for form in _forms(word, names) if " " in form]
    if exactly(typed, words, names) or nearly(typed, phrases):
        return [typed]
    if len(pieces := [piece.strip() for piece in re.split(r"[,;\n，、،]", typed) if piece.strip()]) > 1:
        return pieces
    rest, found = typed.split(), []
    while rest:
        sizes = range(min(len(rest), LONGEST_PHRASE), 1, -1)
        size = next((n for n in sizes if exactly(" ".join(rest[:n]), words, names)), 1)
        found.append(" ".join(rest[:size]))
        del rest[:size]
    return found


def _forms(word: str, names: Names | None) -> Sequence[str]:
    return (word, *names.get(word, ())) if names else (word,)


def _only_pictures(typed: str, names: Names) -> list[str]:
    """Return the pictures of a text that has nothing else. People type them without spaces."""
    pieces = list(spelt(typed))
    return pieces if all(piece in names for piece in pieces) else []
