"""Recording the end of a game, and saying what its result changed."""

from collections import Counter
from typing import NamedTuple

from chatbot.handlers.request.context import Context
from chatbot.handlers.standings import ledgers
from chatbot.messages.text import Text, lines
from chatbot.render import standings as render
from chatbot.render.scene import Scene
from chatbot.render.standings import Change
from chatbot.store.records import DailyBoard, Person, StoredResult
from chatbot.store.tables import GameTable
from engine import packs
from engine.campaign import Chapter
from scoring.periods import Period
from scoring.results import Result, result_of
from scoring.tallies import Scores


class Finish(NamedTuple):
    """A game's result, and what it changed."""

    result: Result
    changes: dict[Period, list[Change]]
    opened: list[Chapter]


def result_at(table: GameTable) -> Result:
    return result_of(table.game, table.language, table.moved_at, own_words=table.own_words, solo=table.solo)


async def daily_board_of(context: Context, table: GameTable) -> DailyBoard | None:
    day = table.solo.day if table.solo else None
    board = await context.work.load(DailyBoard, DailyBoard.id_of(table.language, day)) if day else None
    return board if board and board.board == table.game.board else None


async def record(context: Context, table: GameTable) -> Finish:
    """Store a finished game's result, and enter it in the ledgers."""
    result = result_at(table)
    stored = context.work.add(
        StoredResult(
            id=table.id, chat="" if table.code else table.chat, begun_at=table.begun_at, result=result
        )
    )
    for who in result.people:
        # Someone who was forgotten during the game must not get a new list.
        if await context.work.load(Person, who.player) or await context.work.is_set_aside(Person, who.player):
            context.work.list_result(who.player, stored)

    if board := await daily_board_of(context, table):
        board.scores = dict(Counter(board.scores) + Counter([result.score or 0]))

    async def open_chapters() -> list[Chapter]:
        return (
            packs.campaign().open_chapters(await ledgers.stars_of(context, stored.owner))
            if result.stars
            else []
        )

    before = await open_chapters()
    changes = await ledgers.enter_result(context, stored) if stored.chat else {}
    return Finish(result, changes, [chapter for chapter in await open_chapters() if chapter not in before])


def gains(scene: Scene, finish: Finish, *, is_global: bool, with_best: bool = True) -> Text:
    """Return a line for each new best, rating, place and chapter."""
    say, changes = scene.say, finish.changes
    shown = changes.get(Period.TODAY) or changes[Period.MONTH]
    return lines(
        *(_new_best(scene, change) for change in changes[Period.ALL] if with_best),
        *(render.change(say, scene.names, change, is_global=is_global) for change in shown),
        *(say("chapter-opened", title=say(f"chapter-{chapter.id}")) for chapter in finish.opened),
    )


def _new_best(scene: Scene, change: Change) -> Text:
    before, after = change.before.tally if change.before else None, change.after.tally
    if isinstance(before, Scores) and isinstance(after, Scores) and after.best > before.best:
        return scene.say("change-best", score=after.best, was=before.best)
    return ()
