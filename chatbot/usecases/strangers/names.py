"""The names that strangers see: which ones are fit for that, and which are taken."""

import re
from collections.abc import Sequence

from chatbot.store.contacts import PublicName
from chatbot.store.homes import Person
from chatbot.usecases.context import Context
from chatbot.usecases.refusals import Refused, Why
from chatbot.usecases.strangers import relations
from engine.decency import skeleton
from engine.packs.decency import decency

LONGEST_NAME = 24
MOST_DIGITS = 6
_ADDRESS = re.compile(r"@\w|\w\.\w+/|www\.")


async def fault_in(context: Context, player: str, name: str, *, may_be_a_namesake: bool = True) -> Why | None:
    """Return why strangers may not see a name, if they may not. A namesake spells a taken name the same."""
    check = decency(context.packs)
    faults = {
        Why.TOO_LONG: len(name) > LONGEST_NAME,
        Why.NAME_MISSING: not skeleton(name),
        Why.NAME_IS_A_NUMBER: sum(map(str.isdigit, name)) > MOST_DIGITS or bool(_ADDRESS.search(name)),
        Why.NAME_IS_OBSCENE: check.is_obscene(name),
        Why.NAME_POSES: check.poses_as_host(name),
    }
    if fault := next((why for why in faults if faults[why]), None):
        return fault
    taken = await context.work.load(PublicName, skeleton(name))
    if taken is None or taken.player == player or (may_be_a_namesake and taken.name.lower() == name.lower()):
        return None
    return Why.NAME_IS_TAKEN


async def require_fit(context: Context, player: str, name: str, *, may_be_a_namesake: bool = True) -> None:
    if why := await fault_in(context, player, name, may_be_a_namesake=may_be_a_namesake):
        raise Refused(why, limit=LONGEST_NAME)


async def fit_to_show(context: Context, person: Person, name: str | None) -> str:
    """Return a stored name if strangers may see it, and otherwise an empty one."""
    is_fit = (
        name
        and not await fault_in(context, person.id, name)
        and not await relations.is_banned(context, person)
    )
    return name if name and is_fit else ""


async def chosen_names(context: Context, reader: str | None, people: Sequence[Person]) -> dict[str, str]:
    """Return the chosen name of each of these people whose own name the reader may not see.

    Once someone has met a stranger, only their friends and their groups see it.
    """
    careful = [person for person in people if person.has_met_strangers]
    who, names = await context.work.load(Person, reader if careful else None), {}
    for person in careful:
        contacts = await relations.contacts_of(context, person.id)
        # Among strangers, the reader sees their own name as those do.
        others = [] if who is None else people if who is person else [who]
        met = next(filter(None, [await relations.as_met(context, person, other) for other in others]), None)
        is_known = who and (
            who is person or relations.is_among(who, contacts.friends) or set(who.groups) & set(person.groups)
        )
        if met or not is_known:
            names[person.id] = await fit_to_show(context, person, met.knows_me_as if met else contacts.name)
    return names


async def take(context: Context, person: Person, name: str | None) -> None:
    """Give a person a public name in place of their last, or with None only free that one."""
    work, own = context.work, (person.id, *person.merged_guests)
    old = await work.load(PublicName, skeleton(person.public_name) if person.public_name else None)
    if old and old.player in own and old.id != skeleton(name or ""):
        work.remove(PublicName, old.id)
    if name and ((taken := await work.load(PublicName, skeleton(name))) is None or taken.player in own):
        work.add(PublicName(id=skeleton(name), player=person.id, name=name))
    person.public_name = name
