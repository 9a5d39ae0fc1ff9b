"""Reading a list of words, as people paste one or as their programs save it.

Libraries turn a file into rows, `columns` picks the cells that hold words, and `cells` makes cards of them.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from chatbot.commands.word_lists import cells, columns, files, text_rows
from chatbot.commands.word_lists.columns import Column
from chatbot.commands.word_lists.files import decode
from chatbot.commands.word_lists.limits import LONGEST_WORD, MOST_BYTES, MOST_WORDS, require_small
from chatbot.messages.refusal import Refusal
from engine.board import SIZE
from engine.packs import Pack
from engine.spelling import capitals, spelt

__all__ = [
    "LONGEST_WORD", "MOST_BYTES", "MOST_WORDS", "SeveralLists", "WordList",
    "decode", "read_file", "read_words", "require_small",
]  # fmt: skip

MOST_LISTS = 8  # That are offered to choose from.


@dataclass
class WordList:
    words: list[str] = field(default_factory=list)
    repeated: list[str] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)  # Titles, headings, totals and other columns.
    too_long: list[str] = field(default_factory=list)
    name: str = ""  # Of its column or sheet.
    is_guessed: bool = False  # The file was not Unicode, so its letters may be wrong.


class SeveralLists(Exception):
    """The error for a file in which more than one column, sheet or array could be the list."""

    def __init__(self, lists: list[WordList], together: WordList | None) -> None:
        super().__init__("several lists")
        self.lists, self.together = lists, together


def read_file(data: bytes, pack: Pack | None = None) -> WordList:
    """Read a text file or a workbook, for a chat that plays with this pack."""
    require_small(len(data))
    if not files.is_zipped(data):
        text, is_guess = files.decoded(data, pack)
        return replace(read_words(text, pack), is_guessed=is_guess)
    skipped, found = list[str](), list[Column]()
    for title, rows in files.sheets(data):
        if all(len(row) <= 1 for row in rows):  # Text that was pasted into column A may need splitting yet.
            rows = text_rows.rows("\n".join("".join(row) for row in rows))
        found += [column._replace(name=column.name or title) for column in columns.of_table(rows, skipped)]
    return _choose(found, skipped, pack)


def read_words(text: str, pack: Pack | None = None) -> WordList:
    """Read pasted or decoded text. Raises `Refusal` with the cause, or `SeveralLists`."""
    require_small(len(text))
    skipped: list[str] = []
    if (data := files.parse_json(text)) is not None:
        return _choose(columns.of_json(data, skipped), skipped, pack)
    return _choose(columns.of_table(text_rows.rows(text), skipped), skipped, pack)


def _choose(found: Sequence[Column], skipped: list[str], pack: Pack | None) -> WordList:
    sizes = [len(set(column.cells)) for column in found]
    if max(sizes, default=0) > MOST_WORDS + SIZE or sum(sizes) > 3 * MOST_WORDS:  # Before reading them.
        raise Refusal("words-too-many", most=MOST_WORDS)
    lists = [_cards(column, skipped, pack) for column in found]
    whole = [each for each in lists if len(each.words) >= SIZE]
    parts = [each for each in lists if len(each.words) < SIZE]
    if len(whole) == 1 and sum(len(each.words) for each in parts) < SIZE:
        whole[0].skipped += [each.name or each.words[0] for each in parts if each.words]
        return _checked(whole[0])
    every = Column("", [cell for column in found for cell in column.cells])
    together = lists[0] if len(lists) == 1 else _cards(every, skipped, pack)
    if whole:
        choices = [_checked(each) for each in whole[:MOST_LISTS]]
        raise SeveralLists(choices, together if len(together.words) <= MOST_WORDS else None)
    return _checked(together)


def _cards(column: Column, skipped: list[str], pack: Pack | None) -> WordList:
    found, seen = WordList(skipped=list(skipped), name=column.name), set()
    entries = cells.entries(column.cells, found.skipped)
    dotless = bool(pack and pack.description.spelling.dotless) or cells.look_turkish(entries)
    spellings = {entry: spelt(capitals(entry, dotless=dotless)) for entry in set(entries)}
    for entry in entries:
        word, spelling = capitals(entry, dotless=dotless), spellings[entry]
        is_repeat = spelling in seen
        (found.too_long if len(word) > LONGEST_WORD else found.repeated if is_repeat else found.words).append(
            word
        )
        seen.add(spelling)
    return found


def _checked(found: WordList) -> WordList:
    if len(found.words) > MOST_WORDS:
        raise Refusal("words-too-many", most=MOST_WORDS)
    if sum(cells.is_number(word) and not word.isdecimal() for word in found.words) > len(found.words) / 2:
        raise Refusal("words-only-figures")
    if len(found.too_long) > len(found.words):
        raise Refusal("words-too-long", word=found.too_long[0][: LONGEST_WORD + 6], most=LONGEST_WORD)
    if len(found.words) < SIZE:
        raise Refusal(
            "words-too-few",
            count=len(found.words),
            fewest=SIZE,
            repeats=len(found.repeated),
            long=len(found.too_long),
        )
    return found
