"""Choosing the best partner among those who wait."""

from math import inf

from chatbot.store import keyspace
from chatbot.store.contacts import SEARCH_LIFE, Contacts, Search
from chatbot.store.homes import Person
from chatbot.usecases.context import Context
from chatbot.usecases.people.quiet_hours import Sleep
from chatbot.usecases.people.reach import is_reachable
from chatbot.usecases.strangers import relations, reliability

COMPARED = 20  # Those who have waited longest. So a match costs the same however many wait.
FULL_DAY = 15  # Hours awake.
PATIENCE = 0.25  # What a whole day's wait is worth. A full day awake together is worth 1, as is finishing.
CHANCE = 0.02  # So that workers who look at the same moment choose different people among equals.


async def best_for(context: Context, person: Person, search: Search) -> Person | None:
    lineup = context.work.lineup(keyspace.searches(search.mode, search.pack))
    ids = [id_ for id_ in await lineup.between(-inf, context.now, COMPARED) if id_ != person.id]
    # Only the one who is chosen must be unchanged at the commit, so the others are read on the side.
    looking = Context(context.work.reader(), context.now, context.random, context.packs, context.partner, [])
    searches = {each.id: each for each in await looking.work.load_all(Search, ids)}
    await looking.work.load_all(Contacts, ids)
    own_hours, merits = _waking_hours(context, person), {}
    people = {each.id: each for each in await looking.work.load_all(Person, ids)}
    for id_ in ids:
        theirs, other = searches.get(id_), people.get(id_)
        is_current = theirs and (theirs.mode, theirs.pack) == (search.mode, search.pack)
        if not (theirs and is_current and other and await can_play_now(looking, other)):
            lineup.drop(id_)  # Or they would hide those behind them. Their own check puts them back.
        elif theirs.ends_at > context.now and not await relations.are_apart(looking, person.id, id_):
            merits[other.id] = (
                min(len(own_hours & _waking_hours(context, other)), FULL_DAY) / FULL_DAY
                + reliability.finishing_rate(await relations.contacts_of(looking, other.id))
                + PATIENCE * (context.now - theirs.since) / SEARCH_LIFE
                + CHANCE * context.random.random()
            )
    return await context.work.load(Person, max(merits, key=merits.__getitem__, default=None))


async def can_play_now(context: Context, person: Person) -> bool:
    return (person.away_until or 0) <= context.now and await is_reachable(context, person.id)


def _waking_hours(context: Context, person: Person) -> set[int]:
    """Return which of the next 24 hours a person is awake in. With no zone, that is all of them."""
    sleep, moments = Sleep.of(person), {hour: context.now + 3600 * hour for hour in range(24)}
    return {hour for hour, moment in moments.items() if sleep.wakes(moment) == moment}
