"""The way into a daily board, and the calendar of earlier ones."""

from datetime import date
from itertools import groupby
from typing import NamedTuple

from babel.dates import format_date, format_skeleton, get_day_names

from chatbot.language.catalogue import LANGUAGES, Selector, own_name
from chatbot.messages.refusal import Refusal
from chatbot.messages.site import daily_path
from chatbot.parsing.days import read_earlier_day
from chatbot.site.screen import Screen, Visit
from chatbot.site.screens.table import screen_of
from chatbot.store.tables import GameTable
from chatbot.usecases.moves.endings import result_at
from chatbot.usecases.people import days
from chatbot.usecases.solo import attempts, daily_results
from chatbot.usecases.solo.daily import require_open
from engine.seats import Role
from scoring.results import Daily


class Cell(NamedTuple):
    """One date of the calendar."""

    day: date
    path: str
    state: str  # open, running, won or lost
    score: int
    name: str  # For a screen reader.


async def daily(visit: Visit) -> Screen:
    """Offer a daily board. Once its reader has begun it, this leads to that game."""
    context, person, today = visit.context, visit.actor.person, _today(visit)
    day = read_earlier_day(visit.query["day"], today.day, ()) if "day" in visit.query else today.day
    if day is None:
        raise Refusal("page-not-found")
    wanted = today._replace(day=day)
    if table := await attempts.table_of(context, person, wanted):
        return (await screen_of(visit, table))._replace(path=f"game/{table.id}")
    require_open(context, person, day)
    others = [
        (code, wanted._replace(language=code))
        for code in context.packs.with_partner
        if code != today.language
    ]
    values = {
        "may_play": await visit.may_play(),
        "daily": wanted,
        "is_today": wanted == today,
        "others": [
            (code, own_name(code), daily_path(each, is_today=wanted == today)) for code, each in others
        ],
        "shared": visit.query.get("from", ""),
    }
    return Screen(
        "screens/daily.html", visit.say.label("daily-title", day=str(day), role=wanted.role), values
    )


async def calendar(visit: Visit) -> Screen:
    say, today = visit.say, _today(visit)
    played = await daily_results.calendar(visit.context, visit.actor.person, today)
    cells = [_cell(visit, today, day, table) for day, table in played.items()]
    locale = LANGUAGES[say.language]
    months = groupby(cells, lambda cell: format_skeleton("yMMMM", cell.day, locale=locale))
    values = {
        "today": today,
        "roles": list(reversed(Role)),
        "decks": {code: own_name(code) for code in visit.context.packs.with_partner},
        "weekdays": [get_day_names("abbreviated", locale=locale)[each] for each in range(7)],
        "months": [(name, list(its_cells)) for name, its_cells in months][::-1],
    }
    return Screen("screens/calendar.html", say.label("page-earlier-days"), values)


def _today(visit: Visit) -> Daily:
    """Return today's board, in the language and the role that the address asks for."""
    context, person, asked = visit.context, visit.actor.person, visit.query
    pack = context.packs.for_solo(asked.get("pack", ""), person.language)
    role = Role.SPYMASTER if asked.get("role") == Role.SPYMASTER else Role.OPERATIVE
    return Daily(pack, days.today(context, person), role)


def _cell(visit: Visit, today: Daily, day: date, table: GameTable | None) -> Cell:
    score = result_at(table).earned if table and not table.running else 0
    state = "open" if table is None else "running" if table.running else "won" if score else "lost"
    path = daily_path(today._replace(day=day), is_today=day == today.day)
    written = format_date(day, "full", locale=LANGUAGES[visit.say.language])
    return Cell(
        day,
        path,
        state,
        score,
        visit.say.label("page-calendar-day", day=written, state=Selector(state), score=score),
    )
