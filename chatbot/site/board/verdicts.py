"""Telling a giver what would become of a clue, before it is sent."""

from typing import Literal, NamedTuple

from chatbot.messages.refusal import Refusal
from chatbot.messages.text import plain
from chatbot.site.reader import catalogue_for
from chatbot.store.homes import Person
from chatbot.store.tables import GameTable, Table
from chatbot.usecases.actor import Actor
from chatbot.usecases.context import Context
from chatbot.usecases.moves import clues
from chatbot.wording.refusals import REFUSALS, why_not
from chatbot.wording.typed_clues import typed_clue


class Preview(NamedTuple):
    ruling: Literal["allowed", "doubtful", "forbidden", "unfinished"]
    text: str


async def preview(context: Context, person: Person, table_id: str, text: str) -> Preview:
    table, say = await context.work.load(Table, table_id), catalogue_for(person)
    if not (isinstance(table, GameTable) and table.has_seat_for(person.id)):
        return Preview("forbidden", say.label("page-no-seat"))
    try:
        clue = await typed_clue(context, table, person.id, say.language, text)
        word, needs_approval = await clues.try_out(context, Actor(person), table, clue)
    except REFUSALS as refusal:
        return Preview(
            "unfinished" if isinstance(refusal, Refusal) else "forbidden",
            plain(await why_not(context, say, refusal)),
        )
    if needs_approval or word:
        return Preview(
            "doubtful", say.label("page-doubtful", word=word, clashes=bool(word), judged=needs_approval)
        )
    return Preview("allowed", say.label("page-allowed"))
