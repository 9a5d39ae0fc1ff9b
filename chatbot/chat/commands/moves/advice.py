"""`/hint` and `/debrief`. The AI answers them later."""

from chatbot.chat.commands.request.find_table import find_game, find_past_game
from chatbot.chat.commands.request.request import Request
from chatbot.messages.questions import ReplyTo
from chatbot.usecases.moves.ai_partner import ask_for_debrief, ask_for_hint


async def debrief(request: Request) -> None:
    reply_to = ReplyTo(chat=request.chat.id, topic=request.update.topic)
    ask_for_debrief(request, await find_past_game(request), reply_to)


async def hint(request: Request) -> None:
    ask_for_hint(request, request.actor, await find_game(request), ReplyTo(chat=request.chat.id))
