"""Getting the key to a spymaster, and to nobody else."""

from chatbot.handlers.context import Context, Request
from chatbot.handlers.finding import find_game
from chatbot.messages.outgoing import Answer, Secret
from chatbot.messages.text import Text
from chatbot.render.key import key_message, key_offer, key_pages
from chatbot.store.records import Chat, Table
from engine.errors import Illegal, Reason
from engine.views import key_view


async def key(request: Request) -> None:
    table, game = await find_game(request)
    if game.outcome:
        raise Illegal(Reason.GAME_OVER)
    player = request.person.id
    view, scene = key_view(game, player), await request.scene(table, request.chat)
    if request.pressed and not request.chat.private:
        pages, taps = key_pages(scene, view), table.peeks.get(player, 0)
        table.peeks[player] = taps + 1
        request.answer = Answer(text=pages[taps % len(pages)], popup=True)
    elif not await send(request, table, player):
        request.show(key_offer(scene, player))
    elif not request.chat.private:
        request.reply(request.say("key-sent", name=scene.names.one(player)))


async def send(context: Context, table: Table, spymaster: str, *, is_new: bool = False) -> bool:
    """False if the bot cannot write to them. The board then has the buttons for their key."""
    chat = await context.private_chat(spymaster)
    if chat:
        await context.show_privately(chat, await secret(context, table, chat, is_new=is_new))
    return chat is not None


async def secret(
    context: Context, table: Table, chat: Chat, *, lead: Text = (), is_new: bool = False
) -> Secret:
    assert table.game is not None
    assert chat.owner is not None
    scene = await context.scene(table, chat)
    return key_message(scene, key_view(table.game, chat.owner), lead=lead, is_new=is_new)
