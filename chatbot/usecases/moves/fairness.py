"""Keeps people from cheating with /forgetme. A table remembers their accounts as salted hashes."""

from hashlib import sha256

from chatbot.store.homes import Person
from chatbot.store.tables import GameTable
from chatbot.usecases.actor import Actor
from chatbot.usecases.context import Context
from chatbot.usecases.refusals import Refused, Why


def fingerprints(salt: str, person: Person) -> list[str]:
    """Return a hash for each of a person's accounts. They are the same when a forgotten person comes back."""
    names = [f"{each.service} {each.account}" for each in person.identities] or [person.id]
    return [sha256(f"{salt} {name}".encode()).hexdigest()[:20] for name in (*names, *person.merged_guests)]


async def note_insiders(context: Context, table: GameTable) -> None:
    """Remember everyone who has held a key in this game, or played for one of its rivals, until it ends."""
    rules, seats = table.game.rules, table.game.seats if table.running else ()
    holders = [seat.player for seat in seats if rules.has_clock or rules.key_of(seat)]
    seen = {mark for person in await context.work.load_all(Person, holders) for mark in _at(table, person)}
    table.notes.seen_by = sorted(seen | set(table.notes.seen_by)) if table.running else []


async def require_fresh_eyes(context: Context, table: GameTable, player: str | None) -> None:
    """Refuse a seat to someone who held a key or played here before /forgetme gave them a new id."""
    person = None if table.game.seat(player) else await context.work.load(Person, player)
    if person and is_insider(table, person):
        raise Refused(Why.PLAYED_BEFORE)


def is_insider(table: GameTable, person: Person) -> bool:
    """Whether `note_insiders` has noted one of a person's accounts, under this id or an earlier one."""
    return any(mark in table.notes.seen_by for mark in _at(table, person))


def _at(table: GameTable, person: Person) -> list[str]:
    # The order of the covers is this game's own secret randomness.
    return fingerprints(f"{table.id} {table.game.board.cover_order}", person)


def require_own_name(table: GameTable, actor: Actor) -> None:
    """Refuse to let a rated game be ended or emptied by someone who may be one of its players in disguise.

    An anonymous admin could be anyone. A player who was forgotten has a new id, and would pass for an
    onlooker.
    """
    if not (table.game.rules.has_rivals and table.clues_given and table.players):
        return
    if not table.game.seat(actor.person.id) and is_insider(table, actor.person):
        raise Refused(Why.NOT_AN_ONLOOKER)
