"""News: something that happened at a table, kept unworded until each reader's language is known."""

from chatbot.language.catalogue import Catalogue
from chatbot.messages.text import Text
from chatbot.wording.names import Names


class News:
    """A message of the catalogue with its details. Its `$name` is that of the player `by`."""

    def __init__(self, message: str, by: str | None = None, **details: object) -> None:
        self.message, self.by, self.details = message, by, details


def told(news: News | None, say: Catalogue, names: Names) -> Text:
    return say(news.message, name=names.one(news.by), **news.details) if news else ()
