"""Telling the rows that are about a list from those that are in it: titles, headers and totals."""

import re
from collections import Counter
from itertools import dropwhile

from chatbot.commands.word_lists.cells import MARKER, is_number
from chatbot.commands.word_lists.limits import LONGEST_WORD
from engine.board import SIZE
from engine.spelling import bare

Row = list[str]

WORD_HEADERS = re.compile(
    r"(?:words?|woord(en)?|ord|terms?|cards?|code(names?|naam|namen)|kodenavne?|wort|worter|begriffe?|mots?"
    r"|palabras?|parol[ae]|palavras?|slow[oa]|sanat?|kelime(ler)?|слов[оа]|词语|单词|単語|단어)(?:list|lijst|liste)?"
)
NAME_HEADERS = re.compile(r"names?|naam|navn|text|(?:column|kolom|kolonne)1")
_OTHER_HEADERS = re.compile(
    r"hints?|notes?|category|categorie|kategori|translation|description|difficulty|points|scores?"
)
_LANGUAGES = re.compile(
    r"en|nl|da|english|engels|engelsk|dutch|nederlands|danish|dansk|german|deutsch|french|spanish"
)
_TITLE_WORDS = re.compile(
    r"\b(words|word ?list|codenames|woorden(lijst)?|ord(liste)?|list|lijst|liste)\b", re.IGNORECASE
)
_HEADING = re.compile(r"(#+|//) *[^\d #\ufe0f]|.*:$")
_TOTAL = re.compile(
    r"(?:(?:grand|sub|eind) ?)?(?:totaa?l[te]?"
    r"|i alt|gesamt|итого|всего|razem|toplam|yhteensä)(?: words)?\W*\d*",
    re.IGNORECASE,
)
_SUM = re.compile(r"(?:sum|som|summ[ea]|suma|count|aantal|antal|average|mean)\W*", re.IGNORECASE)
_MOST_TITLE_ROWS = 5


def filled(row: Row) -> Row:
    return list(filter(None, row))


def without_titles(rows: list[Row], skipped: list[str]) -> list[Row]:
    """Return the rows without empty ones, titles, the headings of sections and totals."""
    rows = list(dropwhile(lambda row: not row, rows))
    titles, kept = _title_rows(rows), []
    for place, row in enumerate(rows):
        cells = filled(row)
        if place < titles or (len(cells) == 1 and _HEADING.match(cells[0])):
            skipped += cells
        elif row:
            title, colon, first = row[0].partition(": ")
            if colon and len(cells) > 1 and not title.isdecimal():  # Animals: cat, dog
                skipped.append(title)
                row = [first, *row[1:]]
            kept.append(row)
    return _without_totals(kept, skipped)


def _without_totals(rows: list[Row], skipped: list[str]) -> list[Row]:
    """Drop a total that ends the list, with any footer below it, or one right under the header."""
    for place in range(max(1, len(rows) - _MOST_TITLE_ROWS), len(rows)):
        cells = filled(rows[place])
        below = (filled(row) for row in rows[place + 1 :])
        if _is_total(cells) and all(len(row) < len(cells) or _is_total(row) for row in below):
            skipped += [filled(row)[0] for row in rows[place:]]
            return rows[:place]
    if len(rows) > 1 and len(cells := filled(rows[1])) > 1 and _is_total(cells):
        skipped.append(cells[0])
        return [rows[0], *rows[2:]]
    return rows


def has_header(rows: list[Row]) -> bool:
    """Whether the first row names the columns: by its words, or by being unlike the cells below it."""
    if _is_named_header(rows[0], len(rows)):
        return True
    if len(rows) <= SIZE or len(rows[0]) < 2 or any(map(is_number, rows[0])):
        return False
    for place, name in enumerate(rows[0]):
        below = Counter(row[place] for row in rows[1:] if row[place : place + 1] not in ([], [""]))
        is_of_numbers = sum(count for cell, count in below.items() if is_number(cell)) > len(rows) / 2
        is_of_kinds = name not in below and min(below.values(), default=0) > 1
        if name and (is_of_numbers or is_of_kinds):
            return True
    return False


def _is_named_header(row: Row, height: int) -> bool:
    names = [bare(cell) for cell in row if bare(cell)]
    if len(names) == 1:
        return (
            bool(WORD_HEADERS.fullmatch(names[0])) and names[0] not in ("card", "term", "sana")
        ) or names == ["name"]
    is_named = any(WORD_HEADERS.fullmatch(name) or NAME_HEADERS.fullmatch(name) for name in names)
    is_named |= any(map(_OTHER_HEADERS.fullmatch, names[1:])) or all(map(_LANGUAGES.fullmatch, names))
    # A few long rows are a grid of words, in which one happens to be "word".
    return bool(names) and is_named and (height > SIZE or (len(names) <= 3 and height > 2))


def _is_total(cells: Row) -> bool:
    has_figures = len(cells) > 1 and all(map(is_number, cells[1:]))
    if _TOTAL.fullmatch(cells[0]):
        return len(cells) == 1 or any(map(is_number, cells)) or cells[1].startswith("=")
    return has_figures and bool(_SUM.fullmatch(cells[0]))


def _title_rows(rows: list[Row]) -> int:
    """Return how many rows at the top are a title."""
    top = rows[:_MOST_TITLE_ROWS]
    header = next((place for place, row in enumerate(top) if _is_named_header(row, len(rows))), None)
    # A lone "word" below other lone words is just another card.
    if header is not None and all(
        len(filled(row)) < len(filled(top[header])) or not row or " " in row[0] for row in top[:header]
    ):
        return header
    gaps = [
        place
        for place, row in enumerate(rows[: 2 * len(top)])
        if not row and any(rows[place : place + _MOST_TITLE_ROWS])
    ]
    # Empty rows just below the top, unless the whole list is spaced out like that.
    if gaps and gaps[-1] < len(top) - 1:
        above = rows[: gaps[0]]
        if all(len(filled(row)) == 1 and (len(above) == 1 or " " in row[0]) for row in above):
            return len(above)
    first, *rest = [filled(row) for row in rows if row] or [[]]
    return int(len(first) == 1 and bool(rest) and _is_title(first[0], rest))


def _is_title(line: str, rest: list[Row]) -> bool:
    if line.startswith("**") and not rest[0][0].startswith("**"):
        return True
    if MARKER.match(line):
        return False
    spaces = line.count(" ")
    is_sentence = (
        spaces > 1
        and line[0].isalpha()
        and not (line.istitle() or line.split()[-1].istitle())
        and len(line) <= LONGEST_WORD
    )
    return (
        (is_sentence and all(row[0].count(" ") < 2 for row in rest))
        or all(len(row) > 1 or MARKER.match(row[0]) for row in rest)
        or bool(spaces and _TITLE_WORDS.search(line))
        or bare(line) == "codenames"
    )
