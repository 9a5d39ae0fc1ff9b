"""The words of each language. This is the only part of the engine that reads files."""

import tomllib
from functools import cache
from pathlib import Path

from engine.campaign import Campaign, Theme

LANGUAGES = ("en", "nl", "da")
FOLDER = Path(__file__).parent


@cache
def deck(language: str) -> tuple[str, ...]:
    return tuple((FOLDER / language / "deck.txt").read_text("utf-8").split())


@cache
def themes(language: str) -> dict[str, Theme]:
    return {
        name: Theme(clue.upper(), [word.upper() for word in words], [word.upper() for word in near])
        for name, ([clue], words, near) in columns(language, "themes.txt").items()
    }


@cache
def campaign() -> Campaign:
    return Campaign.model_validate(tomllib.loads((FOLDER / "campaign.toml").read_text("utf-8")))


def columns(language: str, name: str) -> dict[str, list[list[str]]]:
    """A file of lines such as `word | some words | more words`."""
    rows = (line.split("|") for line in (FOLDER / language / name).read_text("utf-8").splitlines() if line)
    return {word.strip(): [cell.split() for cell in cells] for word, *cells in rows}
