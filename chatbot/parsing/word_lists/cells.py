"""Turning a cell into a card, by removing its bullet, number, quotes, and spreadsheet or HTML markup."""

import html
import re
from dataclasses import dataclass, field
from functools import cache

from chatbot.parsing.word_lists.limits import LONGEST_WORD, require_small
from engine.packs import Pack
from engine.spelling import capitals, letters, spelt, tidy

MARKER = re.compile(
    r"(?:[(#]?\d{1,5}(?:[.)\]:](?!\d)| [-–] )"
    r"|[-*+–—·・•▪◦‣●○■□☐✓✔✅☑>][-*>\ufe0f]*(?: *\[[ x]?\])?|\[[ x]?\]) *(?=[^\ufe0f])"
)
# A leading number or letter, or a trailing count. Removed only if most cells have one, unlike "7-Eleven".
_SHARED_MARKS = re.compile(r"^(?:#?[0-9]{1,5}[ -]|[a-z]{1,2}[.)])(?=.)"), re.compile(r":?[ :=]\d+$")
_SPREADSHEET_MARK = re.compile(r"^'?[=@]+(?=[\w\"' ])|^'(?=\w{3}|\d)(?!.*'$)|_x00[01][0-9A-F]_")
_FORMULA = re.compile(r"=[A-Za-z.]*\(.*|=\$?[A-Z]\$?\d+\b.*|#N/A|#[A-Z/0]+[!?]")  # Or its error.
_TAG = re.compile(
    r"(?i)</?(?:(br|p|div|li|h\d)|[biusa]|em|strong|span|font|su[bp]|mark|code|img|[uo]l)(?: [^<>\n]*|/)?>"
)
_ENTITY = re.compile(r"&(?:amp;)?(#\w{2,8};|[A-Za-z]{2,8}\d*;)")
_QUOTED = re.compile(r"""^["'“„‘«»`](.*)["'”“’«»`]$""")
_NUMBER = re.compile(r"[-+€$£#(]*\d[\d\s.,:/%)€$T-]*(?:kr\.?)?")


@dataclass
class WordList:
    words: list[str] = field(default_factory=list)
    repeated: list[str] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)  # Titles, headings, totals and other columns.
    too_long: list[str] = field(default_factory=list)
    name: str = ""  # Of its column, sheet or array.
    is_guessed: bool = False  # The file was not read as Unicode, so its letters may be wrong.


class CardMaker:
    """Makes the lists of one file. It works on each different cell once, however many lists hold it."""

    def __init__(self, pack: Pack | None, *, is_guessed: bool = False) -> None:
        self._is_turkish, self._is_guessed = bool(pack and pack.description.spelling.dotless), is_guessed
        self._size, self._entry, self._spelt = 0, cache(self._cleaned), cache(spelt)

    def cards(self, name: str, cells: list[str]) -> WordList:
        found, seen = WordList(name=tidy(name[: 2 * LONGEST_WORD]), is_guessed=self._is_guessed), set[str]()
        found.skipped = [cell for cell in cells if cell.strip() and not self._entry(cell)]
        entries = _without_shared_marks(list(filter(None, map(self._entry, cells))))
        dotless = self._is_turkish or _look_turkish(entries)
        for word in (capitals(entry, dotless=dotless) for entry in entries):
            if len(word) > LONGEST_WORD:
                found.too_long.append(word)
            else:
                (found.repeated if self._spelt(word) in seen else found.words).append(word)
                seen.add(self._spelt(word))
        return found

    def _cleaned(self, cell: str) -> str:
        """Return the word or phrase in a cell, or "". Only the start of a very long cell is read."""
        word = tidy(without_html(cell[: 20 * LONGEST_WORD])[: 4 * LONGEST_WORD])
        self._size += max(len(word), len(cell[: 4 * LONGEST_WORD]))
        require_small(self._size)  # Normalising can expand one character into a whole phrase.
        word = word if word.isalnum() else _unwrapped(word)
        return word if any(map(str.isalnum, word)) or letters(word) else ""


def is_number(cell: str) -> bool:
    """Whether a cell is a figure, an amount, a date or a time."""
    return bool(_NUMBER.fullmatch(cell))


def without_html(text: str) -> str:
    """Return the text without HTML's tags, and with its entities written out."""
    gap = " " if "\n" in text.strip() else "\n"  # A break within a table's line must not end its row.
    text = _TAG.sub(lambda tag: gap if tag[1] else "", text)
    return _ENTITY.sub(lambda found: html.unescape(f"&{found[1]}"), text)


def _without_shared_marks(words: list[str]) -> list[str]:
    for mark in _SHARED_MARKS:
        bare = [mark.sub("", word) for word in words]
        if sum(map(str.__ne__, words, bare)) > 0.8 * len(words) and len(set(bare)) > len(words) / 2:
            words = bare
    return words


def _look_turkish(words: list[str]) -> bool:
    """Whether a list has too many Turkish letters for a few names, so that its capital of i is İ."""
    turkish = list(filter(re.compile("[ığşİĞŞ]").search, words))
    return len(turkish) >= max(2, len(words) / 20) and not set("ıİğ").isdisjoint("".join(turkish))


def _unwrapped(cell: str) -> str:
    if _FORMULA.fullmatch(cell):
        return ""
    word = _QUOTED.sub(r"\1", cell if MARKER.match(cell) else cell.strip("[] "))
    if marker := MARKER.match(word):
        word = word[marker.end() :]
    word = _QUOTED.sub(r"\1", _SPREADSHEET_MARK.sub("", word).strip("[]*_= "))
    word = " ".join(re.sub("[:,_]", " ", word).split()).strip('"“”„')  # A key's text uses : and , itself.
    return word[:-1] if word.count(".") == 1 and word.endswith(".") else word
