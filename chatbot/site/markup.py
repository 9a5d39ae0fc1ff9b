"""Turning a page into HTML."""

from functools import cache, lru_cache
from html import escape

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from chatbot.language.catalogue import Catalogue
from chatbot.messages.text import Span, Text, plain
from chatbot.site.board.model import Page, Tile


def shell(say: Catalogue, root: str) -> str:
    """Return the document that loads the script. It is the same for everyone who speaks one language."""
    return _templates().get_template("shell.html").render(say=say, label=say.label, root=root)


def frame(page: Page) -> dict[str, object]:
    """Return what the script needs to show a page."""
    html = (
        _templates()
        .get_template("page.html")
        .render(page=page, game=page.game, label=page.say.label, say=page.say)
    )
    return {
        "html": html,
        "table": page.table,
        "reader": page.reader_id,
        "language": page.say.language,
        "title": plain(page.title),
    }


def _html(text: Text) -> Markup:
    def one(span: Span) -> str:
        safe = f"<bdi>{escape(span.text)}</bdi>" if span.typed else escape(span.text)
        return f"<b>{safe}</b>" if span.bold else safe

    return Markup("".join(map(one, text)))


@lru_cache(maxsize=8192)
def _card(tile: Tile, language: str) -> Markup:
    """Return a card's HTML. It is cached, since a move leaves most cards as they were."""
    return Markup(vars(_templates().get_template("card.html").module)["card"](tile, language))


@cache
def _templates() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        auto_reload=False,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"html": _html, "card": _card}
    return environment
