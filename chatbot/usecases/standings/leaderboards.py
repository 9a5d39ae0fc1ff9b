"""Reading the leaderboards of a group, of a person, or of everyone."""

from dataclasses import dataclass
from datetime import timedelta
from typing import NamedTuple

from chatbot.store.homes import Group, Home, Person
from chatbot.store.records import Roster
from chatbot.usecases.actor import Actor
from chatbot.usecases.context import Context
from chatbot.usecases.people import days
from chatbot.usecases.refusals import Refused, Why
from chatbot.usecases.standings import pages, pairs
from chatbot.usecases.standings.pages import Page
from chatbot.usecases.standings.pairs import Pair
from chatbot.usecases.tables.finding import load_group
from scoring.leagues import Family, League, leagues
from scoring.ledgers import family_of
from scoring.periods import Period, day_of

ROWS = 10
ROWS_AT_A_GLANCE = 3
OF_PAIRS = (Family.COOP, Family.DUET)


@dataclass(frozen=True)
class Query:
    family: Family
    period: Period | None  # None is the family's usual one.
    language: str
    is_global: bool
    page: int = 1

    @property
    def shown_period(self) -> Period:
        if self.family is Family.STREAKS:
            return Period.ALL
        return self.period or (Period.TODAY if self.family.is_daily else Period.MONTH)


class Leaderboards(NamedTuple):
    """One page of each of a family's leaderboards."""

    pages: dict[League, Page]
    last_page: int
    group: Group | None  # The one whose games they hold.
    pairs: list[Pair]  # The actor's records with their latest partners.


async def read(context: Context, actor: Actor, home: Home, query: Query) -> Leaderboards:
    family, here = query.family, home if isinstance(home, Group) else None
    if query.is_global and not any(league.can_be_global for league in leagues(family, home.language)):
        raise Refused(Why.ONLY_FOR_GROUPS, family=family)
    if query.period is Period.TODAY and not family.is_daily:
        raise Refused(Why.ONLY_FOR_THE_DAILY)
    period = query.shown_period.around(days.today(context, actor.sender if family.is_daily else None))
    span, found = range(ROWS * (query.page - 1), ROWS * query.page), dict[League, Page]()
    group = here or (
        None if family.is_personal or query.is_global else await _last_group(context, home.id, family)
    )
    for league in leagues(family, query.language):
        if league.family.is_personal and query.is_global:
            found[league] = await pages.of_everyone(context, league, period, span, actor.sender)
        elif not query.is_global and (owner := home if league.family.is_personal else group):
            found[league] = await pages.of_home(context, owner, league, period, span, actor.player)
    last = max([1, *(-(-page.size // ROWS) for page in found.values())])
    if query.page > last:
        raise Refused(Why.NO_SUCH_PAGE, limit=last)
    has_pairs = family in OF_PAIRS and not query.is_global and query.page == 1
    theirs = (
        await pairs.of(context, actor.player, family, here.id if here else None)
        if has_pairs and actor.player
        else []
    )
    return Leaderboards(found, last, group, theirs)


async def usual_family(context: Context, home: Home) -> tuple[Family, str | None]:
    """Return the family that a home last played, and for a person also the language of that game."""
    is_person = isinstance(home, Person)
    # A team game without a group is on no leaderboard.
    latest = [
        each for each in await context.work.results(home.id, 5) if each.owner or each.result.score is not None
    ]
    if not latest:
        return Family.DAILY if is_person else Family.COOP, None
    last = latest[-1].result
    return family_of(last), last.language if is_person and last.language in context.packs.languages else None


async def tops_of_last_week(context: Context, group: Group) -> dict[League, Page]:
    week = Period.WEEK.around(day_of(context.now) - timedelta(days=7))
    every = dict.fromkeys(
        each for family in Family for code in context.packs.with_partner for each in leagues(family, code)
    )
    return {
        league: await pages.of_home(context, group, league, week, range(ROWS_AT_A_GLANCE), None)
        for league in every
    }


async def _last_group(context: Context, player: str, family: Family) -> Group | None:
    """Return the last group in which a player played this way, unless they have left it."""
    for stored in reversed(await context.work.results(player, pairs.GAMES_SEARCHED)):
        if stored.group and family_of(stored.result) is family:
            roster = await context.work.load(Roster, stored.group)
            return await load_group(context, stored.group) if roster and player in roster.players else None
    return None
