"""`/clue`, `/ask` and `/cover`."""

from chatbot.chat.commands.moves import disputes, meaning, undoing
from chatbot.chat.commands.moves.confirmations import echo_text, is_outside
from chatbot.chat.commands.moves.named_words import word_named
from chatbot.chat.commands.request.find_table import find_game
from chatbot.chat.commands.request.request import Request
from chatbot.chat.commands.request.sending import toast
from chatbot.chat.grammar import Command, Verb
from chatbot.chat.posts.keyboards import undo_row
from chatbot.chat.presenters.scenes import scene_of
from chatbot.messages.buttons import DATA_LIMIT, Button, Order
from chatbot.messages.refusal import NearMiss, Refusal
from chatbot.store.tables import GameTable
from chatbot.usecases.moves import clues
from chatbot.wording.moves import clue_sent, cover_made
from chatbot.wording.typed_clues import clue_in, typed_clue
from engine.clue import Clue, Verdict
from engine.errors import Illegal, Reason
from engine.phase import Phase


async def clue(request: Request, *, in_doubt: bool = False) -> None:
    table = await find_game(request, Phase.CLUE)
    text, language, is_heard = request.command.argument, request.say.language, not request.chat.private
    versions = undoing.versions(request)
    if request.pin.changes_clue:
        versions = table.screens.clue_message = list(dict.fromkeys([*table.screens.clue_message, *versions]))
        if (given := await clue_in(request, table, language, text)) == table.game.clue:
            return
        verdict = await clues.change(request, request.actor, table, given, is_heard=is_heard)
    else:
        given = await typed_clue(request, table, request.person.id, language, text)
        verdict = await _give(request, table, given, in_doubt=in_doubt)
    table.screens.clue_message = versions if table.game.clue else []
    await request.present()
    meaning.clear_up(request, table)
    if await is_outside(request, table):
        scene = await scene_of(request, table, request.chat)
        buttons = (*undo_row(scene), *scene.link_home())
        await echo_text(request, table, clue_sent(scene, table, given, verdict), buttons)


async def _give(request: Request, table: GameTable, given: Clue, *, in_doubt: bool) -> Verdict:
    is_sure = bool(request.order and request.order.step)  # Only the button of `_cover_or_not` names a step.
    options = {"is_heard": not request.chat.private, "in_doubt": in_doubt, "waives_cover": is_sure}
    try:
        return await clues.give(request, request.actor, table, given, **options)
    except Illegal as illegal:
        if illegal.reason is not Reason.FREE_COVER_DUE:
            raise
        raise _cover_or_not(request, table) from None


async def ask(request: Request) -> None:
    """Have the opposing spymaster approve a clue first. As a button in the group, show them that clue."""
    if request.chat.private:
        await clue(request, in_doubt=True)
    elif request.pressed:
        await disputes.show_clue(request)
    else:
        raise Refusal("private-only")


async def cover(request: Request) -> None:
    table = await find_game(request, Phase.COVER)
    word = word_named(request, table)
    await clues.cover(request, request.actor, table, word)
    await request.present()
    toast(request, cover_made(request.say, word))
    if not table.game.awaited and await is_outside(request, table):
        await echo_text(request, table, cover_made(request.say, word))


def _cover_or_not(request: Request, table: GameTable) -> Refusal:
    """Return a refusal that asks whether the spymaster means to give up their free cover."""
    order = Order(str(request.command), table.id, table.turn, table.game.step)
    label = request.say.label("button-clue-without-cover")
    if len(order.encode().encode()) > DATA_LIMIT or "\n" in order.command:
        order, label = order._replace(command=str(Command(Verb.COVER))), request.say.label("button-no-cover")
    button = Button(label=label, data=order.encode(), typed=order.command)
    return NearMiss(f"illegal-{Reason.FREE_COVER_DUE}", ((button,),))
