"""A catalogue's files as Fluent's own parser reads them."""

from functools import cache

from fluent.syntax import parse

from chatbot.language import catalogue


@cache
def entries(language):
    """Parsing takes a third of a second, and a dozen tests of each language need it."""
    texts = (file.read_text("utf-8") for file in (catalogue._LOCALES / language).iterdir())
    return [entry for text in texts for entry in parse(text, with_spans=False).body]
