"""The catalogues in `locales/`, which hold every sentence that the bot says. There, `<b>` makes bold."""

import re
from collections.abc import Iterable
from datetime import timedelta
from enum import Enum
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, Literal

from babel import Locale
from babel.lists import format_list
from babel.units import format_unit

from chatbot.language.fluent_files import FluentFiles
from chatbot.messages.text import Span, Text, plain
from engine.packs import BUILT_IN

_PIECES = re.compile(r"(</?b>|\0\w+\0)")
_UNITS = (("day", 86400), ("hour", 3600), ("minute", 60), ("second", 1))
_LOCALES = files(__package__) / "locales"
# The languages that the bot speaks, each with its locale in Babel: those that have a pack and a catalogue.
LANGUAGES = {
    code: pack.description.locale or code for code, pack in BUILT_IN.items() if (_LOCALES / code).is_dir()
}


class Selector(str):
    """A string of our own that selects a wording."""


class Catalogue:
    """The bot's sentences in one language.

    Enums, selectors, numbers and booleans can select a wording. Strings and texts are only ever inserted.
    """

    def __init__(
        self, language: str, service: str = "", *, buttons: bool = False, reader: str | None = None
    ) -> None:
        self.reader = reader  # The id of the one person who reads them, if it is for one.
        self._setting = (("service", service), ("buttons", "yes" if buttons else "no"))
        self.language, self.service, self.buttons = language, service, buttons

    def __call__(self, message: str, /, **details: object) -> Text:
        inserts: dict[str, Text] = {}  # By the placeholder that Fluent is given in the text's place.
        arguments: list[tuple[str, object]] = [*self._setting]
        for name, value in details.items():
            text = self._as_text(value)
            if text is None:
                arguments.append((name, _selector(value)))
            else:
                inserts[placeholder := f"\0{name}\0"] = text
                arguments.append((name, placeholder))
        pieces = _pieces(self.language, message, tuple(arguments))
        if not inserts:
            return pieces
        spans: list[Span] = []
        for piece in pieces:
            inserted = inserts.get(piece.text)
            if inserted is None:
                spans.append(piece)
            else:
                spans += [span.but(bold=True) for span in inserted] if piece.bold else inserted
        return tuple(spans)

    def label(self, message: str, /, **details: object) -> str:
        if not details:
            return plain(_pieces(self.language, message, self._setting))
        return plain(self(message, **details))

    def listing(self, items: Iterable[Text], style: Literal["standard", "or"] = "standard") -> Text:
        """Join texts as in "A, B and C", or "A, B or C"."""
        listed = list(items)
        joints = _joints(self.language, len(listed), style)
        return tuple(span for joint, item in zip(joints, listed, strict=False) for span in (*joint, *item))

    def language_name(self, code: str) -> str | None:
        """Return what this language calls another, if it has a name for it."""
        name: str | None = Locale.parse(LANGUAGES[self.language]).languages.get(code)
        return name

    def duration(self, seconds: float) -> Text:
        """Say a length of time in its two largest units."""
        left, amounts = max(round(seconds), 1), list[str]()
        for unit, size in _UNITS:
            count, left = divmod(left, size)
            if count or amounts:
                amounts.append(self._amount(count, unit) if count else "")
        return (Span(text=" ".join(amounts[:2]).strip()),)

    def _amount(self, count: int, unit: str) -> str:
        is_short = unit in BUILT_IN[self.language].description.short_units
        locale = LANGUAGES[self.language]
        return format_unit(count, f"duration-{unit}", "short" if is_short else "long", locale=locale)

    def _as_text(self, value: object) -> Text | None:
        """Return a value as a text to insert, or None if it selects a wording."""
        if isinstance(value, tuple):
            return value
        if isinstance(value, str) and not isinstance(value, (Enum, Selector)):
            return typed(value)
        return self.duration(value.total_seconds()) if isinstance(value, timedelta) else None


def own_name(language: str) -> str:
    """Return what a language that the bot speaks calls itself, as on a button."""
    return BUILT_IN[language].name


@lru_cache(maxsize=4096)  # Every board repeats its words and clues.
def typed(text: str) -> Text:
    return (Span(text=text, typed=True),)


@lru_cache(maxsize=256)
def _joints(language: str, count: int, style: Literal["standard", "or"]) -> list[Text]:
    """Return what comes before each item of a list."""
    joined = format_list(["\0"] * count, style, LANGUAGES[language])
    return [(Span(text=joint),) if joint else () for joint in joined.split("\0")]


def _selector(value: object) -> Any:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value is None else value.value if isinstance(value, Enum) else value


@lru_cache(maxsize=8192)
def _pieces(language: str, message: str, arguments: tuple[tuple[str, Any], ...]) -> Text:
    """Return a wording, with a piece in place of each text to insert. It is cached, since Fluent is slow."""
    wording = _files(language).wording(message, dict(arguments))
    spans, bold = [], False
    for piece in filter(None, _PIECES.split(wording)):
        if piece in ("<b>", "</b>"):
            bold = piece == "<b>"
        else:
            spans.append(Span(text=piece, bold=bold))
    return tuple(spans)


@cache
def _files(language: str) -> FluentFiles:
    """Return a language's messages, and the English ones that it lacks."""
    return FluentFiles(language, (_LOCALES / each for each in dict.fromkeys((language, "en"))))
