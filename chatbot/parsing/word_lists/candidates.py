"""Collecting the candidates for the list: a table's columns, or the arrays in JSON."""

from collections import Counter, defaultdict
from itertools import compress
from typing import NamedTuple

from chatbot.parsing.word_lists import headings, text_rows
from chatbot.parsing.word_lists.cells import is_number
from chatbot.parsing.word_lists.headings import WORD_HEADING, Row, filled
from chatbot.parsing.word_lists.limits import LONGEST_WORD, require_few
from engine.board import SIZE
from engine.spelling import bare

GRID = 4  # This many full columns of words with no header are one list, laid out as a grid.
DEEPEST = 8  # Levels of JSON that are searched.


class Candidate(NamedTuple):
    name: str
    cells: list[str]


def in_rows(rows: list[Row], skipped: list[str], *, is_table: bool = False) -> list[Candidate]:
    """Return the candidates in some rows. They are a table if they have a header or are mostly one width."""
    require_few(sum(len(row) - row.count("") for row in rows))
    header, rows = headings.split(rows, skipped)
    if len(rows) < SIZE:  # A table that lies on its side has its figures in rows.
        rows = [row for row in rows if len(row) < SIZE or not all(map(is_number, filled(row)))] or rows
    body = [row[: len(header) or None] for row in rows]
    [(width, alike)] = Counter(map(len, body)).most_common(1) or [(0, 0)]
    if not (is_table or header or (width > 1 and alike >= max(2, 0.8 * len(body)))):
        return [Candidate("", [part for row in rows for part in text_rows.parts(row)])]
    columns = defaultdict[int, list[str]](list)
    for place, cell in (each for row in body for each in enumerate(row) if each[1]):
        columns[place].append(cell)
    table = [Candidate(header[place] if header else "", columns[place]) for place in sorted(columns)]
    chosen = _of_words(table, [] if header else skipped)
    is_grid = len(chosen) >= GRID and all(len(set(each.cells)) > 0.9 * len(body) for each in chosen)
    if not header and (is_grid or len(body) < SIZE):
        kept = {cell for each in chosen for cell in each.cells}
        return [Candidate("", [cell for row in body for cell in row if cell in kept])]
    return chosen


def in_json(value: object, skipped: list[str], name: str = "", depth: int = DEEPEST) -> list[Candidate]:
    """Return the candidates in a JSON value: arrays of texts, a field of records, or an object's keys."""
    if isinstance(value, str) and value.count(",") >= SIZE - 1:
        return [Candidate(name, value.split(","))]
    if not (depth and value and isinstance(value, list | dict)):
        return []
    items = list(value.items()) if isinstance(value, dict) else [("", each) for each in value]
    rows = [each for key, each in items if not key and isinstance(each, list) and len(each) < SIZE]
    if len(rows) == len(items) and sum(map(len, rows)) >= SIZE:
        return in_rows([[cell if isinstance(cell, str) else "" for cell in row] for row in rows], skipped)
    name = next((each for key, each in items if key in ("name", "title") and isinstance(each, str)), name)
    inner, fields = list[Candidate](), defaultdict[str, list[str]](list)
    for key, each in items:
        inner += in_json(each, skipped, name if name and _names_words(key) else key or name, depth - 1)
        for field, text in [("…", key), *(each.items() if isinstance(each, dict) else [(name, each)])]:
            fields[field] += [text] if text and isinstance(text, str) else []
    fewest = SIZE if inner or isinstance(value, dict) else 2
    own = [Candidate(*field) for field in fields.items() if len(field[1]) >= fewest]
    if not own or any(len(each.cells) >= SIZE for each in inner):
        return inner
    own = _of_words(own, skipped)
    is_named = _names_words(own[0].name)  # Then the short arrays in its records are tags or hints.
    if is_named and len(own) == 1:
        return [Candidate(name, own[0].cells)]
    # The words can be the names of the short arrays, or all that is in those.
    return own + ([Candidate("", [cell for each in inner for cell in each.cells])] if inner else [])


def _names_words(heading: str) -> bool:
    return bool(WORD_HEADING.fullmatch(bare(heading[:LONGEST_WORD])))


def _of_words(columns: list[Candidate], skipped: list[str]) -> list[Candidate]:
    """Return the columns headed "word", or else all that are not mostly numbers or notes."""

    def holds_words(cells: list[str]) -> bool:
        others = sum(is_number(cell) or len(cell) > 2 * LONGEST_WORD or cell.count(" ") > 2 for cell in cells)
        return others <= len(cells) / 2

    named = [_names_words(name) and len(set(cells)) > len(cells) / 4 for name, cells in columns]
    wanted = named if any(named) else [holds_words(each.cells) for each in columns]
    skipped += [name or cells[0] for (name, cells), kept in zip(columns, wanted, strict=True) if not kept]
    return list(compress(columns, wanted)) or columns[:1]
