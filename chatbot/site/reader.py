"""The wording for a person on the site."""

from chatbot.language.catalogue import Catalogue
from chatbot.messages.refusal import Refusal
from chatbot.messages.site import PAGE
from chatbot.store.homes import Person
from chatbot.store.tables import OpenTable, Table
from chatbot.usecases.context import Context


def catalogue_for(person: Person | None) -> Catalogue:
    return Catalogue(person.language if person else "en", PAGE, buttons=True)


async def their_table(context: Context, person: Person, id_: str) -> OpenTable:
    """Return a table at which a person has a seat, or had one until a stand-in took it."""
    table = await context.work.load(Table, id_)
    if not (isinstance(table, OpenTable) and table.has_seat_for(person.id)):
        raise Refusal("page-no-seat")
    return table
