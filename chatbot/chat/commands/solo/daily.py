"""`/daily`."""

from functools import partial

from chatbot.chat.commands.chats import chimes
from chatbot.chat.commands.request.permissions import require_private
from chatbot.chat.commands.request.request import Request
from chatbot.chat.commands.request.sending import reply
from chatbot.chat.commands.solo import starting
from chatbot.chat.options import Options
from chatbot.chat.posts.daily import daily_command
from chatbot.chat.presenters.scenes import scene_of
from chatbot.messages.refusal import Refusal
from chatbot.messages.text import lines, paragraphs
from chatbot.parsing.days import read_earlier_day
from chatbot.store.records import DAY
from chatbot.store.tables import GameTable
from chatbot.usecases.moves.endings import result_at
from chatbot.usecases.people import days
from chatbot.usecases.solo.daily import play
from chatbot.usecases.solo.daily_results import result_for
from chatbot.wording.daily import friends_clues, shareable, the_field
from engine.seats import Role
from scoring.results import Daily


async def daily(request: Request) -> None:
    require_private(request)
    options, person = Options(request.command), request.person
    pack = options.take_pack(request.packs.values()) or request.packs.for_solo(person.language)
    role = options.take(Role)
    nudge, confirmed = options.take(["on", "off"]), options.take_flag("yes")
    today = days.today(request, person)
    day = read_earlier_day(options.rest(), today, (person.language, "en")) if options.rest() else today
    if day is None:
        raise Refusal("usage-daily", word=options.rest(), example=str(today))
    if nudge:
        chimes.set_chime(request, request.chat, request.now + DAY if nudge == "on" else None)
        reply(request, request.say("daily-nudge-on" if nudge == "on" else "daily-nudge-off"))
        return
    wanted = Daily(pack, day, role or Role.OPERATIVE)
    command = daily_command(wanted, is_today=day == today)
    game = await starting.start(
        request, partial(play, request, request.actor, wanted), command, confirmed=confirmed
    )
    await (starting.show(request, game) if game.table.running else _show_result(request, game.table))


async def _show_result(request: Request, table: GameTable) -> None:
    say, result, standing = request.say, result_at(table), await result_for(request, table)
    friends = await friends_clues(request, say, table)
    if text := paragraphs(the_field(say, standing, result), *(lines(*each) for each in friends)):
        reply(request, text)
    if standing.next_in is None:
        reply(request, say("daily-done-earlier"))
    else:
        reply(request, say("daily-done", time=say.duration(max(60, standing.next_in // 60 * 60))))
    scene = await scene_of(request, table, request.chat)
    reply(request, shareable(scene, result, standing, request.site))
