"""Every sentence that the bot says is in `locales/`. There, `<b>` makes bold."""

import re
from collections.abc import Iterable
from enum import Enum
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from fluent.runtime import FluentBundle, FluentResource

from chatbot.messages.text import Span, Text, join, plain

_PIECES = re.compile(r"(</?b>|\0\w+\0)")
_UNITS = (("days", 86400), ("hours", 3600), ("minutes", 60), ("seconds", 1))


class Key(str):
    """A string of our own that selects a wording."""


class Catalogue:
    """Enums, keys, numbers and booleans can select a wording. Strings and texts are only ever inserted."""

    def __init__(self, language: str, service: str = "", *, buttons: bool = False) -> None:
        self._setting = (("service", service), ("buttons", "yes" if buttons else "no"))
        self.language, self.buttons = language, buttons

    def __call__(self, message: str, /, **details: object) -> Text:
        inserts = {name: text for name, value in details.items() if (text := _as_text(value)) is not None}
        arguments = (
            (name, f"\0{name}\0" if name in inserts else _selector(v)) for name, v in details.items()
        )
        spans: list[Span] = []
        for piece in _pieces(self.language, message, (*self._setting, *arguments)):
            if piece.text.startswith("\0"):
                inserted = inserts[piece.text.strip("\0")]
                spans += [span.but(bold=True) for span in inserted] if piece.bold else inserted
            else:
                spans.append(piece)
        return tuple(spans)

    def label(self, message: str, /, **details: object) -> str:
        return plain(self(message, **details))

    def listing(self, items: Iterable[Text]) -> Text:
        *first, last = list(items) or [()]
        return self("list-and", first=join(", ", first), last=last) if first else last

    def duration(self, seconds: float) -> Text:
        """In its two largest units."""
        left = max(round(seconds), 1)
        parts: list[Text] = []
        for unit, size in _UNITS:
            count, left = divmod(left, size)
            if count or parts:
                parts.append(self(f"duration-{unit}", count=count) if count else ())
        return join(" ", parts[:2])


def typed(text: str) -> Text:
    return (Span(text=text, typed=True),)


def _as_text(value: object) -> Text | None:
    if isinstance(value, str) and not isinstance(value, Enum | Key):
        return typed(value)
    return value if isinstance(value, tuple) else None


def _selector(value: object) -> Any:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value is None else value.value if isinstance(value, Enum) else value


@lru_cache(maxsize=8192)
def _pieces(language: str, message: str, arguments: tuple[tuple[str, Any], ...]) -> Text:
    """The wording, with a piece in place of each text to insert. Fluent is too slow to ask every time."""
    pattern = _bundle(language).get_message(message).value
    assert pattern is not None
    wording, errors = _bundle(language).format_pattern(pattern, dict(arguments))
    if errors:
        raise errors[0]
    spans, bold = [], False
    for piece in filter(None, _PIECES.split(str(wording))):
        if piece in ("<b>", "</b>"):
            bold = piece == "<b>"
        else:
            spans.append(Span(text=piece, bold=bold))
    return tuple(spans)


@cache
def _bundle(language: str) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    for file in (files(__package__) / "locales" / language).iterdir():
        bundle.add_resource(FluentResource(file.read_text("utf-8")))
    return bundle
