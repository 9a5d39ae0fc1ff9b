"""The one path of every move, whether a person, the AI or a timer makes it."""

from collections.abc import Sequence
from itertools import takewhile

from chatbot.store.homes import GameSettings, Person
from chatbot.store.tables import GameTable, Table
from chatbot.usecases.context import Context
from chatbot.usecases.events import MoveMade
from chatbot.usecases.moves import endings, fairness
from chatbot.usecases.people.quiet_hours import awake_among
from chatbot.usecases.reminders import schedule
from chatbot.usecases.standings import ledgers
from chatbot.usecases.strangers import company, reliability
from engine import rules
from engine.actions import Action, Join, Leave, MarkWord, Resign, Stop, TakeOver
from engine.events import (
    Event,
    GameEnded,
    HandedOff,
    MarksChanged,
    SeatLeft,
    SeatTaken,
    TurnEnd,
    TurnEnded,
    WaitBegan,
)
from engine.game import Game
from engine.phase import Phase
from engine.replay import RecordedMove
from engine.rules import Move
from engine.seats import is_ai

LEFT_KEPT = 5


async def make(context: Context, table: GameTable, actor: str | None, action: Action) -> Sequence[Event]:
    """Apply a move, record it, set the table's alarm and report it. Raises `Illegal` if the rules refuse."""
    if isinstance(action, Join | TakeOver):
        await fairness.require_fresh_eyes(context, table, actor)
    move = rules.apply(table.game, actor, action)
    if (
        table.among_strangers
        and isinstance(action, Leave | Resign | Stop)
        and await schedule.is_overdue(context, table)
    ):
        table.notes.late = reliability.deserters(table) or [
            player for player in table.game.awaited if player != actor
        ]
    if not isinstance(action, MarkWord):  # A mark is no move: it changes nothing that outlasts its turn.
        context.work.list_move(table.id, RecordedMove(int(context.now), actor, action))
    is_play = any(event.by == actor for event in move.game.log[len(table.game.log) :])
    if is_play and actor and not is_ai(actor):
        context.work.usage.count_player(actor)
    await _follow(context, table, actor, action, move)
    return move.events


async def deal(context: Context, table: GameTable) -> None:
    """Store a table that has just been dealt, and hand the first move to its player."""
    for person in await context.work.load_all(Person, table.players):
        if table.game.variant.mode not in person.modes:
            person.modes.append(table.game.variant.mode)
            table.notes.novices.append(person.id)
    context.work.usage.count_game(table.game.variant.mode, "begun")
    await _follow(context, context.work.add(table), None, None, rules.opening(table.game))


async def list_players(context: Context, table: Table, players: list[str]) -> None:
    """Update these people's lists of games, which must have a table only while they sit at it."""
    await company.note(context, table)
    for person in await context.work.load_all(Person, players):
        if person.id not in (table.players if table.live else table.untold):
            if table.running and table.id in person.tables:
                person.left = [*person.left, table.id][-LEFT_KEPT:]
            person.tables = [id_ for id_ in person.tables if id_ != table.id]
            person.has_moved |= table.has_a_move_by(person.id)
        elif table.id not in person.tables:
            person.tables.append(table.id)


async def _follow(
    context: Context, table: GameTable, actor: str | None, action: Action | None, move: Move
) -> None:
    """Do all that follows from a move's events."""
    before, table.game, happened = table.game, move.game, {type(event) for event in move.events}
    if happened - {MarksChanged}:
        # The AI also wakes when its last person comes back.
        if happened & {WaitBegan, GameEnded} or (move.game.awaits_ai and not before.awaits_ai):
            await _start_waiting(context, table, before)
        if happened & {HandedOff, GameEnded}:
            table.screens.taps, table.screens.clue_message = {}, []
        await _update_players(context, table, actor, happened)
        await schedule.arm(context, table)
    if GameEnded in happened:
        await endings.settle(context, table)
    elif happened:
        context.report(MoveMade(table, actor, action, before, move.game, move.events))


async def _start_waiting(context: Context, table: GameTable, before: Game) -> None:
    """Begin a new wait. The sand runs on through an undo and the clue after it, so that these win no time."""
    game, waiting, left = table.game, table.waiting, None
    if table.running and game.turn == before.turn and (_is_undone(game) or _is_undone(before)):
        if before.phase is Phase.APPROVAL:
            left = waiting.sand_held
        elif waiting.sand:
            left = await schedule.sand_left(context, waiting.sand)
    table.start_waiting(context.now)
    if game.phase is Phase.APPROVAL:  # An opponent must not be able to let it run out.
        table.waiting.sand_held, left = left, None
    if left is not None:
        await schedule.turn_sand(context, table, left)
    elif _is_timed(game, table.settings):
        await schedule.turn_sand(context, table, table.settings.timer)


def _is_undone(game: Game) -> bool:
    last = game.log[-1] if game.log else None
    return isinstance(last, TurnEnded) and last.why is TurnEnd.TAKEN_BACK


async def _update_players(
    context: Context, table: GameTable, actor: str | None, happened: set[type[Event]]
) -> None:
    if GameEnded in happened:
        awake = await awake_among(context, table.players, table)
        table.untold = [player for player in table.players if player not in (*awake, actor)]
    if happened & {SeatTaken, SeatLeft, GameEnded}:
        await fairness.note_insiders(context, table)
        await reliability.note(context, table, actor)
        await list_players(context, table, [seat.player for seat in table.game.seats])
    if SeatTaken in happened and table.group:
        await ledgers.enrol(context, table.group, table.players)


def _is_timed(game: Game, settings: GameSettings) -> bool:
    """Whether the sand timer turns by itself. It rests after running out twice with nobody moving."""
    if not settings.autotimer or not game.rules.has_clock or game.outcome or game.awaits_ai:
        return False
    unattended = takewhile(lambda event: event.by is None or is_ai(event.by), reversed(game.log))
    return sum(isinstance(event, TurnEnded) and event.why is TurnEnd.TIMED_OUT for event in unattended) < 2
