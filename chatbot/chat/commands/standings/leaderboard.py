"""`/leaderboard`."""

from dataclasses import replace

from chatbot.chat.commands.request.request import Request
from chatbot.chat.commands.request.sending import reply_with
from chatbot.chat.grammar import Command, Verb
from chatbot.chat.options import Options
from chatbot.chat.posts.rows import in_rows
from chatbot.chat.posts.scene import command_button
from chatbot.language.catalogue import Catalogue
from chatbot.messages.buttons import Button, Keyboard
from chatbot.messages.outgoing import Post
from chatbot.messages.text import paragraphs
from chatbot.usecases.standings import leaderboards
from chatbot.usecases.standings.leaderboards import Query
from chatbot.wording.names import isolated
from chatbot.wording.pairs import pair_text
from chatbot.wording.standings import leaderboard_page
from scoring.leagues import Family
from scoring.periods import Period


async def leaderboard(request: Request) -> None:
    query, say = await _query(request), request.say
    found, period = await leaderboards.read(request, request.actor, request.home, query), query.shown_period
    shown = [
        await leaderboard_page(request, say, league, period, page, is_global=query.is_global)
        for league, page in found.pages.items()
    ]
    if found.group and request.chat.private and any(shown):
        shown.insert(0, say("standings-of-group", title=isolated(found.group.title) or say("a-group")))
    records = paragraphs(*[await pair_text(request, say, pair) for pair in found.pairs])
    shown.insert(0 if request.chat.private else len(shown), records)
    is_unlisted = query.is_global and not (request.sender and request.sender.public_name)
    text = paragraphs(
        say("standings-global") if query.is_global else (),
        paragraphs(*shown) or say("standings-empty", family=query.family, period=period),
        say("standings-page", page=query.page, last=found.last_page) if found.last_page > 1 else (),
        say("standings-opt-in") if is_unlisted else (),
        () if say.buttons else say("standings-others"),
    )
    buttons, slot = _buttons(say, query, found.last_page), f"leaderboard:{request.update.topic}"
    reply_with(request, Post(text=text, buttons=buttons, slot=slot, edit=request.pressed))


async def _query(request: Request) -> Query:
    options = Options(request.command)
    family, period = options.take(Family), options.take(Period)
    language = options.take_pack(request.packs.languages.values())
    is_global, page = options.take_flag("global"), options.take_number()
    options.finish("usage-leaderboard")
    if family is None and not is_global and period is not Period.TODAY:
        family, played_in = await leaderboards.usual_family(request, request.home)
        language = language or played_in
    language = language or request.packs.for_solo(request.home.language)
    return Query(family or Family.DAILY, period, language, is_global, page or 1)


def _buttons(say: Catalogue, query: Query, last: int) -> Keyboard:
    def button(label: str, other: Query, *, listed: bool = False) -> Button:
        """Return a button to another page. Where there are no buttons, only a `listed` one gets a number."""
        scope = "global" if other.is_global else None
        command = Command.of(Verb.LEADERBOARD, other.family, other.period, other.language, scope, other.page)
        made = command_button(label, command)
        return made if listed else made.but(typed=None)

    first = replace(query, page=1)
    steps = (("button-previous", query.page - 1), ("button-next", query.page + 1))
    paging = [
        button(say.label(text), replace(query, page=n), listed=True) for text, n in steps if 1 <= n <= last
    ]
    periods = [
        button(say.label("button-period", period=period), replace(first, period=period))
        for period in (() if query.family is Family.STREAKS else Period)
        if period is not query.shown_period and (period is not Period.TODAY or query.family.is_daily)
    ]
    kept = None if query.period is Period.TODAY else query.period
    families = [
        button(say.label("button-table", family=family), replace(first, family=family, period=kept))
        for family in Family
        if family is not query.family and (family.is_personal or not query.is_global)
    ]
    label = say.label("button-scope", everyone=not query.is_global)
    scope = [button(label, replace(first, is_global=not query.is_global), listed=True)]
    has_global = query.family.is_personal or query.family is Family.DUET
    groups = (paging, periods, families, scope if has_global else [])
    return tuple(row for buttons in groups for row in in_rows(buttons, 4))
