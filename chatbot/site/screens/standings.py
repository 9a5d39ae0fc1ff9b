"""The leaderboards, the reader's own record, and their record with a partner."""

from dataclasses import replace
from statistics import fmean
from typing import Any, TypeVar
from urllib.parse import urlencode

from chatbot.language.catalogue import own_name
from chatbot.messages.outgoing import Chart
from chatbot.messages.text import Text
from chatbot.site.screen import Screen, Visit
from chatbot.usecases.standings import leaderboards, pairs
from chatbot.usecases.standings.leaderboards import Query
from chatbot.usecases.standings.stats import stats_of
from chatbot.wording.names import names_of
from chatbot.wording.pairs import latest_results, pair_text, understanding
from chatbot.wording.standings import leaderboard_page
from chatbot.wording.stats import FORM, chart_of, record_of
from scoring.leagues import Family, League
from scoring.periods import Period

PARTNERS_LISTED = 12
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
            if query.family is not Family.STREAKS and (each is not Period.TODAY or query.family.is_daily)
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
    context, say = visit.context, visit.say
    own, partners = await stats_of(context, visit.actor), await pairs.partners_of(context, visit.actor)
    names = await names_of(context, say, partners[:PARTNERS_LISTED])
    links = {f"pair/{each}": say("page-with", name=names.one(each)) for each in partners[:PARTNERS_LISTED]}
    return _charted(
        say.label("page-record"),
        chart_of(say, own.results),
        record_of(say, visit.actor.person.id, own),
        links,
    )


async def pair(visit: Visit, partner: str) -> Screen:
    context, say = visit.context, visit.say
    both = await pairs.with_partner(context, visit.actor, partner[:32])
    title = say.label("page-with", name=(await names_of(context, say, [partner])).one(partner))
    texts = [await understanding(context, say, both), await pair_text(context, say, both)]
    return _charted(title, chart_of(say, latest_results(both)), texts, {})


def _charted(title: str, chart: Chart | None, paragraphs: list[Text], links: dict[str, Text]) -> Screen:
    scores = chart.scores if chart else ()
    form = [fmean(scores[max(0, end - FORM) : end]) for end in range(1, len(scores) + 1)]
    return Screen(
        "screens/record.html", title, {"paragraphs": paragraphs, "chart": chart, "form": form, "links": links}
    )


def _query(visit: Visit) -> Query:
    """Read the address's query. What does not fit the chosen family gives way to its usual value."""
    asked = visit.query
    family, period = _named(Family, asked.get("kind")) or Family.DAILY, _named(Period, asked.get("period"))
    pack = visit.context.packs.for_solo(asked.get("pack", ""), visit.say.language)
    is_global = family.is_personal and asked.get("everyone", "1") == "1"
    return Query(
        family, None if period is Period.TODAY else period, pack, is_global, visit.number("page") or 1
    )


def _named(kind: type[T], name: str | None) -> T | None:
    return next((each for each in kind if each == name), None)
