"""Noting who has met whom as a stranger, and who as a friend, whenever a table's people change."""

from collections.abc import Sequence
from itertools import combinations

from chatbot.store.contacts import Stranger
from chatbot.store.homes import Person
from chatbot.store.tables import Table
from chatbot.store.venues import ByInvitation
from chatbot.usecases.context import Context
from chatbot.usecases.standings.pairs import GAMES_SEARCHED
from chatbot.usecases.strangers import relations


async def note(context: Context, table: Table) -> None:
    """Mark a table to which two strangers have come. All others whom it brings together are strangers too.

    People who meet at any other table are friends.
    """
    people = await context.work.load_all(Person, [*table.players, *table.invited])
    if not any(person.has_met_strangers for person in people):
        return
    pairs = [
        (one, other)
        for one, other in combinations(people, 2)
        if not await relations.as_met(context, one, other)
    ]
    if isinstance(table.venue, ByInvitation) and len(pairs) < len(people) * (len(people) - 1) // 2:
        table.venue.among_strangers = True
    for pair in pairs:
        await (introduce(context, pair) if table.among_strangers else _befriend(context, pair))


async def introduce(context: Context, pair: Sequence[Person]) -> None:
    """Make two people strangers to each other under their chosen names, unless they are friends."""
    first, second = pair
    if not await relations.as_met(context, first, second) and second.id in await friends_of(context, first):
        return
    for person, other in (pair, pair[::-1]):
        contacts = await relations.contacts_to_change(context, person.id)
        contacts.friends, contacts.name = await friends_of(context, person), contacts.name or person.name
        contacts.strangers[other.id] = Stranger(knows_me_as=contacts.name, marks=relations.marks_of(other))
        person.has_met_strangers = True


async def _befriend(context: Context, pair: Sequence[Person]) -> None:
    for person, other in (pair, pair[::-1]):
        friends = (
            (await relations.contacts_of(context, person.id)).friends if person.has_met_strangers else []
        )
        friends += [other.id] * (other.id not in friends)


async def friends_of(context: Context, person: Person) -> list[str]:
    """Return a person's friends. Until they meet a stranger none are stored: all their partners are."""
    if person.has_met_strangers:
        return (await relations.contacts_of(context, person.id)).friends
    results, tables = (
        await context.work.results(person.id, GAMES_SEARCHED),
        await context.work.load_all(Table, person.tables),
    )
    players = {who.player for stored in results for who in stored.result.people}
    return sorted(
        players.union(*(table.players for table in tables if not table.among_strangers)) - {person.id}
    )
