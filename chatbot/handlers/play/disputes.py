"""Doubtful and challenged clues."""

from typing import Literal

from chatbot.handlers.play.echo import acknowledge
from chatbot.handlers.request.find_table import find_game
from chatbot.handlers.request.loading import home_of, private_chat
from chatbot.handlers.request.quiet_hours import awake_among
from chatbot.handlers.request.request import Request
from chatbot.handlers.table import moves
from chatbot.handlers.table.scenes import scene_of
from chatbot.messages.outgoing import Answer, Post
from chatbot.render.news import News, told
from chatbot.store.tables import Settlement
from engine.actions import Action, Allow, Challenge, Concede, Insist, Refuse
from engine.errors import Illegal, Reason
from engine.phase import Phase
from engine.views import key_view


async def challenge(request: Request) -> None:
    await _answer(request, Phase.GUESS, Challenge(), "challenged")


async def concede(request: Request) -> None:
    await _answer(request, Phase.CHALLENGE, Concede(), "conceded")


async def insist(request: Request) -> None:
    await _answer(request, Phase.CHALLENGE, Insist(), "insisted")


async def allow(request: Request) -> None:
    await _answer(request, Phase.APPROVAL, Allow(), "allowed")


async def refuse(request: Request) -> None:
    await _answer(request, Phase.APPROVAL, Refuse(), "disallowed")


async def show_clue(request: Request) -> None:
    """Show the clue in question in a pop-up, for a judge who has no private chat."""
    table = await find_game(request)
    proposed = key_view(table.game, request.person.id).proposed
    if proposed is None:
        raise Illegal(Reason.NOTHING_TO_ANSWER)
    scene = await scene_of(request, table, request.chat)
    request.answer = Answer(text=scene.say.label("clue-in-question", clue=scene.clue(proposed)), popup=True)


async def _answer(
    request: Request,
    move: Phase,
    action: Action,
    message: Literal["challenged", "insisted", "conceded", "allowed", "disallowed"],
) -> None:
    table = await find_game(request, move)
    news = News(message, request.player)
    await moves.make(request, table, request.person.id, action, news)
    await acknowledge(request, table, news)
    if message == "challenged":
        return
    table.settlement = Settlement(step=table.game.step, answer=message, by=request.player)
    for other in table.game.key_holders if table.has_group else ():
        chat = await private_chat(request, other)
        if chat and other != request.player and other not in table.game.awaited:
            scene = await scene_of(request, table, chat)
            text = scene.say("addressed", name=scene.title, text=told(news, scene.say, scene.names))
            if scene.say.buttons or await awake_among(request, [other], await home_of(request, table)):
                request.work.send(chat.id, Post(text=text, table=table.id))
