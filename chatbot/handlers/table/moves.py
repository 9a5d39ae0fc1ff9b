"""The one path of every move, whether a person, the AI or a timer makes it."""

from itertools import takewhile

from chatbot.handlers.request.context import Context
from chatbot.handlers.request.quiet_hours import awake_among
from chatbot.handlers.table import boards, endings, fairness, schedule
from chatbot.handlers.table.audience import audience_of
from chatbot.render.news import News
from chatbot.store.records import ChatSettings, Person
from chatbot.store.tables import GameTable, Sand, Table
from engine import rules
from engine.actions import Action, Join, TakeOver
from engine.events import (
    ClueDropped,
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
from engine.rules import Move
from engine.seats import is_ai


async def make(
    context: Context, table: GameTable, actor: str | None, action: Action, news: News | None = None
) -> Move:
    """Check a move, apply it, set the table's alarm and show it. Raises `Illegal` if the rules refuse.

    `news` tells the audience what happened, where the board alone would not.
    """
    if isinstance(action, Join | TakeOver):
        await fairness.require_fresh_eyes(context, table, actor)
    return await _follow(context, table, actor, rules.apply(table.game, actor, action), news)


async def deal(context: Context, table: GameTable) -> None:
    """Store a table that has just been dealt, and treat its deal as the first move."""
    for person in await context.work.load_all(Person, table.players):
        if table.game.variant.mode not in person.modes:
            person.modes.append(table.game.variant.mode)
            table.novices.append(person.id)
    await _follow(context, context.work.add(table), None, rules.opening(table.game), None)


async def list_players(context: Context, table: Table, players: list[str]) -> None:
    """Keep these people's lists of games true to who sits at the table."""
    for person in await context.work.load_all(Person, players):
        if person.id not in (table.players if table.live else table.untold):
            person.tables = [id_ for id_ in person.tables if id_ != table.id]
        elif table.id not in person.tables:
            person.tables.append(table.id)


async def _follow(
    context: Context, table: GameTable, actor: str | None, move: Move, news: News | None
) -> Move:
    wakes_ai = move.game.awaits_ai and not table.game.awaits_ai  # Also when its last person comes back.
    table.game, happened = move.game, {type(event) for event in move.events}
    # Marks that are made on the page stay there, so they use none of a chat's allowance.
    if not happened or (context.on_page and happened == {MarksChanged}):
        return move
    audience = await audience_of(context, table)
    if wakes_ai or happened & {WaitBegan, GameEnded}:
        table.start_waiting(context.now)
        table.sand = Sand(left=audience.settings.timer) if _is_timed(move.game, audience.settings) else None
    if happened & {HandedOff, GameEnded}:
        table.taps = {}
        boards.call_off_marks(context, table)
    if GameEnded in happened:
        awake = await awake_among(context, table.players, audience.home)
        table.untold = [player for player in table.players if player not in (*awake, actor)]
    if happened & {SeatTaken, SeatLeft, GameEnded}:
        await fairness.note_insiders(context, table)
        await list_players(context, table, [seat.player for seat in move.game.seats])
    if happened != {MarksChanged}:
        await schedule.arm(context, table)
    if GameEnded in happened:
        await audience.show_end(table, await endings.record(context, table))
    else:
        await audience.show_move(
            table, move.events, News("clue-dropped") if ClueDropped in happened else news
        )
    return move


def _is_timed(game: Game, settings: ChatSettings) -> bool:
    """Whether the sand timer turns by itself. It rests after running out twice with nobody moving."""
    if not settings.autotimer or not game.rules.has_clock or game.outcome or game.awaits_ai:
        return False
    unattended = takewhile(lambda event: event.by is None or is_ai(event.by), reversed(game.log))
    return sum(isinstance(event, TurnEnded) and event.why is TurnEnd.TIMED_OUT for event in unattended) < 2
