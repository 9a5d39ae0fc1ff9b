"""Making a card of a cell: without its bullet, its number and its quotes."""

import re

from engine.spelling import letters

MARKER = re.compile(
    r"(?:[(#]?\d{1,5}(?:[.)\]:](?!\d)| [-–] )"
    r"|[-*+–—·・•▪◦‣●○■□☐✓✔✅☑>][-*>\ufe0f]*(?: *\[[ x]?\])?|\[[ x]?\]"
    r"|(?P<letter>[a-z]{1,2}[.)] |[a-z]\)|\d{1,4}-(?=[^\W\d]{3}))) *(?=[^\ufe0f])"
)
_BARE_NUMBER = re.compile(r"^#?[0-9]{1,5} +")
_COUNT = re.compile(r"[\s:=]+\d+$")  # As in a list of frequencies.
_QUOTED = re.compile(r"""^["'“„‘«»`](.*)["'”“’«»`]$""")
_NUMBER = re.compile(r"[-+€$£#(]*\d[\d\s.,:/%)€$T-]*(?:kr\.?)?")
_TURKISH = re.compile("[ığşİĞŞ]")


def is_number(cell: str) -> bool:
    """Whether a cell is a figure, an amount, a date or a time."""
    return bool(_NUMBER.fullmatch(cell))


def entries(cells: list[str], skipped: list[str]) -> list[str]:
    """Return the word or phrase in each cell. Those with nothing to read go to `skipped`."""
    if len(list(filter(_BARE_NUMBER.match, cells))) > len(cells) / 2:
        cells = [_BARE_NUMBER.sub("", cell) for cell in cells]
    elif (
        len(list(filter(_COUNT.search, cells))) > 0.9 * len(cells)
        and len({_COUNT.sub("", cell) for cell in cells}) > len(cells) / 2
    ):
        cells = [_COUNT.sub("", cell) for cell in cells]
    # By themselves, "st. louis" and "7-Eleven" are no items of a lettered or numbered list.
    is_lettered = sum(bool(found["letter"]) for found in map(MARKER.match, cells) if found) > len(cells) / 4
    words = {
        cell: cell if cell.isalnum() else _unwrapped(cell, is_lettered=is_lettered) for cell in set(cells)
    }
    empty = {word for word in words.values() if not (word.isalnum() or letters(word))}
    skipped += sorted(filter(None, empty))
    return [words[cell] for cell in cells if words[cell] not in empty]


def look_turkish(words: list[str]) -> bool:
    """Whether a list has too many Turkish letters for a few names, so that its capital of i is İ."""
    return sum(bool(_TURKISH.search(word)) for word in words) >= max(2, len(words) / 20) and any(
        letter in word for word in words for letter in "ıİğ"
    )


def _unwrapped(cell: str, *, is_lettered: bool) -> str:
    word = _QUOTED.sub(r"\1", cell if MARKER.match(cell) else cell.strip("[] "))
    if (marker := MARKER.match(word)) and (is_lettered or not marker["letter"]):
        word = word[marker.end() :]
    word = _QUOTED.sub(r"\1", word.strip("[]*_ "))
    word = " ".join(re.sub("[:,_]", " ", word).split()).strip('"“”„')  # A key's text gives : and , a meaning.
    return word[:-1] if word.count(".") == 1 and word.endswith(".") else word
