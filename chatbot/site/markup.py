"""Turning a screen into HTML."""

from collections.abc import Sequence
from functools import cache, lru_cache
from urllib.parse import urlsplit

import segno
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from chatbot.language.catalogue import Catalogue, Selector
from chatbot.messages.site import Site
from chatbot.messages.text import Span, Text
from chatbot.site.board.model import Tile
from chatbot.site.reader import name_of
from chatbot.site.screen import Screen
from chatbot.store.homes import Person
from engine.packs import PICTURES
from engine.seats import Role


def shell(say: Catalogue, site: Site, *, is_invitation: bool) -> str:
    """Return the document that loads the scripts. It is the same for everyone who speaks one language."""
    return part("shell.html", say, site=site, root=f"{urlsplit(site.url).path}/", is_invitation=is_invitation)


def frame(say: Catalogue, screen: Screen, person: Person | None, waiting: Sequence[str]) -> dict[str, object]:
    """Return what the script needs to show a screen. `waiting` has the games that await its reader."""
    reader = name_of(say, person) if person else None
    html = part(
        screen.template,
        say,
        title=screen.title,
        person=person,
        reader=reader,
        waiting=waiting,
        **screen.values,
    )
    return {
        "html": html,
        "title": say.label("page-your-move", title=screen.title) if waiting else screen.title,
        "language": say.language,
        "reader": person.id if person else None,
        "is_awaited": bool(waiting),
    }


def turned_away(say: Catalogue, message: str) -> dict[str, object]:
    return frame(say, Screen("screens/notice.html", say.label("page-name"), {"text": say(message)}), None, ())


def part(template: str, say: Catalogue, **values: object) -> str:
    return _templates().get_template(template).render(say=say, label=say.label, **values)


def _html(text: Text) -> Markup:
    def one(span: Span) -> str:
        safe = f"<bdi>{escape(span.text)}</bdi>" if span.typed else escape(span.text)
        return f"<b>{safe}</b>" if span.bold else safe

    return Markup("".join(map(one, text)))


@lru_cache(maxsize=8192)
def _card(tile: Tile, language: str) -> Markup:
    """Return a card's HTML. It is cached, since a move leaves most cards as they were."""
    language = "" if language == PICTURES else language  # A chat's own words among them have none.
    return Markup(vars(_templates().get_template("board/card.html").module)["card"](tile, language))


def _rows(text: Text) -> list[Markup]:
    """Return each line of a text as HTML."""
    return [Markup(line) for line in _html(text).split("\n")]


def _qr(link: str) -> Markup:
    return Markup(
        segno.make(link, error="l").svg_inline(omitsize=True, light="#fff", border=3, svgclass="qr")
    )


@cache
def _templates() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__, "."),
        autoescape=True,
        auto_reload=False,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "html": _html,
        "rows": _rows,
        "card": _card,
        "qr": lru_cache(256)(_qr),
        "qr_once": _qr,
        "selector": Selector,
    }
    environment.globals["spymaster"] = Role.SPYMASTER
    return environment
