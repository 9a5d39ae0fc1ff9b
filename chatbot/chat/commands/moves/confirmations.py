"""Confirming a move to a player who made it elsewhere, such as in private for a group's game."""

from chatbot.chat.commands.request.request import Request
from chatbot.chat.commands.request.sending import reply, toast
from chatbot.chat.presenters import boards
from chatbot.chat.presenters.events import audience_of
from chatbot.chat.presenters.sending import game_buttons, show_privately
from chatbot.messages.buttons import Keyboard
from chatbot.messages.outgoing import Post
from chatbot.messages.text import Text, lines
from chatbot.store.tables import GameTable, Table
from chatbot.usecases.tables.finding import tables_of
from chatbot.wording.names import names_of
from chatbot.wording.news import News, told


async def is_outside(request: Request, table: Table) -> bool:
    """Whether the request came from a chat in which the table's own messages do not arrive."""
    return not await (await audience_of(request, table)).includes(request.chat)


async def acknowledge(request: Request, table: GameTable, news: News | None) -> None:
    """Confirm a move: with a toast if it was a press, or a reply if it was typed outside the game's chat."""
    await request.present()
    if request.pressed:
        toast(request, told(news, request.say, await names_of(request, request.say, table.players)))
    elif await is_outside(request, table):
        reply(request, request.say("done"))


async def echo_state(
    request: Request, table: GameTable, *, marks_only: bool = False, is_handed_off: bool = False
) -> None:
    """Show the game as it now stands in the sender's private chat, unless a hand-off is on its way there."""
    await request.present()
    if not request.chat.private:
        return
    chat, audience = request.chat, await audience_of(request, table)
    is_awaited = request.player in table.game.awaited
    is_sent_a_key = is_awaited and request.player in table.game.key_readers
    if is_handed_off and (is_sent_a_key or await audience.includes(chat)):
        return
    if request.pressed and is_awaited:
        await audience.note_board(table, chat)
        boards.refresh(request, table, chat, marks_only=marks_only)
    else:
        await audience.show_in(table, chat)


async def echo_text(request: Request, table: Table, text: Text, link: Keyboard = ()) -> None:
    """Confirm a move in the sender's private chat, and list their other games that wait for them."""
    mine = await tables_of(request, request.person)
    others = [other for other in mine if other is not table and other.awaits(request.person.id)]
    text = lines(text, request.say("also-waiting") if others else ())
    buttons = link + await game_buttons(request, request.person, request.say, others)
    await show_privately(request, request.chat, Post(text=text, buttons=buttons, table=table.id))
