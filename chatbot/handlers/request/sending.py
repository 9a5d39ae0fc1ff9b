"""Answering a request, and writing to one person."""

from chatbot.handlers.request.context import Context
from chatbot.handlers.request.loading import private_chat
from chatbot.handlers.request.naming import names_of, title_of
from chatbot.handlers.request.request import Request
from chatbot.messages.buttons import Keyboard
from chatbot.messages.outgoing import Answer, Post, Secret
from chatbot.messages.site import PAGE
from chatbot.messages.text import Span, Text, plain
from chatbot.store.records import Chat, Focus, Person
from chatbot.store.tables import Table


def reply(request: Request, text: Text, buttons: Keyboard = ()) -> None:
    reply_with(request, Post(text=text, buttons=buttons))


def reply_with(request: Request, post: Post) -> None:
    """Send a post to the chat and topic that the request came from."""
    if request.chat.service == PAGE:
        request.answer = Answer(text=plain(post.text))
        return
    request.work.send(request.chat.id, post.but(topic=request.update.topic))
    if not request.answer.text:  # The post itself may have to wait its turn.
        toast(request, (Span(text=plain(post.text).partition("\n")[0]),))


def toast(request: Request, text: Text) -> None:
    """Give the result of a press in its answer. A typed command has no answer."""
    if request.pressed:
        request.answer = Answer(text=plain(text))


def confirm(request: Request, text: Text) -> None:
    """Say something in the answer to a press, or else in a reply."""
    (toast if request.pressed else reply)(request, text)


async def addressed(request: Request, text: Text) -> Text:
    """Put the sender's name before a text, unless the chat is their own."""
    if request.chat.private or request.player is None:
        return text
    names = await names_of(request, request.say, [request.player])
    return request.say("addressed", name=names.one(request.player), text=text)


async def tell(context: Context, player: str, table: Table, message: str) -> None:
    """Send a player a silent message about a game, if the bot can write to them."""
    if chat := await private_chat(context, player):
        say = context.catalogue(chat)
        context.work.send(
            chat.id, Post(text=say(message, title=await title_of(context, table, say), code=table.code))
        )


async def show_privately(context: Context, chat: Chat, message: Post | Secret) -> None:
    """Send a message to a private chat. Its game becomes the one that the person's next move is for."""
    if chat.service == PAGE:  # The page follows its game by itself.
        return
    person = await context.work.load(Person, chat.owner)
    if person and message.table and (person.focus is None or person.focus.table != message.table):
        person.focus = Focus(table=message.table, switched_at=context.now if person.focus else None)
    context.work.send(chat.id, message)
