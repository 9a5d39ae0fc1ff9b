"""What people are called in a message."""

import unicodedata
from collections import Counter
from collections.abc import Container, Iterable, Mapping, Sequence
from typing import NamedTuple

from chatbot.language.catalogue import Catalogue
from chatbot.messages.site import PAGE
from chatbot.messages.text import Span, Text
from chatbot.store.homes import Person
from chatbot.usecases.context import Context
from chatbot.usecases.strangers.names import chosen_names, fit_to_show
from engine.seats import Player, is_ai


class Name(NamedTuple):
    name: str
    initial: str = ""
    account: str | None = None  # None for someone who must not be notified.
    is_a_stranger: bool = False  # Nothing may show when they sleep.


class Names:
    def __init__(self, say: Catalogue, people: Mapping[Player, Name], asleep: Container[Player] = ()) -> None:
        self._say, self._people, self._asleep = say, people, asleep
        self._shown = _told_apart(
            {p: who if who.name else who._replace(name=say.label("someone")) for p, who in people.items()}
        )

    def one(self, player: Player | None, *, mention: bool = False, shows_sleep: bool = False) -> Text:
        if is_ai(player):
            return self._say("bot-name")
        if player is None or player not in self._people:
            return self._say("someone")
        account = self._people[player].account
        name = (Span(text=isolated(self._shown[player]), typed=True, mention=account if mention else None),)
        is_asleep = (shows_sleep and player in self._asleep) or (mention and account is None)
        return self._say("asleep", name=name) if is_asleep and not self.is_a_stranger(player) else name

    def is_a_stranger(self, player: Player) -> bool:
        return player in self._people and self._people[player].is_a_stranger

    def all(self, players: Iterable[Player], mention: Iterable[Player] = ()) -> Text:
        mentioned = set(mention)
        return self._say.listing(self.one(player, mention=player in mentioned) for player in players)

    def with_sleepers(self, players: Iterable[Player], mention: Container[Player] = ()) -> Text:
        """List these players, and mark each one who is asleep."""
        return self._say.listing(
            self.one(each, mention=each in mention, shows_sleep=True) for each in players
        )


def isolated(name: str) -> str:
    """Wrap a right-to-left name or word in isolation marks, or it would pull the words beside it along."""
    right_to_left = not name.isascii() and not {"R", "AL"}.isdisjoint(map(unicodedata.bidirectional, name))
    return f"\u2068{name}\u2069" if right_to_left else name


def _told_apart(people: Mapping[Player, Name]) -> dict[Player, str]:
    """Return a distinct name for each player.

    Namesakes get their surname's initial, and if that is not enough a number.
    """
    if len({who.name.casefold() for who in people.values()}) == len(people):
        return {player: who.name for player, who in people.items()}
    heads = Counter(who.name.casefold() for who in people.values())
    seen: Counter[str] = Counter()
    shown = {}
    for player, who in sorted(people.items()):
        name = f"{who.name} {who.initial}." if heads[who.name.casefold()] > 1 and who.initial else who.name
        seen[name.casefold()] += 1
        shown[player] = name if seen[name.casefold()] == 1 else f"{name} ({seen[name.casefold()]})"
    return shown


async def names_of(
    context: Context,
    say: Catalogue,
    players: Iterable[str],
    may_mention: Sequence[str] = (),
    asleep: Sequence[str] = (),
    *,
    is_public: bool = False,
    asked_in: bool = False,
) -> Names:
    """Return the players' names. Strangers get chosen ones, unless the players have `asked_in` the reader.

    `is_public` checks all others too.
    """
    people = await context.work.load_all(Person, list(dict.fromkeys(players)))
    is_in_a_group = say.reader is None and say.service != PAGE
    chosen = {} if is_in_a_group or asked_in else await chosen_names(context, say.reader, people)
    for person in people if is_public else ():
        chosen.setdefault(person.id, await fit_to_show(context, person, person.name))

    def account(person: Person) -> str | None:
        own = None if person.push else person.account_on(say.service)  # A push takes the place of a mention.
        return own or "" if person.id in may_mention else None

    return Names(
        say,
        {
            person.id: Name(chosen[person.id], "", account(person), is_a_stranger=True)
            if person.id in chosen
            else Name(
                person.name or say.label("page-guest" if person.is_guest else "someone"),
                person.initial,
                account(person),
            )
            for person in people
        },
        asleep,
    )
