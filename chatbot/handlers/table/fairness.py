"""What a table remembers so that nobody gains by /forgetme. People are only salted hashes here."""

import hashlib

from chatbot.handlers.request.context import Context
from chatbot.messages.refusal import Refusal
from chatbot.store.records import Person
from chatbot.store.tables import GameTable


def fingerprint(salt: str, service: str, account: str) -> str:
    return hashlib.sha256(f"{salt} {service} {account}".encode()).hexdigest()[:20]


async def note_insiders(context: Context, table: GameTable) -> None:
    """Remember everyone who has held a key in this game, or played for one of its rivals, until it ends."""
    rules, seats = table.game.rules, table.game.seats if table.running else ()
    holders = [seat.player for seat in seats if rules.has_clock or rules.key_of(seat)]
    seen = {_of(context, table, person) for person in await context.work.load_all(Person, holders)}
    table.seen_by = sorted(seen | set(table.seen_by)) if table.running else []


async def require_fresh_eyes(context: Context, table: GameTable, player: str | None) -> None:
    """Refuse a seat to an insider who was forgotten, and now has another id."""
    person = None if table.game.seat(player) else await context.work.load(Person, player)
    if person and _of(context, table, person) in table.seen_by:
        raise Refusal("played-before")


def _of(context: Context, table: GameTable, person: Person) -> str:
    # The order of the covers is this game's own secret randomness.
    return fingerprint(f"{table.id} {table.game.board.cover_order}", context.platform.name, person.account)
