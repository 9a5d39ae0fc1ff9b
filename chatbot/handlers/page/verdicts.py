"""Telling a giver what would become of a clue, before it is sent."""

from typing import Literal, NamedTuple

from chatbot.handlers.page.reader import may_open
from chatbot.handlers.play import clues
from chatbot.handlers.request.context import Context
from chatbot.handlers.request.loading import page_chat
from chatbot.messages.refusal import Refusal, as_refusal
from chatbot.store.records import Person
from chatbot.store.tables import GameTable, Table
from engine import rules
from engine.errors import Illegal


class Preview(NamedTuple):
    ruling: Literal["allowed", "doubtful", "forbidden", "unfinished"]
    text: str


async def preview(context: Context, person: Person, table_id: str, text: str) -> Preview:
    table = await context.work.load(Table, table_id)
    is_theirs = may_open(table, person.id)
    chat = await page_chat(context, person, table if is_theirs else None)
    label = context.catalogue(chat).label
    if not (is_theirs and isinstance(table, GameTable)):
        return Preview("forbidden", label("page-no-seat"))
    try:
        action = await clues.weigh(context, table, chat, person.id, text)
        after = rules.apply(table.game, person.id, action).game
    except (Illegal, Refusal) as refused:
        refusal = as_refusal(refused)
        return Preview(
            "forbidden" if isinstance(refused, Illegal) else "unfinished",
            label(refusal.message, **refusal.details),
        )
    word = action.verdict.word
    if after.proposed or word:
        return Preview(
            "doubtful", label("page-doubtful", word=word, clashes=bool(word), judged=bool(after.proposed))
        )
    return Preview("allowed", label("page-allowed"))
