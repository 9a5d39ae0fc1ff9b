"""Making a guest and a chat account one person, who keeps the games and the results of both."""

from collections.abc import Container
from dataclasses import replace

from chatbot.messages.incoming import Alarm
from chatbot.store import keyspace
from chatbot.store.contacts import Contacts
from chatbot.store.game_records import GameRecord
from chatbot.store.homes import Person
from chatbot.store.records import Attempt, OwnWords, Roster
from chatbot.store.tables import GameTable, Table
from chatbot.store.work import R
from chatbot.usecases.actor import Actor
from chatbot.usecases.context import Context
from chatbot.usecases.moves import fairness
from chatbot.usecases.people import forgetting
from chatbot.usecases.refusals import Refused, Why
from chatbot.usecases.reminders import schedule
from chatbot.usecases.solo import attempts
from chatbot.usecases.standings import ledgers
from chatbot.usecases.strangers import blocking, company, relations
from chatbot.usecases.tables.finding import tables_of
from chatbot.usecases.talk import talking
from engine.actions import Kick
from engine.replay import RecordedMove
from scoring.results import Daily

GUESTS_KEPT = 20


async def merge(context: Context, actor: Actor, guest_id: str) -> None:
    """Give the actor all that a guest has, and erase the guest."""
    work, person, guest = context.work, actor.person, await context.work.load(Person, guest_id)
    if guest is None or not guest.is_guest or guest is person:
        return
    if await relations.is_banned(context, guest):
        raise Refused(Why.BANNED)
    live = await tables_of(context, guest)
    if any(_has_sat_at(table, person) for table in live):
        raise Refused(Why.AT_ONE_TABLE)
    # A date has one attempt, so the guest's own at such a date is dropped, unless only that one is ranked.
    own, days_played = await _dailies_of(context, person), set()
    for daily, (id_, is_ranked) in (await _dailies_of(context, guest)).items():
        work.remove(Attempt, Attempt.id_of(guest.id, daily))
        has_had = daily in own or await attempts.has_had(context, person, daily)
        if has_had and not (is_ranked and daily in own and not own[daily][1]):
            days_played.add(daily)
        else:
            await attempts.note(context, person, daily, id_)

    await _move_contacts(context, guest, person)
    moved = await _move_results(context, guest, person, days_played)
    kept = [table.id for table in live if table.daily not in days_played]
    for id_ in (*moved, *kept):
        await _rename_in(context, id_, guest.id, person.id)
    for id_ in guest.talked_at:
        if talk := await talking.load(context, id_):
            work.add(_renamed(talk, guest.id, person.id))
    person.talked_at = list(dict.fromkeys([*person.talked_at, *guest.talked_at]))
    person.tables += kept
    person.latest = {place: id_ for place, id_ in guest.latest.items() if id_ in (*moved, *kept)} | {
        place: id_
        for place, id_ in person.latest.items()
        if id_ in person.tables or guest.latest.get(place) not in kept
    }
    person.modes = list(dict.fromkeys([*person.modes, *guest.modes]))
    person.merged_guests = [*person.merged_guests, *guest.merged_guests, guest.id][-GUESTS_KEPT:]
    person.visited = list(dict.fromkeys([*person.visited, *guest.visited]))
    person.zone, person.push = person.zone or guest.zone, person.push or guest.push
    if (words := await work.load(OwnWords, guest.id)) and not await work.load(OwnWords, person.id):
        work.add(words.model_copy(update={"id": person.id}))
    await schedule.arm_all(context, await tables_of(context, person))

    guest.tables, guest.latest = [id_ for id_ in guest.tables if id_ not in (*moved, *kept)], {}
    await ledgers.publish(context, person, person.public_name or guest.public_name)
    await forgetting.forget(context, guest.id, keeping=moved)
    await blocking.uphold(context, person)


async def _move_contacts(context: Context, guest: Person, person: Person) -> None:
    if theirs := await context.work.load(Contacts, guest.id):
        own, friends = (
            await relations.contacts_to_change(context, person.id),
            await company.friends_of(context, person),
        )
        own.name, person.has_met_strangers = (
            own.name or theirs.name,
            person.has_met_strangers or guest.has_met_strangers,
        )
        own.strangers |= theirs.strangers
        own.friends = sorted({*theirs.friends, *friends})
        own.talks_with += theirs.talks_with
        own.reported_at += theirs.reported_at
        own.blocked |= theirs.blocked
        own.declined |= theirs.declined
        own.abandoned |= theirs.abandoned


def _has_sat_at(table: Table, person: Person) -> bool:
    if isinstance(table, GameTable):
        return table.game.seat(person.id) is not None or fairness.is_insider(table, person)
    return table.has_seat_for(person.id)


async def _dailies_of(context: Context, person: Person) -> dict[Daily, tuple[str, bool]]:
    """Return each daily board that a person has begun, with its table's id and whether it is ranked."""
    found = [(each.result.daily, each.id, each.result.solo) for each in await context.work.results(person.id)]
    found += [(table.daily, table.id, table.solo) for table in await tables_of(context, person)]
    return {daily: (table, solo.is_ranked) for daily, table, solo in found if daily and solo}


async def _move_results(
    context: Context, guest: Person, person: Person, days_played: Container[object]
) -> list[str]:
    """Give a person a guest's results, and make their ledgers again. Return the results' ids."""
    work, own = context.work, await context.work.results(person.id)
    tables = await work.load_all(Table, await work.result_ids(guest.id))
    # One id cannot have two seats. A seat whose player never moved is in no result, so the tables are asked.
    shared = {table.id for table in tables if table.game and table.game.seat(person.id)}
    shared.update(stored.id for stored in own)
    moved = [
        work.add(_renamed(stored, guest.id, person.id))
        for stored in await work.results(guest.id)
        if stored.id not in shared and stored.result.daily not in days_played
    ]
    together = sorted([*own, *moved], key=lambda stored: stored.result.ended_at)
    work.unlist_results(person.id)
    for stored in together:
        work.list_result(person.id, stored)
    await ledgers.remake(context, person.id, together)
    for group in sorted({stored.group for stored in moved if stored.group}):
        await ledgers.remake(context, group, await work.results(group))
    return [stored.id for stored in moved]


async def _rename_in(context: Context, table_id: str, old: str, new: str) -> None:
    """Replace a player's id in a table, its record, its moves and its group's roster."""
    work, table = context.work, await context.work.load(Table, table_id)
    roster = await work.load(Roster, table.group) if table else None
    for record in filter(None, (table, await work.load(GameRecord, table_id))):
        work.add(_renamed(record, old, new))
    if roster:
        roster.players = list(dict.fromkeys(new if each == old else each for each in roster.players))
    if table and table.home == old:
        work.set_alarm(Alarm(address=old, table=table_id), None, keyspace.SHARED)
    if table and table.running:
        moves = await work.listed_moves(table_id)
        work.unlist_moves(table_id)
        for at, by, action in moves:
            renamed = (
                replace(action, player=new) if isinstance(action, Kick) and action.player == old else action
            )
            work.list_move(table_id, RecordedMove(at, new if by == old else by, renamed))


def _renamed(record: R, old: str, new: str) -> R:
    """Return a record with one id in place of another. Ids are random, so no other text in it is the same."""
    return record.model_validate_json(record.model_dump_json().replace(f'"{old}"', f'"{new}"'))
