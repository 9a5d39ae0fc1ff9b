"""Splitting text into pop-ups. A pop-up answers a button press, and holds 200 characters."""

from collections.abc import Sequence

from chatbot.language.catalogue import Catalogue
from chatbot.messages.outgoing import ANSWER_LIMIT
from chatbot.messages.text import Text, plain, split


def popup_room(say: Catalogue) -> int:
    """Return how many characters fit above a pop-up's footer, with a margin for emoji that count as two."""
    return ANSWER_LIMIT - len(say.label("key-page", page=9, pages=9)) - 8


def numbered(say: Catalogue, pages: Sequence[str]) -> list[str]:
    if len(pages) == 1:
        return [pages[0].strip()]
    footers = (say.label("key-page", page=n + 1, pages=len(pages)) for n in range(len(pages)))
    return [f"{page.strip()}\n{footer}" for page, footer in zip(pages, footers, strict=True)]


def popup_pages(say: Catalogue, text: Text) -> list[str]:
    return numbered(say, [plain(piece) for piece in split(text, popup_room(say))])
