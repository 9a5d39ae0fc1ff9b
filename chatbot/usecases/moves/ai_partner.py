"""Asking the AI partner for a hint or a debrief, and acting on what it has thought of."""

from dataclasses import replace

from chatbot.messages.questions import Debriefed, Decided, Hinted, Question, ReplyTo, Stumped, Thought
from chatbot.store.game_records import Debrief
from chatbot.store.table_parts import Hint
from chatbot.store.tables import GameTable, Table
from chatbot.store.venues import Alone
from chatbot.usecases.actor import Actor
from chatbot.usecases.context import Context
from chatbot.usecases.events import AdviceGiven, PartnerStuck
from chatbot.usecases.moves import clues, path
from chatbot.usecases.refusals import Refused, Why
from chatbot.usecases.reminders import schedule
from chatbot.usecases.tables.rights import require_partner
from engine.actions import Action, GiveClue
from engine.advice import Review
from engine.clue import Clue
from engine.errors import Illegal, Reason


def ask_for_hint(context: Context, actor: Actor, table: GameTable, reply_to: ReplyTo) -> None:
    if not table.solo or table.solo.day:
        raise Refused(Why.NO_HINTS_HERE)
    if actor.player not in table.game.awaited:
        raise Illegal(Reason.NOT_YOUR_TURN if table.running else Reason.GAME_OVER, team=table.game.team)
    context.work.ask(Question(wants="hint", table=table.id, step=table.game.step, **reply_to))


def ask_for_debrief(context: Context, table: GameTable, reply_to: ReplyTo) -> None:
    """Have the AI review a game. If it does not play the deck, what the givers meant is reported at once."""
    if table.running:
        raise Refused(Why.DEBRIEF_TOO_SOON)
    question = Question(wants="debrief", table=table.id, **reply_to)
    if table.notes.meant and table.deck.language not in context.packs.with_partner:
        reviews = [Review(number=number) for number in range(table.clues_given)]
        context.report(AdviceGiven(table, Debriefed(question, table.game.step, reviews)))
    else:
        require_partner(context, table.deck.language)
        context.work.ask(question)


async def take_thought(context: Context, thought: Thought) -> None:
    """Act on the partner's answer. A move is dropped if the game has moved on since it was asked for."""
    table = await context.work.load(Table, thought.question.table)
    if not isinstance(table, GameTable):
        return
    if isinstance(thought, Stumped):
        context.work.note_fault("partner")
    is_in_time = table.game.step == thought.step
    if thought.question.wants != "move":
        if is_in_time and isinstance(thought, Hinted) and isinstance(venue := table.venue, Alone):
            venue.solo = venue.solo.but(hints=tuple(sorted({*venue.solo.hints, thought.step})))
            field = "clue" if isinstance(thought.hint, Clue) else "word"
            table.notes.hint = Hint.model_validate({"step": thought.step, field: thought.hint})
        if isinstance(thought, Debriefed):
            context.work.put(Debrief(id=table.id, reviews=list(thought.reviews)))
        context.report(AdviceGiven(table, thought))
    elif is_in_time and table.game.awaits_ai:
        if isinstance(thought, Decided):
            await _move(context, table, thought.action)
        else:
            await _admit_being_stuck(context, table)


async def _move(context: Context, table: GameTable, action: Action) -> None:
    """Make the AI's move. What it means by a clue is noted as a person's would be."""
    player = table.game.awaited[0]
    if isinstance(action, GiveClue) and action.meant:
        clues.note_meaning(table, player).words, action = list(action.meant), replace(action, meant=())
    await path.make(context, table, player, action)


async def _admit_being_stuck(context: Context, table: GameTable) -> None:
    """Report once that the AI is stuck. The table's alarm asks it again."""
    if not table.waiting.stalled:
        context.report(PartnerStuck(table))
    table.waiting.stalled = True
    await schedule.arm(context, table)
