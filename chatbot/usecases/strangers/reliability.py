"""Who finishes their games with strangers, and how long those who do not must wait."""

from chatbot.store.contacts import Contacts
from chatbot.store.homes import Person
from chatbot.store.tables import GameTable
from chatbot.usecases.context import Context
from engine.outcome import Ending

GAMES_COUNTED = 10
FORGIVEN = 1  # Abandoned games among those.
FIRST_DELAY, LONGEST_DELAY = 1800, 8 * 3600


def deserters(table: GameTable) -> list[str]:
    """Return those who were overdue when another gave a game among strangers up, or else who left it first.

    Leaving to block someone is no fault.
    """
    gone = sorted(
        (seat.departure.order, seat.player) for seat in table.game.seats if seat.dealt_as and seat.departure
    )
    first = [player for _, player in gone[:1] if player not in table.notes.blockers]
    return table.notes.late or first if table.among_strangers else []


def excused(table: GameTable) -> set[str]:
    """Return those for whom a loss does not count, because a stranger has gone or was blocked."""
    at_fault = deserters(table)
    is_broken_up = at_fault or (table.among_strangers and table.notes.blockers)
    return {seat.player for seat in table.game.seats} - set(at_fault) if is_broken_up else set()


async def note(context: Context, table: GameTable, actor: str | None) -> None:
    """Bring each stranger's record up to date, after a seat has changed or the game has ended."""
    outcome, dealt = table.game.outcome, [seat.player for seat in table.game.seats if seat.dealt_as]
    if not table.among_strangers or (outcome and outcome.ending is Ending.CALLED_OFF):
        return
    at_fault = deserters(table)
    if (
        outcome
        and outcome.ending is Ending.RESIGNED
        and actor
        and not (at_fault or table.has_a_move_by(actor))
    ):
        at_fault = [actor]
    for person in await context.work.load_all(Person, dealt):
        if contacts := await context.work.load(Contacts, person.id):
            has_abandoned = person.id in at_fault
            games = contacts.abandoned | {table.id: has_abandoned}
            if not (outcome or has_abandoned):
                del games[table.id]
            contacts.abandoned = dict(list(games.items())[-GAMES_COUNTED:])


def finishing_rate(contacts: Contacts) -> float:
    """Estimate the chance that someone finishes a game. A newcomer's is two in three."""
    games = contacts.abandoned
    return (len(games) - sum(games.values()) + 2) / (len(games) + 3)


def delay(contacts: Contacts) -> int:
    """Return the seconds before someone's search begins. They double with each abandoned game."""
    beyond = sum(contacts.abandoned.values()) - FORGIVEN
    return min(FIRST_DELAY << (beyond - 1), LONGEST_DELAY) if beyond > 0 else 0
