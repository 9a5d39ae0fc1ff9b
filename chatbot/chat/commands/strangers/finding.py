"""`/find`."""

import re

from chatbot.chat.commands.request.permissions import require_private
from chatbot.chat.commands.request.request import Request
from chatbot.chat.commands.request.sending import reply_with
from chatbot.chat.grammar import Command, Verb
from chatbot.chat.options import Options
from chatbot.chat.posts.scene import command_button
from chatbot.chat.posts.strangers import SLOT, with_the_ai
from chatbot.messages.outgoing import Post
from chatbot.messages.refusal import Refusal
from chatbot.messages.text import paragraphs
from chatbot.parsing.typed_words import PHRASES
from chatbot.usecases.refusals import Refused, Why
from chatbot.usecases.strangers import lineups, searching
from chatbot.usecases.strangers.searching import MODES, Waiting
from chatbot.wording.refusals import why_not
from chatbot.wording.strangers import how_many, waiting

_AS = re.compile(rf"(?i)(?:^|\s)(?:{'|'.join(map(re.escape, sorted(PHRASES['named'])))})\s")


async def find(request: Request) -> None:
    require_private(request)
    wish, *name = _AS.split(request.command.argument, maxsplit=1)
    options, say = Options(Command(Verb.FIND, wish)), request.say
    mode, off = options.take(MODES), options.take(["off", "stop", "cancel"])
    pack = options.take_pack(request.packs.values()) or request.person.deck_language
    options.finish("usage-find")
    if off:
        was_waiting = await lineups.withdraw(request, request.person.id)
        reply_with(request, Post(text=say("find-withdrawn", was=was_waiting), slot=SLOT))
        return
    try:
        found = await searching.find(request, request.actor, mode, pack, "".join(name))
    except Refused as refused:
        if refused.why in (Why.TOO_MANY_STRANGERS, Why.RECORD_UNREADABLE):
            raise
        raise Refusal("find-other-name", why=await why_not(request, say, refused)) from None
    if isinstance(found, Waiting):
        counts = await searching.how_many_wait(request, request.person.id, pack)
        text = paragraphs(waiting(request, say, found), how_many(say, counts))
        stop = command_button(say.label("button-stop-waiting"), Command.of(Verb.FIND, "off"))
        reply_with(
            request, Post(text=text, buttons=(*with_the_ai(request, say, found.search), (stop,)), slot=SLOT)
        )
