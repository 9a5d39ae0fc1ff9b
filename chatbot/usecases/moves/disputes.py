"""Challenging a clue, and answering a challenge or a doubtful clue."""

from typing import Literal

from chatbot.store.table_parts import Settlement
from chatbot.store.tables import GameTable
from chatbot.usecases.actor import Actor
from chatbot.usecases.context import Context
from chatbot.usecases.events import DisputeSettled
from chatbot.usecases.moves import path
from chatbot.usecases.tables.rights import require_visible
from engine.actions import Allow, Concede, Dispute, Insist, Refuse

_ANSWERS: dict[type[Dispute], Literal["insisted", "conceded", "allowed", "disallowed"]] = {
    Insist: "insisted",
    Concede: "conceded",
    Allow: "allowed",
    Refuse: "disallowed",
}


async def dispute(context: Context, actor: Actor, table: GameTable, action: Dispute) -> None:
    """Challenge a clue, or settle a dispute.

    The answer that settles one stays on show until the next move.
    """
    await require_visible(context, table)
    await path.make(context, table, actor.person.id, action)
    if answer := _ANSWERS.get(type(action)):
        table.notes.settlement = Settlement(step=table.game.step, answer=answer, by=actor.player)
        context.report(DisputeSettled(table, table.notes.settlement))
