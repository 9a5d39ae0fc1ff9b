"""`/timer`, `/skip`, `/takeover` and `/snooze`."""

from chatbot.chat.commands.moves.confirmations import acknowledge
from chatbot.chat.commands.request.find_table import find_game
from chatbot.chat.commands.request.request import Request
from chatbot.chat.commands.request.sending import confirm
from chatbot.parsing.durations import read_duration
from chatbot.usecases.moves import stalls
from chatbot.usecases.reminders import reminding
from chatbot.wording.moves import seat_news
from chatbot.wording.news import News


async def timer(request: Request) -> None:
    table = await find_game(request)
    await stalls.turn_timer(request, request.actor, table)
    await acknowledge(request, table, News("timer-turned", request.player))


async def skip(request: Request) -> None:
    table = await find_game(request)
    await stalls.skip(request, request.actor, table)
    await acknowledge(request, table, News("skipped", request.player))


async def take_over(request: Request) -> None:
    table = await find_game(request)
    await stalls.take_over(request, request.actor, table)
    await acknowledge(request, table, seat_news(table, request.person.id))


async def snooze(request: Request) -> None:
    typed_time = request.command.argument
    seconds = read_duration(typed_time, request.say.language) if typed_time else reminding.SNOOZE
    await reminding.snooze(request, request.actor, seconds)
    confirm(request, request.say("snoozed", time=request.say.duration(seconds)))
