"""Changing a home's settings and language. Its live tables follow, as far as that is fair."""

from chatbot.store.homes import GameSettings, Home, Person
from chatbot.store.tables import LobbyTable
from chatbot.usecases.actor import Actor
from chatbot.usecases.context import Context
from chatbot.usecases.refusals import Refused, Why
from chatbot.usecases.reminders import schedule
from chatbot.usecases.tables import lobbies
from chatbot.usecases.tables.finding import lobbies_in, tables_in
from chatbot.usecases.tables.rights import require_may_change

TIMES = ("remind", "timer")


async def change_settings(context: Context, actor: Actor, home: Home, wanted: GameSettings) -> list[str]:
    """Give a home other settings. Return the names of those that must wait for a running game to end.

    A shorter reminder or timer is delayed until the next team game, so that nobody can rush a rival.
    """
    tables, before = (
        [each for each in await tables_in(context, home) if not each.among_strangers],
        home.settings,
    )
    if wanted.cover != before.cover and any(table.running and table.venue.has_others for table in tables):
        raise Refused(Why.COVERER_IS_FIXED)
    await require_may_change(context, actor, home)
    home.settings, delayed = wanted, set[str]()
    for table in tables:
        has_rivals = bool(table.game and table.game.rules.has_clock and table.venue.has_others)
        longer = {
            name: time
            for name in TIMES
            if has_rivals and (time := getattr(table.settings, name)) > getattr(wanted, name)
        }
        table.settings = wanted.model_copy(update=longer)
        delayed |= longer.keys()
        await schedule.arm(context, table)
        if isinstance(table, LobbyTable) and table.screens.asks_zone and wanted.timezone != before.timezone:
            await lobbies.show(context, table)
    return sorted(delayed)


async def set_language(context: Context, actor: Actor, home: Home, language: str) -> list[LobbyTable]:
    """Change the language that the bot speaks to a home, and return its lobbies.

    Their words follow, unless another deck was chosen. So do players who have their language from this group.
    """
    await require_may_change(context, actor, home)
    tables = await lobbies_in(context, home)
    for table in tables:
        if table.deck.language == home.language and home.deck is None:
            table.deck.language = language
        await lobbies.show(context, table)
    home.language = language
    if isinstance(home, Person):
        home.language_from = None
    else:
        await _pass_language_on(context, actor, home)
    return tables


async def _pass_language_on(context: Context, actor: Actor, group: Home) -> None:
    """Give a group's language to its players who follow it. Others get it when they next write there."""
    seated = [player for table in await tables_in(context, group) for player in table.players]
    for person in await context.work.load_all(Person, [actor.person.id, *seated]):
        if person.language_from == group.id:
            person.language = group.language
