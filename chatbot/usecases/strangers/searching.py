"""Waiting for a stranger who wants the same game, and beginning that game."""

from math import inf
from typing import NamedTuple

from chatbot.messages.codes import new_code
from chatbot.messages.incoming import SearchCheck
from chatbot.store import keyspace
from chatbot.store.contacts import Search
from chatbot.store.homes import Person
from chatbot.store.records import Invitation
from chatbot.store.tables import GameTable, Table
from chatbot.store.venues import ByInvitation
from chatbot.usecases.actor import Actor
from chatbot.usecases.context import Context
from chatbot.usecases.events import SearchLapsed, StrangersMet
from chatbot.usecases.people.focus import turn_to
from chatbot.usecases.refusals import Refused, Why
from chatbot.usecases.strangers import company, matching, names, relations, reliability
from chatbot.usecases.strangers.lineups import withdraw
from chatbot.usecases.tables import lobbies
from chatbot.usecases.tables.finding import tables_of
from engine.lobby import Lobby, Wish
from engine.spelling import tidy
from engine.variant import Mode

MODES = (Mode.COOP, Mode.DUET)
MOST_GAMES = 5  # With strangers at once, so that one person cannot take everyone who waits.
FIRST_CHECK, LONGEST_GAP = 1, 3600  # Seconds. Two who began to wait at the same moment meet at a check.


class Waiting(NamedTuple):
    search: Search
    name: str  # What strangers will know them as.


async def find(
    context: Context, actor: Actor, mode: Mode | None, pack: str, name: str = ""
) -> GameTable | Waiting:
    """Begin a game with someone who waits, or else wait, in place of any earlier search.

    With no `mode`, either will do at once, and the wait is for co-op.
    """
    person, contacts = actor.person, await relations.contacts_to_change(context, actor.person.id)
    if sum(table.among_strangers for table in await tables_of(context, person)) >= MOST_GAMES:
        raise Refused(Why.TOO_MANY_STRANGERS, limit=MOST_GAMES)
    contacts.name = tidy(name) or contacts.name or person.public_name or person.name
    await names.require_fit(context, person.id, contacts.name)
    person.name = person.name or contacts.name
    earlier = await context.work.load(Search, person.id)
    ready_at = earlier.ready_at if earlier else context.now + reliability.delay(contacts)
    for each in [mode] if mode else MODES:
        search = Search(id=person.id, mode=each, pack=pack, since=context.now, ready_at=ready_at)
        if table := await _meet(context, person, search):
            return table
    search.mode = mode or (earlier.mode if earlier else MODES[0])
    if earlier:
        context.work.lineup(keyspace.searches(earlier.mode, earlier.pack)).drop(person.id)
    context.work.lineup(keyspace.searches(search.mode, pack)).put(person.id, ready_at)
    _check_later(context, context.work.add(search))
    return Waiting(search, contacts.name)


async def check(context: Context, player: str) -> None:
    """Look again for someone who waits, or end their search after its day."""
    search, person = await context.work.load(Search, player), await context.work.load(Person, player)
    if search is None:
        return
    context.work.background = True
    if person is None or context.now >= search.ends_at:
        await withdraw(context, player)
        context.report(SearchLapsed(search))
        return
    if await matching.can_play_now(context, person):
        if await _meet(context, person, search):
            return
        # They may have lost their place while they could not play.
        context.work.lineup(keyspace.searches(search.mode, search.pack)).put(player, search.ready_at)
    _check_later(context, search)


async def how_many_wait(context: Context, player: str, pack: str) -> dict[Mode, int]:
    """Return how many people other than a player wait for each mode."""
    lineups = {mode: context.work.lineup(keyspace.searches(mode, pack)) for mode in MODES}
    return {mode: await each.count(-inf, inf) - await each.has(player) for mode, each in lineups.items()}


async def waiting_of(context: Context, player: str) -> Waiting | None:
    search = await context.work.load(Search, player)
    return Waiting(search, (await relations.contacts_of(context, player)).name) if search else None


def _check_later(context: Context, search: Search) -> None:
    """Wait as long again as it has taken, and more by chance, so that a crowd does not look at once."""
    gap = min(max(context.now - search.since, FIRST_CHECK), LONGEST_GAP) * context.random.uniform(1, 2)
    due = search.ready_at if search.ready_at > context.now else context.now + gap
    context.work.set_alarm(SearchCheck(address=search.id), min(due, search.ends_at), keyspace.SHARED)


async def _meet(context: Context, person: Person, search: Search) -> GameTable | None:
    other = await matching.best_for(context, person, search) if search.ready_at <= context.now else None
    if other is None:
        return None
    for each in (person, other):
        await withdraw(
            context, each.id
        )  # It reads the search, so the commit fails if another worker took it.
    await company.introduce(context, (person, other))
    venue = ByInvitation(code=new_code(context.random))
    table = lobbies.new_lobby(context, other, venue, other.id, search.pack)
    context.work.add(Invitation(id=Invitation.id_of(venue.code), table=table.id))
    lobby = Lobby(mode=search.mode).join(Wish(player=person.id)).join(Wish(player=other.id))
    table.starter, reported = person.id, len(context.events)  # Whoever is here now gives the first clue.
    turn_to(person, table)
    await lobbies.change(context, table, lobby)
    dealt = await context.work.load(Table, table.id)
    assert isinstance(dealt, GameTable)
    context.events.insert(reported, StrangersMet(dealt))
    return dealt
