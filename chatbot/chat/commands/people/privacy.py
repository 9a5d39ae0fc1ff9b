"""`/privacy`, `/mydata` and `/forgetme`."""

from chatbot.chat.commands.request.request import Request
from chatbot.chat.commands.request.sending import addressed, reply
from chatbot.chat.context import ChatContext
from chatbot.chat.grammar import Command, Verb
from chatbot.chat.options import Options
from chatbot.chat.posts.scene import command_button
from chatbot.chat.presenters.forgetting import erase_identity
from chatbot.messages.outgoing import Secret
from chatbot.messages.refusal import Refusal
from chatbot.messages.text import lines
from chatbot.store.homes import Identity, Person
from chatbot.store.records import Alias
from chatbot.usecases.people import export, forgetting
from chatbot.wording.contact import contact_line


async def privacy(request: Request) -> None:
    say, model = request.say, request.partner.model
    about_model = say("privacy-model", model=model.name) if model else ()
    reply(request, lines(say("privacy"), about_model, contact_line(request, say)))


async def my_data(request: Request) -> None:
    if not request.chat.private:
        raise Refusal("private-only")
    options, say = Options(request.command), request.say
    part = options.take_number()
    options.finish("usage-mydata")
    made = await export.export(request, request.actor, 1 if part is None else part)
    more = say("mydata-more", part=made.part, parts=made.parts, next=made.part + 1)
    text = lines(say("mydata"), more if made.part < made.parts else ())
    file = Secret(person=request.person.id, text=text, document=made.text, document_name=made.file_name)
    request.work.send(request.chat.id, file)


async def forget(request: Request) -> None:
    options, person, say = Options(request.command), request.person, request.say
    confirmed = options.take_flag("yes")
    options.finish("usage-confirm")
    if not confirmed:
        # In a group, anyone could tap it.
        button = command_button(say.label("button-forget"), Command.of(Verb.FORGETME, "yes"), style="red")
        buttons = ((button,),) if request.chat.private else ()
        reply(request, await addressed(request, say("confirm-forget")), buttons)
        return
    assert request.update.sender is not None
    await erase(request, person.id, request.update.sender.account, request.actor.group)
    reply(request, say("forgotten"))


async def erase(context: ChatContext, player: str, account: str, group: str | None) -> None:
    """Erase a person, and then their aliases, menu and private chat on this service, even if damaged."""
    work, service = context.work, context.platform.name
    address = context.platform.private_address(account) or account
    alias, person = await work.load(Alias, Alias.of_chat(service, address)), await work.load(Person, player)
    await forgetting.leave_everything(context, player, group)
    await context.present()
    await forgetting.forget(context, player)
    chat = (person.private_chat if person else None) or (alias.target if alias else None)
    await erase_identity(work, Identity(service=service, account=account, chat=chat), address)
