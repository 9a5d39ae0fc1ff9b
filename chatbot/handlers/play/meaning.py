"""Saying in private which words a clue is meant for, so that the debrief can show it."""

from chatbot.handlers.play.named_words import words_named
from chatbot.handlers.request.find_table import find_game
from chatbot.handlers.request.request import Request
from chatbot.handlers.request.sending import toast
from chatbot.handlers.table.scenes import scene_of
from chatbot.messages.outgoing import Vacate
from chatbot.messages.refusal import Refusal
from chatbot.render.key import meaning_message, meaning_slot
from chatbot.store.tables import GameTable, Meant
from engine.phase import Phase
from engine.rules import require_clue_due


async def mean(request: Request) -> None:
    """Note the words for the sender's coming clue. A press adds one word, or takes it off."""
    if not request.chat.private:
        raise Refusal("mean-in-private")
    table, player = await find_game(request, Phase.CLUE), request.person.id
    require_clue_due(table.game, player)
    if (meant := table.meant_by(player)) is None:
        table.meant.append(meant := Meant(clue=table.clues_given, by=player))
    if request.command.argument:
        named = words_named(request, table)
        meant.words = _toggled(meant.words, named[0]) if request.pressed else named
    if request.on_page:
        return
    scene = await scene_of(request, table, request.chat)
    message = meaning_message(
        scene, player, meant.words, offers_words=request.pressed or not request.command.argument
    )
    toast(request, request.say("mean-noted", words=", ".join(meant.words), any=bool(meant.words)))
    request.work.send(request.chat.id, message.but(edit=request.pressed and bool(request.command.argument)))


def clear_up(request: Request, table: GameTable) -> None:
    """Retire the message on which the words were chosen, once their clue is given."""
    place, is_in_private = table.clues_given - 1, request.chat.private and not request.on_page
    if is_in_private and request.platform.has_buttons and any(each.clue == place for each in table.meant):
        request.work.send(request.chat.id, Vacate(slot=meaning_slot(table.id), past=request.say("mean-kept")))


def _toggled(words: list[str], word: str) -> list[str]:
    return [each for each in words if each != word] if word in words else [*words, word]
