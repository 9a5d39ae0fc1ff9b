"""The words of each language. This is the only part of the engine that reads files."""

from functools import cache
from importlib.resources import files

LANGUAGES = ("en",)


@cache
def deck(language: str) -> tuple[str, ...]:
    return tuple(files(__name__).joinpath(language, "deck.txt").read_text("utf-8").split())
