"""What one person can see and do in a game now. The help and the site both ask this."""

from typing import NamedTuple

from chatbot.messages.acts import Act
from chatbot.store.tables import GameTable
from chatbot.usecases.context import Context
from chatbot.usecases.reminders import schedule
from chatbot.usecases.talk import talking
from chatbot.usecases.talk.nudging import may_nudge
from engine import actions
from engine.views import View, view_for

_MOVES: dict[type[actions.Action], Act] = {
    actions.Allow: Act.ALLOW,
    actions.Refuse: Act.REFUSE,
    actions.Concede: Act.CONCEDE,
    actions.Insist: Act.INSIST,
    actions.Cover: Act.COVER,
    actions.GiveClue: Act.CLUE,
    actions.TakeBack: Act.UNDO,
    actions.Guess: Act.GUESS,
    actions.MarkWord: Act.MARK,
    actions.Pass: Act.PASS,
    actions.Challenge: Act.CHALLENGE,
    actions.Join: Act.JOIN,
    actions.Skip: Act.SKIP,
    actions.TakeOver: Act.TAKEOVER,
}


class Outlook(NamedTuple):
    view: View
    acts: list[Act]  # Those that would work.
    is_stuck: bool  # The game waits for someone else who is overdue, or for an empty seat.


async def outlook(context: Context, table: GameTable, player: str) -> Outlook:
    is_overdue = table.running and await schedule.is_overdue(context, table)
    view = view_for(table.game, player, overdue=is_overdue)
    if not table.running:
        can_debrief = table.deck.language in context.packs.with_partner or table.notes.meant
        afterwards = {Act.DEBRIEF: can_debrief, Act.SAY: talking.is_open(context, table, player)}
        return Outlook(view, [act for act in afterwards if afterwards[act]], is_stuck=False)
    awaited, has_others, is_seated = (
        view.public.awaited,
        table.venue.has_others,
        actions.Leave in view.actions,
    )
    is_stuck = has_others and player not in awaited and (is_overdue or not awaited)
    waits_for_a_person = bool(awaited) and player not in awaited and not table.game.awaits_ai
    is_open = {act: action in view.actions for action, act in _MOVES.items()} | {
        Act.TIMER: is_seated
        and waits_for_a_person
        and view.public.rules.has_clock
        and not table.waiting.sand,
        Act.ADDBOT: is_stuck and actions.StandIn in view.actions,
        Act.HINT: bool(table.solo and not table.solo.day) and player in awaited,
        Act.MEAN: has_others and actions.GiveClue in view.actions,
        Act.NOT: actions.MarkWord in view.actions and len(awaited) > 1 and not view.public.is_sudden_death,
        Act.SAY: talking.is_open(context, table, player),
        Act.NUDGE: may_nudge(table, player) and not table.waiting.is_nudged,
        Act.KEY: view.key is not None,
        Act.BOARD: True,
        Act.TEAMS: not is_seated,
        Act.RESIGN: actions.Resign in view.actions,
        Act.LEAVE: has_others and is_seated,
        Act.STOP: is_stuck and (table.is_run_by(player) or (table.waiting.stalled and is_seated)),
    }
    return Outlook(view, [act for act in is_open if is_open[act]], is_stuck)
