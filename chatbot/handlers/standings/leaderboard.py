"""The leaderboards."""

from dataclasses import dataclass, replace
from datetime import timedelta

from chatbot.commands.grammar import Command, Verb
from chatbot.commands.options import Options
from chatbot.handlers.request.context import Context
from chatbot.handlers.request.naming import names_of
from chatbot.handlers.request.request import Request
from chatbot.handlers.request.sending import reply_with
from chatbot.handlers.standings import days, pages, pairs
from chatbot.handlers.standings.pages import Page
from chatbot.messages.buttons import Button, Keyboard
from chatbot.messages.outgoing import Post
from chatbot.messages.refusal import Refusal
from chatbot.messages.text import Text, paragraphs
from chatbot.render import standings as render
from chatbot.render.catalogue import Catalogue
from chatbot.render.names import Name, Names, isolated
from chatbot.render.rows import in_rows
from chatbot.render.scene import command_button
from chatbot.store.records import Chat, Person, Roster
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
        return self.period or (Period.TODAY if self.family is Family.DAILY else Period.MONTH)

    @property
    def command(self) -> Command:
        scope = "global" if self.is_global else None
        return Command.of(Verb.LEADERBOARD, self.family, self.period, self.language, scope, self.page)


async def leaderboard(request: Request) -> None:
    query, say = await _query(request), request.say
    today = days.today(request, request.sender if query.family is Family.DAILY else None)
    period, start = query.shown_period.around(today), ROWS * (query.page - 1)
    span, shown, largest = range(start, start + ROWS), [], 0
    group = await _group_for(request, query)
    for league in leagues(query.family, query.language):
        if not league.family.is_personal and (query.is_global or group is None):
            continue
        if query.is_global:
            page = await pages.of_everyone(request, league, period, span, request.sender)
        else:
            chat = request.chat if league.family.is_personal or group is None else group
            page = await pages.of_chat(request, chat, league, period, span, request.player)
        shown.append(await _league(request, say, league, query.shown_period, page, is_global=query.is_global))
        largest = max(largest, page.size)
    last = -(-largest // ROWS)
    if query.page > max(last, 1):
        raise Refusal("no-such-page", last=max(last, 1))
    if group and group is not request.chat and any(shown):
        shown.insert(0, say("standings-of-group", title=isolated(group.title) or say("a-group")))
    if request.player and query.family in OF_PAIRS and not query.is_global and query.page == 1:
        roster = await request.work.load(Roster, request.chat.id)
        among = None if request.chat.private else roster.players if roster else []
        record = await pairs.of(
            request, say, request.player, query.family, among, "" if request.chat.private else request.chat.id
        )
        shown.insert(0 if request.chat.private else len(shown), record)
    is_unlisted = query.is_global and not (request.sender and request.sender.public_name)
    text = paragraphs(
        say("standings-global") if query.is_global else (),
        paragraphs(*shown) or say("standings-empty", family=query.family, period=query.shown_period),
        say("standings-page", page=query.page, last=last) if last > 1 else (),
        say("standings-opt-in") if is_unlisted else (),
        () if say.buttons else say("standings-others"),
    )
    buttons = _buttons(say, query, last)
    slot = f"leaderboard:{request.update.topic}"
    reply_with(request, Post(text=text, buttons=buttons, slot=slot, edit=request.pressed))


async def glance(context: Context, chat: Chat, say: Catalogue, league: League, team: str) -> Text:
    period = Period.MONTH.around(day_of(context.now))
    page = await pages.of_chat(context, chat, league, period, range(ROWS_AT_A_GLANCE), team)
    return await _league(context, say, league, Period.MONTH, page)


async def digest(context: Context, chat: Chat) -> Text:
    """Return the top of each of last week's leaderboards. Empty if nobody played."""
    say, week = context.catalogue(chat), Period.WEEK.around(day_of(context.now) - timedelta(days=7))
    shown = []
    for league in dict.fromkeys(
        each for family in Family for code in context.packs.with_partner for each in leagues(family, code)
    ):
        page = await pages.of_chat(context, chat, league, week, range(ROWS_AT_A_GLANCE), None)
        shown.append(await _league(context, say, league, "last-week", page))
    return paragraphs(say("digest"), *shown) if any(shown) else ()


async def _query(request: Request) -> Query:
    options = Options(request.command)
    family, period, language = (
        options.take(Family),
        options.take(Period),
        options.take_pack(request.packs.values()),
    )
    is_global, page = bool(options.take(["global"])), options.take_number()
    options.finish("usage-leaderboard")
    if family is None:
        family, played_in = (
            (Family.DAILY, None) if period is Period.TODAY else await _usual(request, is_global=is_global)
        )
        language = language or played_in
    if is_global and not any(league.can_be_global for league in leagues(family, request.chat.language)):
        raise Refusal("table-of-groups", family=family)
    if period is Period.TODAY and family is not Family.DAILY:
        raise Refusal("table-not-daily")
    return Query(family, period, language or request.chat.language, is_global, page or 1)


async def _usual(request: Request, *, is_global: bool) -> tuple[Family, str | None]:
    """Return the family to open on, and in private the language of the game that was last played."""
    if is_global:
        return Family.DAILY, None
    latest = await request.work.results(request.person.id if request.chat.private else request.chat.id, 5)
    latest = [
        stored for stored in latest if stored.chat or stored.result.score is not None
    ]  # Others have no table.
    if not latest:
        return Family.DAILY if request.chat.private else Family.COOP, None
    result = latest[-1].result
    return family_of(result), result.language if request.chat.private else None


async def _group_for(request: Request, query: Query) -> Chat | None:
    """Return the group whose table to show: this one, or in private the last where they played this way."""
    if not request.chat.private:
        return request.chat
    if query.family.is_personal or query.is_global:
        return None
    for stored in reversed(await request.work.results(request.person.id, pairs.GAMES_SEARCHED)):
        if stored.chat and not stored.result.solo and family_of(stored.result) is query.family:
            roster = await request.work.load(Roster, stored.chat)
            is_member = roster is not None and request.player in roster.players
            return await request.work.load(Chat, stored.chat) if is_member else None
    return None


async def _league(
    context: Context, say: Catalogue, league: League, period: str, page: Page, *, is_global: bool = False
) -> Text:
    if not page.rows:
        return ()
    players = [player for row in page.rows for player in row.who.split("+")]
    people = await context.work.load_all(Person, players)
    if is_global:
        names = Names(say, {person.id: Name(person.public_name or "") for person in people})
    else:
        names = await names_of(context, say, players)
    return render.leaderboard(
        say, names, league, period, page.rows, {each.id: days.today(context, each) for each in people}
    )


def _buttons(say: Catalogue, query: Query, last: int) -> Keyboard:
    def button(label: str, other: Query, *, listed: bool = False) -> Button:
        """Return a button to another page. Where there are no buttons, only a `listed` one gets a number."""
        made = command_button(label, other.command)
        return made if listed else made.but(typed=None)

    first = replace(query, page=1)
    steps = (("button-previous", query.page - 1), ("button-next", query.page + 1))
    paging = [
        button(say.label(text), replace(query, page=n), listed=True) for text, n in steps if 1 <= n <= last
    ]
    periods = [
        button(say.label("button-period", period=period), replace(first, period=period))
        for period in (() if query.family is Family.STREAKS else Period)
        if period is not query.shown_period and (period is not Period.TODAY or query.family is Family.DAILY)
    ]
    kept = None if query.period is Period.TODAY else query.period
    families = [
        button(say.label("button-table", family=family), replace(first, family=family, period=kept))
        for family in Family
        if family is not query.family and (family.is_personal or not query.is_global)
    ]
    label = say.label("button-scope", everyone=not query.is_global)
    scope = [button(label, replace(first, is_global=not query.is_global), listed=True)]
    return (
        in_rows(paging, 4)
        + in_rows(periods, 4)
        + in_rows(families, 4)
        + in_rows(scope * (query.family.is_personal or query.family is Family.DUET), 4)
    )
