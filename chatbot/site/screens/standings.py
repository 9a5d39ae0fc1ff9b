"""The leaderboards, and the reader's own record."""

from dataclasses import replace
from statistics import fmean
from typing import Any, TypeVar
from urllib.parse import urlencode

from chatbot.language.catalogue import own_name
from chatbot.site.screen import Screen, Visit
from chatbot.usecases.standings import leaderboards
from chatbot.usecases.standings.leaderboards import Query
from chatbot.usecases.standings.stats import stats_of
from chatbot.wording.pairs import pair_text
from chatbot.wording.standings import leaderboard_page
from chatbot.wording.stats import FORM, chart_of, record_of
from scoring.leagues import Family, League
from scoring.periods import Period

T = TypeVar("T", Family, Period)


async def leaderboard(visit: Visit) -> Screen:
    context, say, person, query = visit.context, visit.say, visit.actor.person, _query(visit)
    found = await leaderboards.read(context, visit.actor, person, query)
    boards = [
        await leaderboard_page(context, say, league, query.shown_period, page, is_global=query.is_global)
        for league, page in found.pages.items()
    ]

    def link(**changes: Any) -> str:
        other = replace(replace(query, page=1), **changes)
        fields = {"kind": other.family, "period": other.period, "pack": other.language, "page": other.page}
        return "leaderboards?" + urlencode(
            {name: value for name, value in fields.items() if value} | {"everyone": int(other.is_global)}
        )

    values = {
        "query": query,
        "link": link,
        "families": list(Family),
        "periods": [
            each
            for each in Period
            if query.family is not Family.STREAKS
            and (each is not Period.TODAY or query.family is Family.DAILY)
        ],
        "decks": {code: own_name(code) for code in context.packs.with_partner}
        if League(query.family).is_by_language
        else {},
        "boards": list(
            filter(None, [*[await pair_text(context, say, pair) for pair in found.pairs], *boards])
        ),
        "group": found.group.title if found.group else None,
        "last_page": found.last_page,
    }
    return Screen("screens/leaderboards.html", say.label("page-leaderboards"), values)


async def record(visit: Visit) -> Screen:
    own = await stats_of(visit.context, visit.actor)
    chart = chart_of(visit.say, own.results)
    scores = chart.scores if chart else ()
    form = [fmean(scores[max(0, end - FORM) : end]) for end in range(1, len(scores) + 1)]
    values = {"paragraphs": record_of(visit.say, visit.actor.person.id, own), "chart": chart, "form": form}
    return Screen("screens/record.html", visit.say.label("page-record"), values)


def _query(visit: Visit) -> Query:
    """Read the address's query. What does not fit the chosen family gives way to its usual value."""
    asked = visit.query
    family, period = _named(Family, asked.get("kind")) or Family.DAILY, _named(Period, asked.get("period"))
    pack = asked["pack"] if asked.get("pack") in visit.context.packs.with_partner else visit.say.language
    page = int(number) if (number := asked.get("page", "")).isdecimal() and len(number) < 7 else 1
    is_global = family.is_personal and asked.get("everyone", "1") == "1"
    return Query(family, None if period is Period.TODAY else period, pack, is_global, max(page, 1))


def _named(kind: type[T], name: str | None) -> T | None:
    return next((each for each in kind if each == name), None)
