"""The daily board: one for each language and UTC day, the same for everyone on this host."""

from datetime import date
from random import Random

from chatbot.commands.options import Options
from chatbot.handlers import chimes, endings, solo
from chatbot.handlers.context import Context, Request
from chatbot.store.records import DAY, DailySeed, Focus
from engine import packs
from engine.board import SIZE, Board, deal
from engine.seats import Role
from scoring.periods import day_of
from scoring.results import Kind, Solo


async def daily(request: Request) -> None:
    request.require_private()
    options = Options(request.command)
    language = options.take(packs.LANGUAGES) or request.chat.language
    nudge, confirmed = options.take(["on", "off"]), options.take(["yes"])
    options.finish("usage-daily")
    if nudge:
        chimes.set_chime(request, request.chat, request.now + DAY if nudge == "on" else None)
        request.reply(request.say("daily-nudge-on" if nudge == "on" else "daily-nudge-off"))
    else:
        await _play(request, language, confirmed=bool(confirmed))


async def _play(request: Request, language: str, *, confirmed: bool) -> None:
    today, place = day_of(request.now), f"{Kind.DAILY}:{language}"
    last = await solo.latest(request, place)
    if last and last.solo and last.solo.day == today:
        if last.running:
            await solo.resume(request, last)
            return
        request.person.focus = Focus(table=last.id)
        request.reply(
            request.say("daily-done", time=request.say.duration(max(60, -request.now % DAY // 60 * 60)))
        )
        await endings.share(request, last)
        return
    if last and last.running:
        await solo.make_way(request, last, f"/daily {language}", confirmed=confirmed)
    table = solo.new_table(request, place, Solo(kind=Kind.DAILY, day=today), language)
    await solo.begin(request, table, solo.COOP, await _board(request, language, today), Role.OPERATIVE)


async def _board(context: Context, language: str, day: date) -> Board:
    seed = await context.work.load(DailySeed, Kind.DAILY)
    seed = seed or context.work.add(DailySeed(id=Kind.DAILY.value, secret=context.random.randbytes(32).hex()))
    random = Random(
        f"{seed.secret} {language} {day}"
    )  # It hashes the string, so one day tells nothing of another.
    return deal(random.sample(packs.deck(language), SIZE), solo.COOP, random)
