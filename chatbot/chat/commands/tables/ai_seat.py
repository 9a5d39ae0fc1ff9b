"""`/addbot`: seating the AI partner, or taking it out of a lobby."""

from chatbot.chat.commands.request.find_table import find_table
from chatbot.chat.commands.request.permissions import require_its_chat
from chatbot.chat.commands.request.request import Request
from chatbot.chat.commands.request.sending import reply, toast
from chatbot.chat.options import Options
from chatbot.usecases.tables import seats
from chatbot.wording.moves import unknown_words
from engine.actions import Join
from engine.board import Team
from engine.seats import Role


async def add(request: Request) -> None:
    options = Options(request.command)
    team, role, off = options.take(Team), options.take(Role), options.take_flag("off")
    options.finish("usage-addbot")
    table = await find_table(request)
    require_its_chat(request, table)
    if off:
        await seats.unseat_the_ai(request, table)
    elif unknown := await seats.seat_the_ai(request, request.actor, table, Join(team, role)):
        reply(request, unknown_words(request.say, unknown))
    toast(request, request.say("bot-unseated" if off else "bot-seated"))
