"""The daily board: one for each language and date, the same for everyone on this host."""

import math
from datetime import UTC, date, datetime, timedelta
from random import Random

from chatbot.commands.grammar import Command, Verb
from chatbot.commands.options import Options
from chatbot.handlers.request.context import Context
from chatbot.handlers.request.permissions import require_partner, require_private
from chatbot.handlers.request.request import Request
from chatbot.handlers.request.sending import reply
from chatbot.handlers.solo import places
from chatbot.handlers.standings import days
from chatbot.handlers.table.audience.alone import others_today, share_daily
from chatbot.handlers.table.endings import result_at
from chatbot.handlers.table.fairness import fingerprint
from chatbot.handlers.timers import digests
from chatbot.messages.refusal import Refusal
from chatbot.render.daily import the_field
from chatbot.store.records import DAY, FRESH_FOR, DailyBoard, DailySeed, Focus, Ledger, Played
from engine.seats import Role
from engine.solo import solo_game
from scoring.leagues import Family, League
from scoring.periods import Period
from scoring.results import Kind, Solo

FURTHEST_BEHIND = 15 * 3600  # No time zone that the bot accepts is further behind UTC.


async def daily(request: Request) -> None:
    require_private(request)
    options = Options(request.command)
    language = options.take_pack(request.packs.values()) or request.chat.language
    nudge, confirmed = options.take(["on", "off"]), options.take(["yes"])
    options.finish("usage-daily")
    if nudge:
        digests.set_chime(request, request.chat, request.now + DAY if nudge == "on" else None)
        reply(request, request.say("daily-nudge-on" if nudge == "on" else "daily-nudge-off"))
    else:
        await _play(request, language, confirmed=bool(confirmed))


async def _play(request: Request, language: str, *, confirmed: bool) -> None:
    require_partner(request, language)
    today, place = days.today(request, request.person), Kind.DAILY.place(language)
    last = await places.latest(request, place)
    if last and last.solo and last.solo.day == today:
        if last.running:
            await places.resume(request, last)
            return
        request.person.focus = Focus(table=last.id)
        if field := the_field(request.say, await others_today(request, last), result_at(last)):
            reply(request, field)
        reply(
            request,
            request.say(
                "daily-done",
                time=request.say.duration(max(60, days.seconds_left(request, request.person) // 60 * 60)),
            ),
        )
        await share_daily(request, last)
        return
    secret = await _secret(request)
    mark = fingerprint(f"{secret} {language} {today}", request.platform.name, request.person.account)
    if await request.work.load(Played, mark) or await _has_finished(request, language, today):
        raise Refusal("daily-once")
    over_everywhere = datetime.combine(today, datetime.min.time(), UTC).timestamp() + DAY + FURTHEST_BEHIND
    request.work.add(Played(id=mark, seconds=math.ceil(over_everywhere - request.now)))
    solo = Solo(
        kind=Kind.DAILY,
        day=today,
        skips_a_day=await days.has_skipped_a_day(request, request.person, language),
    )
    if last and last.running:
        await places.make_way(request, last, Command.of(Verb.DAILY, language), confirmed=confirmed)
    board = await _board(request, secret, language, today)
    game = solo_game(board.variant, board.board, request.person.id, Role.OPERATIVE)
    await places.begin(request, place, solo, language, game)


async def _has_finished(request: Request, language: str, day: date) -> bool:
    ledger = await request.work.load(Ledger, Ledger.id_of(request.person.id, Period.TODAY.around(day)))
    return ledger is not None and League(Family.DAILY, language).name in ledger.rows


async def _board(context: Context, secret: str, language: str, day: date) -> DailyBoard:
    """Return the day's board, dealing it if need be. It is easiest on Monday, and hardest on Sunday."""
    work, id_ = context.work, DailyBoard.id_of(language, day)
    if dealt := await work.load(DailyBoard, id_):
        return dealt
    # Players further east may have been dealt the next two days' boards already.
    lately = [DailyBoard.id_of(language, day + timedelta(offset)) for offset in range(-FRESH_FOR, 3)]
    stale = {each.clue for old in await work.load_all(DailyBoard, lately) for each in old.board.set_clues}
    # Random hashes the string, so one day's board tells nothing of another's.
    random = Random(f"{secret} {language} {day}")
    variant, board = await context.partner.set_board(
        context.packs[language], places.COOP, day.weekday() / 6, random, stale
    )
    return work.add(DailyBoard(id=id_, variant=variant, board=board))


async def _secret(context: Context) -> str:
    work = context.work
    seed = await work.load(DailySeed, Kind.DAILY) or await work.obtain(
        DailySeed(id=Kind.DAILY.value, secret=context.random.randbytes(32).hex())
    )
    if seed is None:
        raise Refusal("record-unreadable")
    return seed.secret
