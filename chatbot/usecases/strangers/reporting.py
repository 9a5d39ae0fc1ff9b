"""Reporting a player to the host, with the clues and the talk of the last game that the two shared."""

from math import inf

from chatbot.store import keyspace
from chatbot.store.contacts import REPORT_LIFE, Quote, Report
from chatbot.store.homes import Person
from chatbot.store.records import DAY
from chatbot.store.tables import Table
from chatbot.usecases.actor import Actor
from chatbot.usecases.context import Context
from chatbot.usecases.refusals import Refused, Why
from chatbot.usecases.strangers import blocking, relations
from chatbot.usecases.talk import talking
from engine.events import ClueGiven

MOST_A_DAY = 3
TIDIED = 50  # Ids of erased reports that each new one clears away.


async def report(context: Context, actor: Actor, player: str) -> None:
    """File a report about the last game with a partner."""
    person, work = actor.person, context.work
    table_id = (await blocking.partners_of(context, person)).get(player)
    accused, table = await work.load(Person, player), await work.load(Table, table_id)
    marks = await blocking.marks_of_partner(context, person, player)
    contacts = await relations.contacts_to_change(context, person.id)
    contacts.reported_at = [*(at for at in contacts.reported_at if context.now - at < DAY), context.now]
    if len(contacts.reported_at) > MOST_A_DAY:
        raise Refused(Why.REPORTS_TOO_OFTEN, limit=MOST_A_DAY)
    talk, log = await talking.load(context, table_id or ""), table.game.log if table and table.game else ()
    met = await relations.as_met(context, accused, person) if accused else None
    known_as = (met and met.knows_me_as, accused.name, accused.public_name) if accused else ()
    filed = Report(
        id=context.new_id(),
        at=context.now,
        by=person.id,
        accused=player,
        names=list(dict.fromkeys(filter(None, known_as))),
        marks=marks,
        clues=[Quote(by=event.by, text=event.clue.word) for event in log if isinstance(event, ClueGiven)],
        talk=[
            Quote(by=line.by, text=line.text or line.reaction or "")
            for line in (talk.lines if talk else ())
            if not line.offers_talk
        ],
    )
    work.put(filed)
    lineup = work.lineup(keyspace.REPORTS)
    for id_ in await lineup.between(-inf, context.now - REPORT_LIFE, TIDIED):
        lineup.drop(id_)
    lineup.put(filed.id, context.now)
