"""What people are called in a message."""

import unicodedata
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from chatbot.messages.text import Span, Text
from chatbot.render.catalogue import Catalogue
from engine.seats import Player


class Name(NamedTuple):
    name: str
    account: str | None  # None for someone who must not be notified.


class Names:
    def __init__(self, say: Catalogue, people: Mapping[Player, Name]) -> None:
        self._say, self._people = say, people

    def one(self, player: Player | None, *, mention: bool = False) -> Text:
        person = self._people.get(player or "")
        if person is None or not person.name:
            return (
                Span(text=self._say.label("someone"), mention=person.account if person and mention else None),
            )
        return (Span(text=isolated(person.name), typed=True, mention=person.account if mention else None),)

    def all(self, players: Iterable[Player], mention: Iterable[Player] = ()) -> Text:
        mentioned = set(mention)
        return self._say.listing(self.one(player, mention=player in mentioned) for player in players)


def isolated(name: str) -> str:
    """A right-to-left name would otherwise pull the words beside it along."""
    right_to_left = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name)
    return f"\u2068{name}\u2069" if right_to_left else name
