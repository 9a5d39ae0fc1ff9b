"""`/mean`: saying in private which words a clue is meant for, so that the ending can show it."""

from chatbot.chat.commands.moves.named_words import words_named
from chatbot.chat.commands.past import meanings
from chatbot.chat.commands.request.find_table import find_game
from chatbot.chat.commands.request.request import Request
from chatbot.chat.commands.request.sending import toast
from chatbot.chat.posts.key import meaning_message, meaning_slot
from chatbot.chat.presenters.scenes import scene_of
from chatbot.messages.outgoing import Vacate
from chatbot.messages.refusal import Refusal
from chatbot.store.tables import GameTable
from chatbot.usecases.moves import clues
from engine.phase import Phase
from engine.rules import require_clue_due


async def mean(request: Request) -> None:
    """Note the words for the sender's coming clue. A press adds one word, or takes it off."""
    table = await find_game(request, Phase.CLUE)
    if not table.running and not request.order:
        await meanings.meant(request)
        return
    if not request.chat.private:
        raise Refusal("mean-in-private")
    player, is_named = request.person.id, bool(request.command.argument)
    require_clue_due(table.game, player)
    named = words_named(request, table) if is_named else []
    meant = clues.mean(request.actor, table, named, toggles=request.pressed)
    scene = await scene_of(request, table, request.chat)
    message = meaning_message(scene, player, meant, offers_words=request.pressed or not is_named)
    toast(request, request.say("mean-noted", words=", ".join(meant), any=bool(meant)))
    request.work.send(request.chat.id, message.but(edit=request.pressed and is_named))


def clear_up(request: Request, table: GameTable) -> None:
    """Retire the message on which the words were chosen, once their clue is given."""
    has_one = any(each.clue == table.clues_given - 1 for each in table.notes.meant)
    if has_one and request.chat.private and request.chat.has_buttons:
        request.work.send(request.chat.id, Vacate(slot=meaning_slot(table.id), past=request.say("mean-kept")))
