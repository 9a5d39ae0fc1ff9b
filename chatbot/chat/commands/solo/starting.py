"""What the commands that start a solo game share: showing it, and asking before giving up another."""

from collections.abc import Awaitable, Callable

from chatbot.chat.commands.request.request import Request
from chatbot.chat.commands.request.sending import reply, toast
from chatbot.chat.commands.tables import board
from chatbot.chat.grammar import Command, Verb
from chatbot.chat.posts.scene import command_button
from chatbot.messages.refusal import Refusal
from chatbot.store.tables import GameTable
from chatbot.usecases.refusals import Refused, Why
from chatbot.usecases.solo.places import SoloGame
from chatbot.usecases.tables import quitting
from chatbot.wording.moves import unknown_words
from chatbot.wording.titles import title_of


async def start(
    request: Request, begin: Callable[[], Awaitable[SoloGame]], command: Command, *, confirmed: bool
) -> SoloGame:
    """Start a solo game. If a running game blocks it, ask first, and resign that one once `confirmed`."""
    try:
        return await begin()
    except Refused as refused:
        running, order = refused.table, request.order
        if not (confirmed and refused.why is Why.SOLO_IN_THE_WAY and isinstance(running, GameTable)):
            raise await offer_to_give_up(request, refused, command) from None
    if order and (order.table, order.turn) != (running.id, running.turn):
        raise Refusal("stale-button")
    await quitting.resign(request, request.actor, running)
    await request.present()
    return await begin()


async def offer_to_give_up(request: Request, refused: Refused, command: Command) -> Refused | Refusal:
    """Add buttons to the refusal that another game is in the way. Any other refusal stays as it is."""
    if not (refused.why is Why.SOLO_IN_THE_WAY and (running := refused.table)):
        return refused
    label, sure = request.say.label, command._replace(argument=f"{command.argument} yes")
    carry_on = command_button(label("button-carry-on"), Command(Verb.BOARD), running.id, "green")
    give_up = command_button(label("button-give-up"), sure, running.id, "red", running.turn)
    title = await title_of(request, running, request.say)
    return Refusal("solo-in-the-way", ((carry_on,), (give_up,)), title=title)


async def show(request: Request, game: SoloGame) -> None:
    """Show a resumed game, or add a note to a new one, whose board the presenter sends."""
    if not game.is_new:
        reply(request, request.say("solo-resumed"))
        await board.show(request, game.table)
    elif game.unknown_words:
        reply(request, unknown_words(request.say, game.unknown_words))
    elif game.table.solo and game.table.solo.mission:
        toast(request, await title_of(request, game.table, request.say))
