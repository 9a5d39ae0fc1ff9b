"""Playing a daily board: today's, which is ranked, or one of the days before."""

from datetime import date

from chatbot.store.homes import Person
from chatbot.store.records import DAYS_BACK
from chatbot.store.table_parts import Deck
from chatbot.store.tables import Table
from chatbot.usecases.actor import Actor
from chatbot.usecases.context import Context
from chatbot.usecases.people import days
from chatbot.usecases.refusals import Refused, Why
from chatbot.usecases.solo import attempts, daily_boards, places
from chatbot.usecases.solo.places import SoloGame
from chatbot.usecases.tables.rights import require_partner
from engine.seats import Role
from engine.solo import solo_game
from scoring.results import Daily, Kind, Solo


async def play(context: Context, actor: Actor, daily: Daily) -> SoloGame:
    """Deal the actor a daily board, or return their game on it if they have begun or finished it."""
    require_partner(context, daily.language)
    person, is_today = actor.person, daily.day == days.today(context, actor.person)
    if begun := await attempts.table_of(context, person, daily):
        return places.resume(person, begun)
    require_open(context, person, daily.day)
    if await attempts.has_had(context, person, daily):
        raise Refused(Why.DAILY_PLAYED)
    place = Kind.DAILY.place(daily.series if is_today else f"{daily.series}-earlier")
    places.require_free(await places.latest(context, person, place))
    skips = (
        is_today
        and daily.role is Role.OPERATIVE
        and await days.has_skipped_a_day(context, person, daily.language)
    )
    solo = Solo(kind=Kind.DAILY, day=daily.day, skips_a_day=skips, is_ranked=is_today)
    board = await daily_boards.dealt(context, daily)
    game = solo_game(board.variant, board.board, person.id, daily.role)
    table = places.new_table(context, person, place, solo, Deck(language=daily.language), game)
    await attempts.note(context, person, daily, table.id)
    return await places.begin(context, table)


def require_open(context: Context, person: Person, day: date) -> None:
    """Refuse a date that lies ahead for a person, or too far back."""
    ago = (days.today(context, person) - day).days
    if not 0 <= ago <= DAYS_BACK:
        raise Refused(Why.DAILY_AHEAD if ago < 0 else Why.DAILY_LONG_AGO, limit=DAYS_BACK)


async def unplayed_today(context: Context, person: Person) -> str | None:
    """Return the language of the board to offer a person to guess, or None if they have begun one today."""
    tables = await context.work.load_all(Table, list(person.latest.values()))
    by_day = sorted(
        (daily.day, table.waiting.moved_at, daily.language)
        for table in tables
        if (daily := table.daily) and daily.role is Role.OPERATIVE
    )
    if any(day == days.today(context, person) for day, _, _ in by_day):
        return None
    return by_day[-1][-1] if by_day else context.packs.for_solo(person.language)
