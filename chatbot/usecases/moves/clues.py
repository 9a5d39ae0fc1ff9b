"""The spymaster's moves: a clue, the words that it is meant for, and a cover."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from chatbot.store.table_parts import Meant
from chatbot.store.tables import GameTable
from chatbot.usecases.actor import Actor
from chatbot.usecases.context import Context
from chatbot.usecases.moves import path, referee
from chatbot.usecases.refusals import Refused, Why
from chatbot.usecases.tables.rights import require_visible
from engine import rules
from engine.actions import Cover, GiveClue, TakeBack
from engine.clue import Clue, Verdict
from engine.packs.decency import is_obscene_in
from engine.rules import require_clue_due
from engine.rules.checks import require_uncovered


class Prospect(NamedTuple):
    """The outcome that a clue would have if it were given."""

    clashes_with: str | None  # A word on the board that makes it doubtful.
    needs_approval: bool


async def give(
    context: Context,
    actor: Actor,
    table: GameTable,
    clue: Clue,
    *,
    is_heard: bool = False,
    in_doubt: bool = False,
    waives_cover: bool = False,
) -> Verdict:
    """Give a clue, and return the referee's verdict. `GiveClue` explains the options."""
    await require_visible(context, table)
    action = replace(
        await _judged(context, table, clue), heard=is_heard, in_doubt=in_doubt, waives_cover=waives_cover
    )
    await path.make(context, table, actor.person.id, action)
    return action.verdict


async def take_back(context: Context, actor: Actor, table: GameTable) -> None:
    """Take back the actor's clue. The next one starts with no words meant."""
    await require_visible(context, table)
    await path.make(context, table, actor.person.id, TakeBack())


async def change(context: Context, actor: Actor, table: GameTable, clue: Clue, *, is_heard: bool) -> Verdict:
    """Take back the actor's clue and give another, as one hand-off."""
    reported = len(context.events)
    await take_back(context, actor, table)
    del context.events[reported:]
    return await give(context, actor, table, clue, is_heard=is_heard)


async def try_out(context: Context, actor: Actor, table: GameTable, clue: Clue) -> Prospect:
    """Return what would become of a clue, without giving it. It refuses as `give` would."""
    action = await _judged(context, table, clue)
    return Prospect(
        action.verdict.word, rules.apply(table.game, actor.person.id, action).game.proposed is not None
    )


def mean(actor: Actor, table: GameTable, words: Sequence[str], *, toggles: bool = False) -> list[str]:
    """Note the words that the actor's coming clue is meant for, and return all that are noted.

    With `toggles`, each word is added to the earlier ones or taken off them. No words change nothing.
    """
    player = actor.person.id
    require_clue_due(table.game, player)
    for word in words:
        require_uncovered(table.game, word)
    meant = note_meaning(table, player)
    if toggles:
        meant.words = [word for word in (*meant.words, *words) if (word in meant.words) != (word in words)]
    elif words:
        meant.words = list(words)
    return meant.words


def note_meaning(table: GameTable, player: str) -> Meant:
    """Return the note of what a player's coming clue means, which is added if there is none."""
    if (meant := table.meant_by(player)) is None:
        table.notes.meant.append(meant := Meant(clue=table.clues_given, by=player))
    return meant


async def cover(context: Context, actor: Actor, table: GameTable, word: str | None) -> None:
    """Cover a word, or with None decline a free cover."""
    await require_visible(context, table)
    await path.make(context, table, actor.person.id, Cover(word))


async def _judged(context: Context, table: GameTable, clue: Clue) -> GiveClue:
    if table.among_strangers and is_obscene_in(context.packs, table.deck.language, clue.word):
        raise Refused(Why.NOT_FOR_STRANGERS)
    pack = context.packs[table.deck.language]
    if table.daily and await context.partner.is_phrase(pack, clue.word):  # It would be two clues in one.
        raise Refused(Why.DAILY_TAKES_ONE_WORD)
    verdict = await referee.judge(pack, clue.word, table.game.uncovered())
    return GiveClue(clue, verdict, table.venue.allows_phrases(table.settings))
