"""Splitting a text into rows and cells, at the one separator that it uses."""

import csv
import re
from collections import Counter
from statistics import median

from chatbot.commands.word_lists.limits import MOST_BYTES, MOST_WORDS
from chatbot.messages.refusal import Refusal
from engine.board import SIZE

SEPARATORS = "\t;；؛|,，、،•"  # The earlier ones are less likely to be part of a cell.
_TABBED_MARKER = re.compile(r"^\s*(?:[a-z]{1,2}[.)]|[o•])\t")  # As a word processor saves its lists.
_BETWEEN_QUOTES = re.compile(r'(?<=\S["”]) +(?=["“]\S)')
_INLINE_NUMBER = re.compile(r" (?=[0-9]{1,4}[.)] )")
_GAP = re.compile(r"[\r\n]{7,}")
_QUOTED = re.compile(r'"[^"]*"')

csv.field_size_limit(max(MOST_BYTES, csv.field_size_limit()))


def rows(text: str) -> list[list[str]]:
    lines = [
        line.strip(" \ufeff\x1a") for line in _GAP.sub("\n\n\n", text).replace("\u3000", " ").splitlines()
    ]
    if len(set(lines)) > 1.25 * MOST_WORDS or len(lines) > 3 * MOST_WORDS:
        raise Refusal("words-too-many", most=MOST_WORDS)
    lines = [
        _TABBED_MARKER.sub("- ", line) if "\t" in line else line
        for line in lines
        if not line.startswith(("sep=", "SEP=", "```"))
    ]
    lines = [_INLINE_NUMBER.sub(",", line) if line[:1].isdecimal() else line for line in lines]
    lines = [_BETWEEN_QUOTES.sub(",", line) if " " in line else line for line in lines]
    separator = _separator([_QUOTED.sub("", line).lstrip("•") for line in lines if not line.isalnum()])
    is_in_title_only = (
        separator is not None and len(lines) > 2 and not any(separator in line for line in lines[1:])
    )
    if (separator is None or is_in_title_only) and _has_spaces_between_words(lines[is_in_title_only:]):
        title = [[lines.pop(0).replace(",", "") + ":"]] if is_in_title_only else []
        return title + [
            [line] if line.endswith(":") or line.startswith("#") else line.split() for line in lines
        ]
    lines = [line + "\n" for line in lines]  # A quoted cell can run over several.
    try:
        return list(csv.reader(lines, delimiter=separator or ",", skipinitialspace=True, strict=True))
    except csv.Error:  # A stray quote would swallow the lines after it.
        return list(csv.reader(lines, delimiter=separator or ",", quoting=csv.QUOTE_NONE))


def _separator(lines: list[str]) -> str | None:
    counts = {separator: sum(separator in line for line in lines) for separator in SEPARATORS}
    most = max(counts.values())
    return next(separator for separator, count in counts.items() if 2 * count > most) if most else None


def _has_spaces_between_words(lines: list[str]) -> bool:
    """Whether lines are runs of words. Phrases and prose have the same few words again and again."""
    if not any(" " in line for line in lines):
        return False
    filled = [line.split() for line in lines if line]
    words = Counter(word.lower() for line in filled for word in line)
    counts = Counter(map(len, filled))
    fewest = 3 if len(filled) < SIZE or counts[3] >= len(filled) - 1 else 4
    if words.total() < SIZE or (median(counts.elements()) < fewest and max(counts) < SIZE):
        return False
    return max(words.values()) <= max(2, words.total() / 30)
