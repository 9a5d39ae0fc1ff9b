"""`/daily`."""

from functools import partial

from chatbot.chat.commands.chats import chimes
from chatbot.chat.commands.request.permissions import require_private
from chatbot.chat.commands.request.request import Request
from chatbot.chat.commands.request.sending import reply
from chatbot.chat.commands.solo import starting
from chatbot.chat.grammar import Command, Verb
from chatbot.chat.options import Options
from chatbot.chat.presenters.scenes import scene_of
from chatbot.store.records import DAY
from chatbot.store.tables import GameTable
from chatbot.usecases.moves.endings import result_at
from chatbot.usecases.solo.daily import play, result_for
from chatbot.wording.daily import shareable, the_field


async def daily(request: Request) -> None:
    require_private(request)
    options = Options(request.command)
    pack = options.take_pack(request.packs.values()) or request.person.language
    nudge, confirmed = options.take(["on", "off"]), options.take_flag("yes")
    options.finish("usage-daily")
    if nudge:
        chimes.set_chime(request, request.chat, request.now + DAY if nudge == "on" else None)
        reply(request, request.say("daily-nudge-on" if nudge == "on" else "daily-nudge-off"))
        return
    begin = partial(play, request, request.actor, pack)
    game = await starting.start(request, begin, Command.of(Verb.DAILY, pack), confirmed=confirmed)
    await (starting.show(request, game) if game.table.running else _show_result(request, game.table))


async def _show_result(request: Request, table: GameTable) -> None:
    say, result, today = request.say, result_at(table), await result_for(request, table)
    reply(request, the_field(say, today.others, result))
    reply(request, say("daily-done", time=say.duration(max(60, today.next_in // 60 * 60))))
    reply(
        request, shareable(await scene_of(request, table, request.chat), result, today.streak, request.site)
    )
