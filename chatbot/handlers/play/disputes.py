"""Doubtful and challenged clues."""

from chatbot.handlers.play.echo import acknowledge
from chatbot.handlers.request.find_table import find_game
from chatbot.handlers.request.request import Request
from chatbot.handlers.table import moves
from chatbot.handlers.table.scenes import scene_of
from chatbot.messages.outgoing import Answer
from chatbot.render.news import News
from chatbot.store.tables import GameTable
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
    table = await _answer(request, Phase.APPROVAL, Refuse(), "disallowed")
    table.refused_in = table.game.step


async def show_clue(request: Request) -> None:
    """Show the clue in question in a pop-up, for a judge who has no private chat."""
    table = await find_game(request)
    proposed = key_view(table.game, request.person.id).proposed
    if proposed is None:
        raise Illegal(Reason.NOTHING_TO_ANSWER)
    scene = await scene_of(request, table, request.chat)
    request.answer = Answer(text=scene.say.label("clue-in-question", clue=scene.clue(proposed)), popup=True)


async def _answer(request: Request, move: Phase, action: Action, message: str) -> GameTable:
    table = await find_game(request, move)
    news = News(message, request.player)
    await moves.make(request, table, request.person.id, action, news)
    await acknowledge(request, table, news)
    return table
