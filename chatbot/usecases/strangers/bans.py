"""Carrying out the host's ban."""

from collections.abc import Sequence

from chatbot.store.contacts import Ban
from chatbot.store.homes import Person
from chatbot.store.tables import GameTable
from chatbot.usecases.context import Context
from chatbot.usecases.moves import path
from chatbot.usecases.people import forgetting
from chatbot.usecases.standings import ledgers
from chatbot.usecases.strangers import lineups, relations
from chatbot.usecases.tables.finding import tables_of
from chatbot.usecases.talk import talking
from engine.actions import Stop
from engine.outcome import Ending


async def ban(context: Context, player: str, reported_as: Sequence[str]) -> None:
    """Ban a person's accounts, and take them out of all that others see.

    Someone who has been forgotten is known only by the hashes that they were `reported_as`.
    """
    person, earlier = await context.work.load(Person, player), await context.work.load(Ban, player)
    marks = {
        *reported_as,
        *(relations.marks_of(person) if person else ()),
        *(earlier.marks if earlier else ()),
    }
    if person:
        for table in await tables_of(context, person):
            if isinstance(table, GameTable) and table.venue.has_others:
                await path.make(context, table, None, Stop(Ending.CALLED_OFF))
        await forgetting.leave_everything(context, player)
        await lineups.withdraw(context, player)
        await talking.erase_lines_of(context, person)
        await ledgers.publish(context, person, None)
    await context.work.load_all(Ban, sorted(marks))
    for id_ in (player, *sorted(marks)):
        context.work.add(Ban(id=id_, player=player, marks=sorted(marks)))
