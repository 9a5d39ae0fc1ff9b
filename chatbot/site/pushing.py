"""Which events become a push. A push says whose move it is, and never anything of the cards."""

from collections.abc import Sequence

from chatbot.messages.pushes import Push
from chatbot.messages.text import plain
from chatbot.site.reader import catalogue_for
from chatbot.store.homes import Person
from chatbot.store.tables import Table
from chatbot.usecases.context import Context
from chatbot.usecases.events import (
    GameFinished,
    LobbyChanged,
    MoveMade,
    Nudged,
    ReminderDue,
    SleepersWoke,
    StrangersMet,
    TableEvent,
    TimerTurned,
)
from chatbot.usecases.people.quiet_hours import awake_among
from chatbot.usecases.people.reach import private_chat
from chatbot.wording.titles import title_of
from engine.events import HandedOff


async def present(context: Context, event: TableEvent) -> None:
    match event:
        case MoveMade(table) if HandedOff() in event.events and table.venue.has_others:
            await _push(context, table, event.after.awaited, "push-your-move")
        case StrangersMet(table):
            await _push(
                context, table, [each for each in table.players if not table.awaits(each)], "push-found"
            )
        case ReminderDue(table, player):
            await _push(context, table, [player], "push-reminder")
        case Nudged(table, _, players):
            await _push(context, table, players, "push-nudge")
        case TimerTurned(table):
            await _push(context, table, table.game.awaited, "push-timer")
        case GameFinished(table) if table.venue.has_others:
            await _push(context, table, table.players, "push-game-over")
        case SleepersWoke(table, players):
            # Someone with a private chat is told there.
            await _push(
                context,
                table,
                [each for each in players if not await private_chat(context, each)],
                "push-game-over",
            )
        case LobbyChanged(table):
            await _push(context, table, [*event.called, *event.asked], "push-invited")


async def _push(context: Context, table: Table, players: Sequence[str], message: str) -> None:
    """Push to those of these players who have a browser for it, are awake, and did not cause the event."""
    people = [
        each
        for each in await context.work.load_all(Person, players)
        if each.push and each.id != context.work.cause
    ]
    awake = await awake_among(context, [person.id for person in people], table)
    for person in (each for each in people if each.id in awake):
        say = catalogue_for(person)
        title = plain(await title_of(context, table, say))[:200]
        context.work.push(person.id, Push(title=title, body=say.label(message), path=f"game/{table.id}"))
