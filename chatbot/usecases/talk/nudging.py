"""Nudging whoever must move. A nudge is no reminder: it brings no way out any nearer."""

from chatbot.store.tables import GameTable
from chatbot.usecases.actor import Actor
from chatbot.usecases.context import Context
from chatbot.usecases.events import Nudged
from chatbot.usecases.people.quiet_hours import awake_among
from chatbot.usecases.people.reach import can_be_notified
from chatbot.usecases.refusals import Refused, Why


def may_nudge(table: GameTable, player: str) -> bool:
    """Whether a player waits for other people at a table that has talk."""
    awaited = table.waiting.waits
    return table.venue.has_talk and player in table.players and bool(awaited) and player not in awaited


async def nudge(context: Context, actor: Actor, table: GameTable) -> list[str]:
    """Nudge the awaited players who are awake and have not snoozed, once a move. Return them."""
    waits = table.waiting.waits
    if not may_nudge(table, actor.person.id):
        raise Refused(Why.NOBODY_TO_NUDGE if table.venue.has_talk else Why.NO_TALK_HERE)
    if table.waiting.is_nudged:
        raise Refused(Why.NUDGED_ALREADY)
    awake = await awake_among(context, [each for each in waits if not waits[each].snoozed_until], table)
    players = [each for each in awake if await can_be_notified(context, each)]
    if not players and table.among_strangers:  # A refusal would tell when they sleep.
        table.waiting.is_nudged = True
        return list(waits)
    if not players:
        raise Refused(Why.NUDGE_CANNOT_REACH if awake else Why.NUDGE_WOULD_WAKE, player=[*awake, *waits][0])
    table.waiting.is_nudged = True
    context.report(Nudged(table, actor.person.id, players))
    return players
