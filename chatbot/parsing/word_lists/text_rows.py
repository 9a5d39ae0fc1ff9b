"""Splitting a text into rows and cells, at the one separator that it uses."""

import csv
import re
from collections import Counter
from statistics import median

from chatbot.parsing.word_lists.cells import without_html
from chatbot.parsing.word_lists.limits import MOST_BYTES, require_few
from engine.board import SIZE

SEPARATORS = "\t;；؛|,，、،•"  # The earlier ones are less likely to be part of a cell.
_REWRITES = {
    r"\n{7,}": "\n\n\n",
    r"(?im)^(?:sep=|```).*\n?": "",
    r"(?m)^(?:[a-z]{1,2}[.)]|[o•])\t": "- ",  # As a word processor saves its lists.
    r'(?<=\S["”]) +(?=["“]\S)': ",",  # "kettle" "pebble"
    r'(?m)^([^\W\d][^\n\t,;|":]{0,40}:) (?=[^\d\n].*[,;])': "\\1\n",  # Animals: cat, dog
}
_NEXT_NUMBER = re.compile(rf"(?<![{SEPARATORS}]) (?=[0-9]{{1,4}}[.)] )")  # 1. kettle 2. pebble
_SEPARATOR = re.compile(f"[{SEPARATORS}]")
_QUOTED = re.compile(r'"[^"]*"|^•')

csv.field_size_limit(max(MOST_BYTES, csv.field_size_limit()))


def rows(text: str) -> list[list[str]]:
    """Return the cells of each line."""
    text = without_html(text).replace("\u3000", " ").replace("\xa0", " ")
    text = "\n".join(line.strip(" \ufeff\x1a") for line in text.splitlines())
    for pattern, replacement in _REWRITES.items():
        text = re.sub(pattern, replacement, text)
    lines = [_NEXT_NUMBER.sub(",", line) if line[:1].isdecimal() else line for line in text.split("\n")]
    require_few(len(lines))
    unquoted = [_QUOTED.sub("", line) for line in lines if not line.isalnum()]
    counts = {each: sum(each in line for line in unquoted) for each in SEPARATORS}
    separator = next((each for each, count in counts.items() if 2 * count > max(counts.values())), ",")
    has_title = len(lines) > 2 and counts[separator] == 1 and separator in lines[0]
    if counts[separator] == has_title and _has_spaces_between_words(lines[has_title:]):
        title = [[lines.pop(0) + ":"]] if has_title else []
        return title + [[line] if line.endswith(":") or line[:1] == "#" else line.split() for line in lines]
    lines = [line + "\n" for line in lines]  # A quoted cell can run over several.
    try:
        return list(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:  # A stray quote would swallow the lines after it.
        return list(csv.reader(lines, delimiter=separator, quoting=csv.QUOTE_NONE))


def parts(row: list[str]) -> list[str]:
    """Split the cells of a plain list at any other separator. A quoted phrase may have one comma."""
    return [part for cell in row for part in ([cell] if cell.count(",") == 1 else _SEPARATOR.split(cell))]


def _has_spaces_between_words(lines: list[str]) -> bool:
    """Whether lines are runs of words. Phrases and prose have the same few words again and again."""
    words = Counter(" ".join(lines).lower().split())
    lengths = Counter(len(line.split()) for line in lines if line)
    fewest = 3 if lengths.total() < SIZE or lengths[3] >= lengths.total() - 1 else 4
    if words.total() < SIZE or (median(lengths.elements()) < fewest and max(lengths) < SIZE):
        return False
    return max(words.values()) <= max(2, words.total() / 30)
