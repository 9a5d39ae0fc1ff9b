"""Erasing a person. Games that they shared keep an id, which then shows as "Someone"."""

from collections.abc import Container, Sequence

from chatbot.messages.incoming import Alarm, GuestCheck
from chatbot.store import keyspace
from chatbot.store.contacts import Contacts
from chatbot.store.game_records import Debrief, GameRecord, Talk
from chatbot.store.homes import Person
from chatbot.store.records import Attempt, Ledger, Lessons, OwnWords, SeenWords, StoredResult, WordOffer
from chatbot.store.tables import Table
from chatbot.store.venues import ByInvitation
from chatbot.usecases.context import Context
from chatbot.usecases.events import PersonForgotten
from chatbot.usecases.strangers import lineups, names
from chatbot.usecases.tables import membership, seats
from chatbot.usecases.tables.finding import is_remembered, load_group, tables_of
from chatbot.usecases.talk import talking
from scoring.leagues import League
from scoring.ledgers import periods_of
from scoring.periods import current_periods
from scoring.results import Result


async def leave_everything(context: Context, player: str, group: str | None = None) -> None:
    """Take a person out of all their shared games and groups, and out of the `group` in which they asked.

    This is the first step of being forgotten. Its events should be presented while they still have a name.
    """
    person = await context.work.load(Person, player)
    groups = {group, *(stored.group for stored in await context.work.results(player))}
    for table in await tables_of(context, person) if person else ():
        groups.add(table.group)
        if isinstance(table.venue, ByInvitation):
            await seats.take_out(context, table, player)
    for id_ in sorted(filter(None, groups)):
        if found := await load_group(context, id_):
            await membership.leave_group(context, found, player)


async def forget(context: Context, player: str, keeping: Container[str] = ()) -> None:
    """Erase a person who has left everything. It goes by ids, so that it reaches damaged records too.

    `keeping` has the ids of results that have become someone else's.
    """
    work = context.work
    person = await work.load(Person, player) or Person(
        id=player, name="", tables=await work.tables_with_alarms(player)
    )
    results = await work.results(player)
    await _forget_leaderboards(context, player, [stored.result for stored in results])
    await talking.erase_lines_of(context, person)
    await _forget_games(context, person, keeping)
    for pack in (*context.packs, None):
        work.remove(SeenWords, SeenWords.id_of(player, pack))
    await lineups.withdraw(context, player)
    await names.take(context, person, None)
    for kind in (OwnWords, WordOffer, Contacts, Person):
        work.remove(kind, player)
    work.unlist_results(player)
    work.set_alarm(GuestCheck(address=player), None, keyspace.SHARED)
    context.report(PersonForgotten(person.identities))


async def _forget_leaderboards(context: Context, player: str, results: Sequence[Result]) -> None:
    played_in = {name for result in results if result.solo for name in periods_of(result).values()}
    ids = [Ledger.id_of(player, period) for period in sorted(current_periods(context.now) | played_in)]
    for ledger in await context.work.load_all(Ledger, ids):
        for league in ledger.rows:
            context.work.ranking(League.named(league), ledger.period).drop(player)
    for id_ in ids:
        context.work.remove(Ledger, id_)


async def _forget_games(context: Context, person: Person, keeping: Container[str]) -> None:
    """Erase a person's solo games, and the invited games of which no other player is left."""
    work = context.work
    # Their leaving may just have ended a game.
    listed = dict.fromkeys([*await work.result_ids(person.id), *work.newly_listed(person.id)])
    finished = [id_ for id_ in listed if id_ not in keeping]
    tables = await work.load_all(Table, sorted({*finished, *person.tables, *person.latest.values()}))
    theirs_alone = {table.id for table in tables if table.solo}
    for stored in await work.load_all(StoredResult, finished):
        others = [who.player for who in stored.result.people if who.player != person.id]
        if not (stored.group or any([await is_remembered(context, other) for other in others])):
            theirs_alone.add(stored.id)
    for table in tables:
        if table.game and table.running and table.id in theirs_alone:
            work.usage.count_game(table.game.variant.mode, "abandoned")
    for daily in filter(None, (table.daily for table in tables)):
        work.remove(Attempt, Attempt.id_of(person.id, daily))
    for id_ in sorted(theirs_alone):
        work.set_alarm(Alarm(address=person.id, table=id_), None, keyspace.SHARED)
        work.unlist_moves(id_)
        for kind in (StoredResult, GameRecord, Debrief, Talk, Table, Lessons):
            work.remove(kind, id_)
