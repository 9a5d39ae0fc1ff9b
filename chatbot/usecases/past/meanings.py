"""Saying after a game what one's clues meant."""

from collections.abc import Sequence

from chatbot.store.game_records import GameRecord
from chatbot.store.records import StoredResult
from chatbot.store.table_parts import Meant, meanings_of
from chatbot.store.tables import GameTable
from chatbot.usecases.actor import Actor
from chatbot.usecases.context import Context
from chatbot.usecases.events import MeaningTold
from chatbot.usecases.moves.endings import giving_at
from chatbot.usecases.refusals import Refused, Why
from engine.seats import is_ai
from engine.story import Episode, could_have_meant, episodes_of
from engine.views import public_view


def open_clues(table: GameTable, giver: str | None) -> list[Episode]:
    """Return the clues whose words a giver can still name, or with None any person can.

    What was said before a clue stays as it is. A clue for 0 means no words.
    """
    if table.running or not table.venue.has_others:
        return []
    said = {(each.clue, each.by) for each in table.notes.meant if each.words and not each.is_afterwards}
    return [
        each
        for each in episodes_of(public_view(table.game), meanings_of(table.notes.meant))
        if giver in (None, each.given.by) and not is_ai(each.given.by) and each.given.clue.number != 0
        if (each.number, each.given.by) not in said
    ]


def open_clue(actor: Actor, table: GameTable, number: int | None) -> Episode:
    """Return one of the actor's open clues. With no number, the first whose words they have not named."""
    clues = open_clues(table, actor.person.id)
    found = [each for each in clues if number in (None, each.number)]
    if not found:
        raise Refused(Why.DEBRIEF_TOO_SOON if table.running else Why.NOTHING_TO_EXPLAIN)
    return min(found, key=lambda each: bool(each.meant))


async def name_words(
    context: Context, actor: Actor, table: GameTable, number: int, words: Sequence[str], *, toggles: bool
) -> Episode:
    """Note the words that a clue meant. With `toggles`, each is added to the earlier ones or taken off."""
    episode, player = open_clue(actor, table, number), actor.person.id
    possible = could_have_meant(public_view(table.game), episode)
    if not set(words) <= set(possible):
        raise Refused(Why.NOT_THEIR_AGENT)
    chosen = set(words) ^ set(episode.meant if toggles else ())
    meant = Meant(
        clue=number, by=player, words=[each for each in possible if each in chosen], is_afterwards=True
    )
    table.notes.meant = [
        *(each for each in table.notes.meant if (each.clue, each.by) != (number, player)),
        meant,
    ]
    if record := await context.work.load(GameRecord, table.id):
        record.meant = table.notes.meant
    if stored := await context.work.load(StoredResult, table.id):
        stored.giving = giving_at(table)
    return episode._replace(meant=meant.words)


def tell(context: Context, actor: Actor, table: GameTable, number: int) -> None:
    """Tell the table the words that the actor has named for a clue, if there are any."""
    if open_clue(actor, table, number).meant:
        context.report(MeaningTold(table, number))
