"""Blocking someone whom a person has played with, and undoing that. The other is not told."""

from chatbot.store.game_records import Talk
from chatbot.store.homes import Person
from chatbot.store.tables import LobbyTable, Table
from chatbot.usecases.actor import Actor
from chatbot.usecases.context import Context
from chatbot.usecases.refusals import Refused, Why
from chatbot.usecases.standings.pairs import GAMES_SEARCHED
from chatbot.usecases.strangers import relations
from chatbot.usecases.tables import friends, seats
from chatbot.usecases.tables.finding import tables_of
from engine.seats import is_ai

MOST_BLOCKED = 200
TALKS_READ = 20  # A line of talk in one of the latest games makes that the last.


async def partners_of(context: Context, person: Person) -> dict[str, str]:
    """Return everyone with whom a person has shared a table, the latest first, each with that table's id."""
    met = [
        (
            table.waiting.moved_at,
            table.id,
            [seat.player for seat in table.game.seats] if table.game else table.players,
        )
        for table in await context.work.load_all(Table, [*person.left, *person.tables])
    ]
    met += [
        (stored.result.ended_at, stored.id, [who.player for who in stored.result.people])
        for stored in await context.work.results(person.id, GAMES_SEARCHED)
    ]
    latest = [table for _, table, _ in sorted(met)[-TALKS_READ:]]
    spoken = {talk.id: talk.lines[-1].at for talk in await context.work.load_all(Talk, latest) if talk.lines}
    partners: dict[str, str] = {}
    for _, table, players in sorted(met, key=lambda each: max(each[0], spoken.get(each[1], 0)))[::-1]:
        for player in players:
            if player != person.id and not is_ai(player):
                partners.setdefault(player, table)
    return partners


async def marks_of_partner(context: Context, person: Person, player: str) -> list[str]:
    """Return the hashes of a partner's accounts. A stranger's are known even after their /forgetme."""
    other = await context.work.load(Person, player)
    if other and player in await partners_of(context, person):
        return relations.marks_of(other)
    if met := (await relations.contacts_of(context, person.id)).strangers.get(player):
        return met.marks
    raise Refused(Why.NOT_A_PARTNER)


async def block(context: Context, actor: Actor, player: str) -> bool:
    """Keep two people apart, and return whether the actor had to leave a table for that."""
    person, other = actor.person, await context.work.load(Person, player)
    contacts = await relations.contacts_to_change(context, person.id)
    contacts.blocked[player] = await marks_of_partner(context, person, player)
    if len(contacts.blocked) > MOST_BLOCKED:
        raise Refused(Why.TOO_MANY_BLOCKED, limit=MOST_BLOCKED)
    return other is not None and await _part(context, person, other)


async def uphold(context: Context, person: Person) -> None:
    """Part a person from those whom a block now keeps from them, since they have taken over a guest."""
    tables = [*await tables_of(context, person), *await friends.asked_into(context, person)]
    ids = {id_ for table in tables if table.venue.has_talk for id_ in (*table.players, *table.invited)}
    for other in await context.work.load_all(Person, sorted(ids - {person.id})):
        if await relations.has_blocked(context, person, other):
            await _part(context, person, other)
        elif await relations.has_blocked(context, other, person):
            await _part(context, other, person)


async def _part(context: Context, person: Person, other: Person) -> bool:
    """End the invitations between a blocker and the other, and return whether the blocker left a table."""
    shared = []
    for table in {
        each.id: each for one in (person, other) for each in await tables_of(context, one)
    }.values():
        if isinstance(table, LobbyTable):
            for id_ in {person.id, other.id}.intersection(table.invited):
                table.invited.remove(id_)
                table.untold = [each for each in table.untold if each != id_]
        if table.live and table.venue.has_talk and {person.id, other.id} <= set(table.players):
            shared.append(table)
    for table in shared:
        table.notes.blockers.append(person.id)
        await seats.unseat(context, table, person.id)
    return bool(shared)


async def blocked_by(context: Context, actor: Actor) -> list[str]:
    """Return those whom the actor has blocked, the latest first."""
    return list(reversed((await relations.contacts_of(context, actor.person.id)).blocked))


async def unblock(context: Context, actor: Actor, player: str) -> None:
    if (await relations.contacts_of(context, actor.person.id)).blocked.pop(player, None) is None:
        raise Refused(Why.NOT_BLOCKED)
