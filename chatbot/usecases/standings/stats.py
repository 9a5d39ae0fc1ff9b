"""A person's own record, and their name on the global leaderboards."""

from datetime import timedelta
from typing import NamedTuple

from chatbot.usecases.actor import Actor
from chatbot.usecases.context import Context
from chatbot.usecases.people import days
from chatbot.usecases.refusals import Refused, Why
from chatbot.usecases.standings import ledgers
from chatbot.usecases.strangers import names, relations
from scoring.leagues import Family, League
from scoring.results import Result
from scoring.tallies import Streak

GAMES_COUNTED = 500


class Stats(NamedTuple):
    results: list[Result]  # The latest, oldest first.
    stars: int
    streak: int
    longest_streak: int


async def stats_of(context: Context, actor: Actor) -> Stats:
    person = actor.person
    results = [stored.result for stored in await context.work.results(person.id, GAMES_COUNTED)]
    if not results:
        raise Refused(Why.NO_GAMES_YET)
    await ledgers.require_readable(context, person.id)
    longest = run = 0
    for code in context.packs.with_partner:
        streak = await ledgers.lifetime(context, person.id, League(Family.STREAKS, code), Streak)
        skipped = timedelta(await days.has_skipped_a_day(context, person, code))
        longest, run = (
            max(longest, streak.longest),
            max(run, streak.on(days.today(context, person) - skipped)),
        )
    return Stats(results, sum((await ledgers.stars_of(context, person.id)).values()), run, longest)


async def set_public_name(context: Context, actor: Actor, name: str | None) -> None:
    """Put the actor on the global leaderboards under a name, or with None take them off."""
    if name:
        await names.require_fit(
            context, actor.person.id, name, may_be_a_namesake=name == actor.person.public_name
        )
        (await relations.contacts_of(context, actor.person.id)).name = name
    await ledgers.publish(context, actor.person, name)
