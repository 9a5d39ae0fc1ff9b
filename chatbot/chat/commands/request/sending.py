"""Answering a request."""

from chatbot.chat.commands.request.request import Request
from chatbot.messages.buttons import Keyboard
from chatbot.messages.outgoing import Answer, Post
from chatbot.messages.text import Span, Text, plain
from chatbot.wording.names import names_of


def reply(request: Request, text: Text, buttons: Keyboard = ()) -> None:
    reply_with(request, Post(text=text, buttons=buttons))


def reply_with(request: Request, post: Post) -> None:
    """Send a post to the chat and topic that the request came from."""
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
