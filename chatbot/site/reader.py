"""The wording for a person on the site, and the tables that they may act at."""

from babel import negotiate_locale

from chatbot.language.catalogue import LANGUAGES, Catalogue
from chatbot.messages.refusal import Refusal
from chatbot.messages.site import PAGE
from chatbot.store.homes import Person
from chatbot.store.tables import OpenTable, Table
from chatbot.usecases.actor import Actor
from chatbot.usecases.context import Context
from chatbot.usecases.tables.watching import is_member, may_look


def catalogue_for(person: Person) -> Catalogue:
    return Catalogue(person.language, PAGE, buttons=True, reader=person.id)


def catalogue_by(accept_language: str) -> Catalogue:
    """Return the wording in a browser's language, for someone who is not known yet."""
    wanted = [each.partition(";")[0].strip() for each in accept_language[:200].split(",")]
    return Catalogue((negotiate_locale(wanted, list(LANGUAGES), "-") or "en").lower(), PAGE, buttons=True)


async def seat_at(context: Context, person: Person, id_: str) -> tuple[Actor, OpenTable]:
    """Return a table that a person may look at, and that person as an actor there."""
    table = await context.work.load(Table, id_)
    if not (isinstance(table, OpenTable) and await may_look(context, person, table)):
        raise Refusal("page-no-seat")
    return Actor(person, table.group if await is_member(context, person, table.group) else None), table


def name_of(say: Catalogue, person: Person) -> str:
    return person.name or say.label("page-guest")
