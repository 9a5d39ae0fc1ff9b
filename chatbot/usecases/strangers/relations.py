"""How two people stand: strangers or not, and kept apart or not. Other use cases ask this."""

from collections.abc import Iterable, Sequence

from chatbot.store.contacts import Ban, Contacts, Stranger
from chatbot.store.homes import Person
from chatbot.usecases.context import Context
from chatbot.usecases.moves.fairness import fingerprints
from chatbot.usecases.refusals import Refused, Why


def marks_of(person: Person) -> list[str]:
    """Return the hashes by which a block or a ban knows a person, also under a new id."""
    return fingerprints("known as", person)


async def contacts_of(context: Context, player: str) -> Contacts:
    """Return a person's contacts, to read. They are blank if none are stored."""
    return await context.work.load(Contacts, player) or Contacts(id=player)


async def contacts_to_change(context: Context, player: str) -> Contacts:
    if (contacts := await context.work.obtain(Contacts(id=player))) is None:
        raise Refused(Why.RECORD_UNREADABLE)
    return contacts


async def is_banned(context: Context, person: Person) -> bool:
    return bool(await context.work.load_all(Ban, marks_of(person)))


async def are_apart(context: Context, one: str | None, other: str | None) -> bool:
    """Whether nothing may pass between two people: one has blocked the other, or is banned."""
    people = await context.work.load_all(Person, [one, other]) if one and other and one != other else []
    for person in people:
        if await is_banned(context, person):
            return True
    return len(people) == 2 and (
        await has_blocked(context, *people) or await has_blocked(context, *people[::-1])
    )


async def has_blocked(context: Context, blocker: Person, person: Person) -> bool:
    blocked, marks = (await contacts_of(context, blocker.id)).blocked, set(marks_of(person))
    return any(marks.intersection(theirs) for theirs in blocked.values())


async def is_apart_from_any(context: Context, player: str | None, others: Iterable[str]) -> bool:
    return any([await are_apart(context, player, other) for other in others])


async def as_met(context: Context, person: Person, other: Person) -> Stranger | None:
    """Return what a person has noted of another, if they have met as strangers."""
    met = (await contacts_of(context, person.id)).strangers if person.has_met_strangers else {}
    return next((met[id_] for id_ in (other.id, *other.merged_guests) if id_ in met), None)


async def strangers_to(context: Context, player: str, others: Iterable[str]) -> list[Person]:
    person, people = (
        await context.work.load(Person, player),
        await context.work.load_all(Person, list(others)),
    )
    return [other for other in people if person and await as_met(context, person, other)]


def is_among(person: Person, ids: Sequence[str]) -> bool:
    """Whether a list names a person, perhaps by the id that they had as a guest."""
    return any(id_ in ids for id_ in (person.id, *person.merged_guests))
