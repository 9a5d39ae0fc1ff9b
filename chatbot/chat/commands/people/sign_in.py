"""`/app`: sending a link that signs in to the site, or signing out everywhere."""

from chatbot.chat.commands.request.find_table import table_here
from chatbot.chat.commands.request.request import Request
from chatbot.chat.commands.request.sending import addressed, reply
from chatbot.chat.context import catalogue_in
from chatbot.chat.grammar import Verb
from chatbot.chat.options import Options
from chatbot.chat.posts.page_links import page_button
from chatbot.messages.buttons import Button
from chatbot.messages.outgoing import Secret
from chatbot.messages.refusal import Refusal
from chatbot.store.homes import Chat
from chatbot.usecases.people.preferences import sign_out_everywhere
from chatbot.usecases.people.reach import private_chat


async def app(request: Request) -> None:
    """Send a sign-in link in private. A group gets a button that signs nobody in, as all can see it."""
    options, say = Options(request.command), request.say
    is_off = options.take_flag("off")
    options.finish("usage-app")
    if is_off:
        sign_out_everywhere(request, request.actor)
        reply(request, say("app-off"))
    elif request.site is None:
        raise Refusal("app-not-on")
    elif request.chat.private:
        _send_link(request, request.chat)
    elif not say.buttons and (private := await private_chat(request, request.person.id)):
        _send_link(request, private)
        reply(request, await addressed(request, say("app-sent")))
    else:
        table = await table_here(request)
        in_private = Button(label=say.label("button-in-private"), start=Verb.APP)
        button = page_button(say, table.id) if table else in_private
        reply(request, say("app-in-group"), ((button,),))


def _send_link(request: Request, chat: Chat) -> None:
    say = catalogue_in(chat, request.person)
    buttons = ((page_button(say, ""),),)
    link = Secret(person=request.person.id, text=say("app-link"), buttons=buttons, spells_link=True)
    request.work.send(chat.id, link)
