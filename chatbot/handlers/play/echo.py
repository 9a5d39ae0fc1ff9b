"""Answering a move that was made outside the table's audience, such as in private for a group's game."""

from chatbot.handlers.request.find_table import awaits, game_buttons
from chatbot.handlers.request.loading import tables_of
from chatbot.handlers.request.naming import names_of
from chatbot.handlers.request.request import Request
from chatbot.handlers.request.sending import reply, show_privately, toast
from chatbot.handlers.table import boards
from chatbot.handlers.table.audience import audience_of
from chatbot.messages.buttons import Keyboard
from chatbot.messages.outgoing import Post
from chatbot.messages.text import Text, lines
from chatbot.render.news import News, told
from chatbot.store.tables import GameTable, Table


async def is_outside(request: Request, table: Table) -> bool:
    """Whether the request came from a chat in which the table's own messages do not arrive."""
    return not (await audience_of(request, table)).includes(request.chat)


async def acknowledge(request: Request, table: GameTable, news: News) -> None:
    """Confirm a move in the answer to its press. Typed outside the audience, it gets a reply instead."""
    if request.pressed:
        names = await names_of(request, request.say, table.players)
        toast(request, told(news, request.say, names))
    elif await is_outside(request, table):
        reply(request, request.say("done"))


async def echo_state(
    request: Request, table: GameTable, *, marks_only: bool = False, is_handed_off: bool = False
) -> None:
    """Show the game as it now stands in the sender's private chat, unless a hand-off is on its way there."""
    chat, audience = request.chat, await audience_of(request, table)
    is_awaited = request.player in table.game.awaited
    is_sent_a_key = is_awaited and request.player in table.game.key_readers
    if not chat.private or request.on_page or (is_handed_off and (audience.includes(chat) or is_sent_a_key)):
        return
    if request.pressed and is_awaited:
        audience.note_board(table, chat)
        boards.refresh(request, table, chat, marks_only=marks_only)
    else:
        await audience.show_in(table, chat)


async def echo_text(request: Request, table: Table, text: Text, link: Keyboard = ()) -> None:
    """Confirm a move in the sender's private chat, and list their other games that wait for them."""
    if request.on_page:
        toast(request, text)
        return
    mine = await tables_of(request, request.person)
    others = [other for other in mine if other is not table and awaits(other, request.person.id)]
    text = lines(text, request.say("also-waiting") if others else ())
    buttons = link + await game_buttons(request, request.person, request.say, others)
    await show_privately(request, request.chat, Post(text=text, buttons=buttons, table=table.id))
