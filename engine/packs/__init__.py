"""The words of each language. This is the only part of the engine that reads files."""

from functools import cache
from pathlib import Path

LANGUAGES = ("en", "nl", "da")
FOLDER = Path(__file__).parent


@cache
def deck(language: str) -> tuple[str, ...]:
    return tuple((FOLDER / language / "deck.txt").read_text("utf-8").split())


def columns(language: str, name: str) -> dict[str, list[list[str]]]:
    """A file of lines such as `word | some words | more words`."""
    rows = (line.split("|") for line in (FOLDER / language / name).read_text("utf-8").splitlines() if line)
    return {word.strip(): [cell.split() for cell in cells] for word, *cells in rows}
