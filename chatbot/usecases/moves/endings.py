"""Settling a finished game: its result, its record and the leaderboards."""

import logging
from collections import Counter

from chatbot.store.game_records import GameRecord
from chatbot.store.records import DailyBoard, StoredResult
from chatbot.store.table_parts import meanings_of
from chatbot.store.tables import GameTable
from chatbot.usecases.context import Context
from chatbot.usecases.events import GameFinished
from chatbot.usecases.standings import ledgers
from chatbot.usecases.strangers import reliability
from chatbot.usecases.tables.finding import is_remembered
from chatbot.usecases.talk import talking
from engine import packs
from engine.campaign import Chapter
from engine.errors import Illegal
from engine.outcome import Ending
from engine.replay import positions, the_deal
from engine.story import episodes_of
from engine.views import public_view
from scoring.giving import Giving, giving_in
from scoring.pairs import pair_of
from scoring.results import Result, result_of
from scoring.series import Series, with_result

ABANDONED = (Ending.RESIGNED, Ending.STOPPED, Ending.ARCHIVED, Ending.CALLED_OFF)

log = logging.getLogger(__name__)


def result_at(table: GameTable) -> Result:
    deck, ended_at = table.deck, table.waiting.moved_at
    result = result_of(table.game, deck.language, ended_at, own_words=deck.is_special, solo=table.solo)
    return result.excusing(excused) if (excused := reliability.excused(table)) else result


def series_after(table: GameTable) -> Series:
    """Return the running score of a finished game and those of which it was the rematch."""
    return with_result(table.series, result_at(table))


def giving_at(table: GameTable) -> list[Giving]:
    """Return how the clues of each fared, if a pair played the game."""
    pair = sorted(pair_of(result_at(table)) or ())
    episodes = episodes_of(public_view(table.game), meanings_of(table.notes.meant)) if pair else []
    return [giving_in(episodes, player) for player in pair]


async def daily_board_of(context: Context, table: GameTable) -> DailyBoard | None:
    board = await context.work.load(DailyBoard, table.daily.id if table.daily else None)
    return board if board and board.board.words == table.game.board.words else None


async def settle(context: Context, table: GameTable) -> None:
    """Store a finished game's result and record, enter it in the ledgers, and report what that changed."""
    result = result_at(table)
    stored = context.work.add(
        StoredResult(
            id=table.id, group=table.group, begun_at=table.begun_at, result=result, giving=giving_at(table)
        )
    )
    for who in result.people:
        if await is_remembered(context, who.player):  # Someone who was forgotten must not get a new list.
            context.work.list_result(who.player, stored)
    if result.is_ranked and (board := await daily_board_of(context, table)):
        board.scores = dict(Counter(board.scores) + Counter([result.score or 0]))
    is_abandoned = result.outcome.ending in ABANDONED
    context.work.usage.count_game(result.variant.mode, "abandoned" if is_abandoned else "finished")
    await _keep_record(context, table)
    await talking.count_down(context, table)

    async def open_chapters() -> list[Chapter]:
        return (
            packs.campaign().open_chapters(await ledgers.stars_of(context, table.home))
            if result.stars
            else []
        )

    before, changes = await open_chapters(), await ledgers.enter_result(context, stored)
    opened = [chapter for chapter in await open_chapters() if chapter not in before]
    context.report(GameFinished(table, result, changes, opened))


async def _keep_record(context: Context, table: GameTable) -> None:
    work = context.work
    record = await work.load(GameRecord, table.id) or GameRecord(id=table.id, start=the_deal(table.game))
    try:
        record.moves = await work.listed_moves(table.id)
        *_, end = positions(record.start, record.moves)
    except (ValueError, Illegal):
        end = None
    if end != table.game:  # The game must still end, and its last position is true.
        if await work.is_outdated(table):  # The list was read after another worker's move.
            return
        log.error("A game's moves do not replay, so its record has only its end", extra={"record": table.id})
        work.note_fault("records")
        record.start, record.moves = table.game, []
    record.meant = table.notes.meant
    work.add(record)
    work.unlist_moves(table.id)
