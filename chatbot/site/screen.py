"""What a screen is given, and what it returns."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from starlette.requests import Request

from chatbot.language.catalogue import Catalogue
from chatbot.messages.text import Text
from chatbot.site.gate import Gate
from chatbot.store.homes import Person
from chatbot.usecases.actor import Actor
from chatbot.usecases.context import Context


@dataclass
class Visit:
    """One look at one address."""

    gate: Gate
    request: Request
    context: Context
    person: Person | None
    say: Catalogue
    query: Mapping[str, str]  # That of the screen's address.

    @property
    def actor(self) -> Actor:
        """Return the visitor as an actor.

        A newcomer looks as a person who has done nothing, and is not stored.
        """
        return Actor(self.person or Person(id="", name="", language=self.say.language))

    @property
    def shows_key(self) -> bool:
        """Whether the reader has turned the key face up in this tab."""
        return "key" in self.request.query_params

    def number(self, name: str) -> int | None:
        """Return a whole number in the address's query, if it has a fit one of this name."""
        text = self.query.get(name, "")
        return int(text) if text.isdecimal() and len(text) < 7 else None

    async def may_play(self, code: str = "") -> bool:
        """Whether the visitor is signed in, or may become a guest."""
        return bool(self.person) or await self.gate.lets_in(
            self.request, self.context, code, self.query.get("from", "")
        )


class Screen(NamedTuple):
    template: str
    title: str
    values: Mapping[str, object]
    watches: Sequence[str] = ()  # The ids of the tables that it shows, besides its reader's own.
    path: str | None = None  # Set if its address is not the one that was asked for.
    is_timed: bool = False  # It changes with time alone.


def notice(say: Catalogue, text: Text) -> Screen:
    return Screen("screens/notice.html", say.label("page-name"), {"text": text})
