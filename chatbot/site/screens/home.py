"""The home screen: the games that wait for its reader first, and then what they could start."""

from collections.abc import Sequence
from typing import NamedTuple

from chatbot.messages.text import Text
from chatbot.site.screen import Screen, Visit
from chatbot.store.tables import GameTable, OpenTable
from chatbot.usecases.people import days
from chatbot.usecases.people.focus import Urgency, by_urgency, urgency
from chatbot.usecases.refusals import Refused, Why
from chatbot.usecases.solo import attempts, campaign
from chatbot.usecases.standings import ledgers
from chatbot.usecases.strangers import searching
from chatbot.usecases.strangers.relations import is_banned
from chatbot.usecases.tables import friends
from chatbot.usecases.tables.finding import last_finished, tables_of
from chatbot.wording.missions import mission_title
from chatbot.wording.refusals import why_not
from chatbot.wording.titles import deck_in_their_language, title_of
from engine import packs
from scoring.leagues import Family, League
from scoring.results import Daily
from scoring.tallies import Streak


class Listed(NamedTuple):
    """A game in a list."""

    table: str
    title: Text
    state: Urgency


async def listed(visit: Visit, tables: Sequence[OpenTable]) -> list[Listed]:
    player = visit.actor.person.id
    return [
        Listed(each.id, await title_of(visit.context, each, visit.say), urgency(each, player))
        for each in by_urgency(tables, player)
    ]


async def home(visit: Visit) -> Screen:
    context, person, story = visit.context, visit.actor.person, packs.campaign()
    progress, asked = await campaign.progress(context, visit.actor), await friends.asked_into(context, person)
    last, mission = await last_finished(context, person), progress.under_way or progress.following
    today = Daily(context.packs.for_solo(person.language), days.today(context, person))
    is_shut_out = visit.person and await is_banned(context, person)
    values = {
        "ban": await why_not(context, visit.say, Refused(Why.BANNED)) if is_shut_out else (),
        "may_play": await visit.may_play(),
        "games": await listed(visit, await tables_of(context, person)),
        "asked": await listed(visit, asked),
        "last": await listed(visit, [last] if isinstance(last, GameTable) else []),
        "daily": await attempts.table_of(context, person, today),
        "is_waiting": bool(await searching.waiting_of(context, person.id)),
        "others_waiting": sum(
            (await searching.how_many_wait(context, person.id, person.deck_language)).values()
        ),
        "own_deck": deck_in_their_language(
            context, visit.say, visit.request.headers.get("Accept-Language", "").partition(",")[0]
        )
        if not (person.deck or last)
        else (),
        "today": today.day,
        "streak": (
            await ledgers.lifetime(context, person.id, League(Family.STREAKS, today.language), Streak)
        ).on(today.day),
        "mission": mission_title(visit.say, story, mission),
        "number": story.number(mission),
        "stars": sum(progress.earned.values()),
    }
    return Screen("screens/home.html", visit.say.label("page-name"), values, [table.id for table in asked])
