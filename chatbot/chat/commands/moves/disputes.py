"""`/challenge`, and the answers to a challenge or to a doubtful clue."""

from chatbot.chat.commands.moves.confirmations import acknowledge
from chatbot.chat.commands.request.find_table import find_game
from chatbot.chat.commands.request.request import Request
from chatbot.chat.grammar import Verb
from chatbot.chat.presenters.scenes import scene_of
from chatbot.messages.outgoing import Answer
from chatbot.usecases.moves.disputes import dispute
from chatbot.wording.moves import news_of
from engine.actions import Allow, Challenge, Concede, Dispute, Insist, Refuse
from engine.errors import Illegal, Reason
from engine.phase import Phase
from engine.views import key_view

# Each command's action, and the phase in which it is due.
_ACTIONS: dict[Verb | None, tuple[Dispute, Phase]] = {
    Verb.CHALLENGE: (Challenge(), Phase.GUESS),
    Verb.CONCEDE: (Concede(), Phase.CHALLENGE),
    Verb.INSIST: (Insist(), Phase.CHALLENGE),
    Verb.ALLOW: (Allow(), Phase.APPROVAL),
    Verb.REFUSE: (Refuse(), Phase.APPROVAL),
}


async def answer(request: Request) -> None:
    action, phase = _ACTIONS[request.command.verb]
    table = await find_game(request, phase)
    await dispute(request, request.actor, table, action)
    await acknowledge(request, table, news_of(action, request.player))


async def show_clue(request: Request) -> None:
    """Show the clue in question in a pop-up, for a judge who has no private chat."""
    table = await find_game(request)
    proposed = key_view(table.game, request.person.id).proposed
    if proposed is None:
        raise Illegal(Reason.NOTHING_TO_ANSWER)
    scene = await scene_of(request, table, request.chat)
    request.answer = Answer(text=scene.say.label("clue-in-question", clue=scene.clue(proposed)), popup=True)
