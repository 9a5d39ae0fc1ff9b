"""Dealing the daily boards, which are the same for everyone on this host."""

from datetime import timedelta
from random import Random

from chatbot.store.records import FRESH_FOR, DailyBoard, DailySeed
from chatbot.usecases.context import Context
from chatbot.usecases.refusals import Refused, Why
from chatbot.usecases.solo.places import COOP
from engine.setting import Setting
from scoring.periods import day_of
from scoring.results import Daily, Kind


async def dealt(context: Context, daily: Daily) -> DailyBoard:
    """Return a daily board, and deal it if nobody has played it yet."""
    work = context.work
    if board := await work.load(DailyBoard, daily.id):
        return board
    stale = await _clues_around(context, daily, FRESH_FOR)  # Later dates can have their boards already.
    # Random hashes the string, so one day's board tells nothing of another's.
    random = Random(f"{await secret(context)} {daily.series} {daily.day}")
    setting = Setting.of_daily(daily.role, daily.day.weekday())
    variant, cards = await context.partner.set_board(
        context.packs[daily.language], COOP, setting, random, stale
    )
    return work.add(DailyBoard(id=daily.id, variant=variant, board=cards))


async def clues_in_play(context: Context, language: str) -> set[str]:
    """Return the clues of the boards that are ranked somewhere now. No other puzzle may give them away."""
    return await _clues_around(context, Daily(language, day_of(context.now)), 1)


async def _clues_around(context: Context, daily: Daily, days: int) -> set[str]:
    around = [daily._replace(day=daily.day + timedelta(offset)).id for offset in range(-days, days + 1)]
    return {
        each.clue
        for other in await context.work.load_all(DailyBoard, around)
        for each in other.board.set_clues
    }


async def secret(context: Context) -> str:
    work = context.work
    seed = await work.load(DailySeed, Kind.DAILY) or await work.obtain(
        DailySeed(id=Kind.DAILY.value, secret=context.random.randbytes(32).hex())
    )
    if seed is None:
        raise Refused(Why.RECORD_UNREADABLE)
    return seed.secret
