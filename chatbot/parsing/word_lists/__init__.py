"""Reading a list of words, pasted or in a file.

A library parses the file, `candidates` finds the columns or arrays that could be the list, and `cells` turns
their cells into cards. If there are several lists, the caller must ask which one is meant.
"""

from dataclasses import replace

from chatbot.messages.refusal import Refusal
from chatbot.parsing.word_lists import candidates, formats, text_rows, workbook
from chatbot.parsing.word_lists.candidates import Candidate
from chatbot.parsing.word_lists.cells import CardMaker, WordList, is_number
from chatbot.parsing.word_lists.limits import LONGEST_WORD, MOST_WORDS, require_few, require_small
from engine.board import SIZE
from engine.packs import Pack


class SeveralLists(Exception):
    """A file has several lists. `lists` are those that fill a board; `together` is None if too long."""

    def __init__(self, lists: list[WordList], together: WordList | None) -> None:
        super().__init__("several lists")
        self.lists, self.together = lists, together


def read_file(data: bytes, pack: Pack | None = None) -> WordList:
    """Read a text file or a workbook, for a chat that plays with this pack."""
    require_small(len(data))
    if not data.startswith(b"PK\x03\x04"):
        text, is_guessed = formats.decode(data, pack)
        if "\0" in text:  # A picture, or another binary file.
            raise Refusal("words-not-text")
        return read_words(text, pack, is_guessed=is_guessed)
    skipped, found = list[str](), list[Candidate]()
    for title, rows in workbook.sheets(data):
        is_table = any(len(row) > 1 for row in rows)  # Text that was pasted into column A needs splitting.
        rows = rows if is_table else text_rows.rows("\n".join(map("".join, rows)))
        columns = candidates.in_rows(rows, skipped, is_table=is_table)
        found += [Candidate(name or title, cells) for name, cells in columns]
    return _choose(found, skipped, CardMaker(pack))


def read_words(text: str, pack: Pack | None = None, *, is_guessed: bool = False) -> WordList:
    """Read pasted or decoded text. Raises `Refusal` with the cause, or `SeveralLists`."""
    require_small(len(text))
    formats.refuse_others(text)
    skipped: list[str] = []
    if not isinstance(data := formats.parse_json(text), list | dict):
        found = candidates.in_rows(text_rows.rows(text), skipped)
    elif not (found := candidates.in_json(data, skipped)):
        raise Refusal("words-not-in-json")
    return _choose(found, skipped, CardMaker(pack, is_guessed=is_guessed))


def _choose(found: list[Candidate], skipped: list[str], maker: CardMaker) -> WordList:
    """Return the only list, or raise `SeveralLists`. Leftovers too few to fill a board are skipped."""
    require_few(sum(len(each.cells) for each in found))
    lists = [maker.cards(*each) for each in found if len(found) > 1 and len(set(each.cells)) >= SIZE]
    whole = [each for each in lists if not _fault(each)]
    chosen = maker.cards("", [cell for each in found for cell in each.cells])
    if len(whole) == 1 and len(chosen.words) - len(whole[0].words) < SIZE:
        chosen = whole[0]
        skipped += [name or cells[0] for name, cells in found if 0 < len(set(cells)) < SIZE]
    elif whole or (len(found) > 1 and not _fault(chosen)):
        raise SeveralLists(whole, None if _fault(chosen) else chosen)
    if fault := _fault(chosen):
        raise fault
    return replace(chosen, skipped=skipped + chosen.skipped)


def _fault(found: WordList) -> Refusal | None:
    """Return why a list cannot be played with, or None if it can."""
    words, long = found.words, found.too_long
    if len(words) > MOST_WORDS:
        return Refusal("words-too-many", most=MOST_WORDS)
    # Small numbers can be cards. A workbook holds a date as a number of five digits.
    if sum(is_number(word) and (len(word) > 4 or not word.isdecimal()) for word in words) > len(words) / 2:
        return Refusal("words-only-figures")
    if len(long) > len(words):
        return Refusal("words-too-long", word=long[0][: LONGEST_WORD + 6], most=LONGEST_WORD)
    counts = {"count": len(words), "repeats": len(found.repeated), "long": len(long)}
    return Refusal("words-too-few", fewest=SIZE, **counts) if len(words) < SIZE else None
