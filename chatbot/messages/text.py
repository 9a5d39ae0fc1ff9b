"""Text as spans, so that what people typed is never read as markup."""

import re
from collections.abc import Iterable
from functools import lru_cache

from engine.frozen import Frozen


class Span(Frozen):
    text: str
    bold: bool = False
    typed: bool = False  # A person wrote it, so no part may become a link or a mention.
    mention: str | None = None  # The chat service's id of a person to notify.


Text = tuple[Span, ...]


def plain(text: Text) -> str:
    return "".join([span.text for span in text])


def join(separator: str, parts: Iterable[Text]) -> Text:
    """Join texts with a separator, leaving out the empty ones."""
    spans: list[Span] = []
    for part in filter(None, parts):
        spans += [_separator(separator), *part] if spans else part
    return tuple(spans)


@lru_cache(maxsize=32)
def _separator(text: str) -> Span:
    return Span(text=text)


def lines(*parts: Text) -> Text:
    return join("\n", parts)


def paragraphs(*parts: Text) -> Text:
    return join("\n\n", parts)


def length(text: Text) -> int:
    """Return a text's length in UTF-16 units, as chat services count."""
    return len(plain(text).encode("utf-16-le")) // 2


def split(text: Text, limit: int) -> list[Text]:
    """Split a text into pieces that fit the limit, between lines, or else between words."""
    if length(text) <= limit:
        return [text] if plain(text).strip() else []
    pieces: list[Text] = [()]
    for line in _lines_of(text, limit):
        if pieces[-1] and length(pieces[-1]) + length(line) > limit:
            pieces.append(())
        pieces[-1] += line
    return [piece for piece in pieces if plain(piece).strip()]


def _lines_of(text: Text, limit: int) -> list[Text]:
    found: list[Text] = [()]
    most = limit // 2  # A character takes two units at most.
    for span in text:
        for line in span.text.splitlines(keepends=True):
            for words in re.findall(rf".{{1,{most - 1}}}(?: |\Z)|.{{1,{most}}}", line, re.DOTALL):
                part = (span.but(text=words),)
                if length(found[-1] + part) > limit:
                    found.append(())
                found[-1] += part
            if line.endswith("\n"):
                found.append(())
    return found


def on_one_line(text: Text) -> Text:
    """Join a text's lines with spaces."""
    return tuple(
        span.but(text=re.sub(r"\n+", " ", span.text)) if "\n" in span.text else span for span in text
    )
