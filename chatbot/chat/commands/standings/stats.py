"""`/stats` and `/public`."""

from chatbot.chat.commands.request.request import Request
from chatbot.chat.commands.request.sending import reply, reply_with
from chatbot.chat.grammar import Command, Verb
from chatbot.chat.options import choose
from chatbot.chat.posts.scene import command_button
from chatbot.messages.outgoing import Post
from chatbot.messages.text import paragraphs
from chatbot.usecases.standings.stats import set_public_name, stats_of
from chatbot.wording.names import isolated, names_of
from chatbot.wording.stats import chart_of, record_of
from engine.spelling import tidy


async def stats(request: Request) -> None:
    player, say, own = request.person.id, request.say, await stats_of(request, request.actor)
    title = say("stats-title", name=(await names_of(request, say, [player])).one(player))
    reply_with(
        request,
        Post(text=paragraphs(title, *record_of(say, player, own)), picture=chart_of(say, own.results)),
    )


async def public(request: Request) -> None:
    person, say, name = request.person, request.say, tidy(request.command.argument).strip('"“”')
    if name:
        await set_public_name(request, request.actor, None if choose(name.lower(), ["off"]) else name)
    if person.public_name:
        label = say.label("button-scope", everyone=True)
        button = command_button(label, Command.of(Verb.LEADERBOARD, "global"))
        reply(request, say("public-on", name=isolated(person.public_name)), ((button,),))
    else:
        reply(request, say("standings-opt-in"))
