"""Finding the cells that hold words, in a table or in JSON."""

import re
from collections import Counter
from typing import NamedTuple

from chatbot.commands.word_lists.cells import is_number
from chatbot.commands.word_lists.headings import (
    NAME_HEADERS,
    WORD_HEADERS,
    Row,
    filled,
    has_header,
    without_titles,
)
from chatbot.commands.word_lists.limits import LONGEST_WORD, MOST_WORDS, require_small
from chatbot.commands.word_lists.text_rows import SEPARATORS
from chatbot.messages.refusal import Refusal
from engine.board import SIZE
from engine.spelling import bare, tidy

GRID = 4  # From so many columns of words with no header, they are one list that is laid out wide.
DEEPEST = 8  # Levels of JSON that are searched.
_LONGEST_READ = 8 * LONGEST_WORD  # Of a cell. Any more only shows that it is too long.
_SEPARATOR = re.compile(f"[{SEPARATORS}]")


class Column(NamedTuple):
    name: str
    cells: list[str]


def of_table(rows: list[Row], skipped: list[str]) -> list[Column]:
    """Return each column that could be the list. Rows that are no table make one, of all their cells."""
    if sum(len(row) - row.count("") for row in rows) > 5 * MOST_WORDS:
        raise Refusal("words-too-many", most=MOST_WORDS)
    rows = without_titles(_tidied(rows), skipped)
    header = rows.pop(0) if rows and has_header(rows) else []
    skipped += filled(header)
    if len(rows) < SIZE:  # A table that lies on its side has its figures in rows.
        rows = [
            row for row in rows if len(filled(row)) < SIZE or not all(map(is_number, filled(row)))
        ] or rows
    width, alike = Counter(map(len, rows)).most_common(1)[0] if rows else (0, 0)
    if len(filled(header)) > 1:
        width = len(header)
    elif width < 2 or len(rows) < 2 or alike < 0.8 * len(rows):
        return [Column("", [part for row in rows for cell in filled(row) for part in _parts(cell)])]
    names = header + [""] * width
    table = [Column(names[at], [row[at] for row in rows if at < len(row) and row[at]]) for at in range(width)]
    chosen = _named(table) or _wordy(table, len(rows))
    if len(filled(header)) < 2:
        left_out = [column for column in table if column.cells and column not in chosen]
        skipped += [column.cells[0] for column in left_out if not is_number(column.cells[0])]
        if len(chosen) >= GRID or len(rows) < SIZE:
            places = {place for place, column in enumerate(table) if column in left_out}
            return [
                Column("", [cell for row in rows for at, cell in enumerate(row) if cell and at not in places])
            ]
    return chosen


def of_json(data: object, skipped: list[str]) -> list[Column]:
    """Return each array, or field of its records, that could be the list."""
    tables = [data, *data.values()] if isinstance(data, dict) else [data]
    for table in tables:
        if isinstance(table, list) and table and all(isinstance(row, list) for row in table):
            return of_table(
                [[cell if isinstance(cell, str) else "" for cell in row] for row in table], skipped
            )
    found = _arrays(data)
    if not found:
        raise Refusal("words-not-in-json")
    height = max(len(column.cells) for column in found)
    chosen = _named([each for each in found if len(each.cells) >= min(SIZE, height)]) or _wordy(
        found, height, are_columns=False
    )
    skipped += [column.name for column in found if column.name and column not in chosen]
    return chosen


def _arrays(data: object) -> list[Column]:
    """Return the lists of texts within JSON. Fields of one name, as in records, make one list."""
    fields: dict[str, list[str]] = {}

    def gather(value: object, name: str, depth: int) -> None:
        if isinstance(value, str):
            parts = value.split(",") if value.count(",") >= SIZE - 1 else [value]
            fields.setdefault(name, []).extend(tidy(part[:_LONGEST_READ]) for part in parts)
        elif isinstance(value, list) and depth:
            for each in value:
                gather(each, name, depth - 1)
        elif isinstance(value, dict) and depth:
            is_keyed_by_words = len(value) >= SIZE
            for key, each in value.items():
                if is_keyed_by_words:
                    gather(key, f"{name}…", 0)
                gather(each, name if is_keyed_by_words else tidy(key[:LONGEST_WORD]), depth - 1)

    gather(data, "", DEEPEST)
    return [Column(name, cells) for name, cells in fields.items() if len(cells) > 1]


def _named(table: list[Column]) -> list[Column]:
    for names in (WORD_HEADERS, NAME_HEADERS):
        if named := [
            column
            for column in table
            if names.fullmatch(bare(column.name)) and column.cells and _is_varied(column)
        ]:
            return named
    return []


def _wordy(table: list[Column], height: int, *, are_columns: bool = True) -> list[Column]:
    """Return the columns that are not of numbers, kinds or notes, if any are. A low table is a grid."""

    def holds_words(column: Column) -> bool:
        cells = column.cells
        if not cells or sum(map(is_number, cells)) > len(cells) / 2:
            return False
        is_notes = sum(len(cell) > LONGEST_WORD or cell.count(" ") > 2 for cell in cells) > len(cells) / 2
        is_sparse = are_columns and len(cells) < min(SIZE, height / 2)
        return height < SIZE or (_is_varied(column) and not is_notes and not is_sparse)

    return (
        list(filter(holds_words, table))
        or [column for column in table if column.cells][: 1 if height >= SIZE else None]
    )


def _is_varied(column: Column) -> bool:
    return (
        len(set(column.cells)) >= min(SIZE, 0.7 * len(column.cells))
        and len(set(column.cells)) > len(column.cells) / 4
    )


def _tidied(rows: list[Row]) -> list[Row]:
    """Return the rows in standard characters. One that is only a rule or a border has no cells."""
    tidied, size = [], 0
    for row in rows:
        if "".join(row).isascii() and "".join(row).isalnum():
            tidied.append(row)
            continue
        cells = [tidy(cell if _SEPARATOR.search(cell) else cell[:_LONGEST_READ]) for cell in row]
        size += sum(map(len, cells))
        require_small(size // 2)  # One character can stand for a whole phrase.
        tidied.append(cells if any(cell.strip("-=_*~#.: ") for cell in cells) else [])
    return tidied


def _parts(cell: str) -> list[str]:
    """Split a cell of a plain list at any other separator. A quoted phrase may have one comma."""
    if cell.isalnum():
        return [cell]
    parts = _SEPARATOR.split(cell)
    return [cell.replace(",", " ")] if len(parts) == 2 and "," in cell else [part.strip() for part in parts]
