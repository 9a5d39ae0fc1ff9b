"""`/invite` and `/decline`: asking an earlier partner to play, and saying no."""

from chatbot.chat.commands.request.find_table import find_table
from chatbot.chat.commands.request.request import Request
from chatbot.chat.commands.request.sending import confirm, reply, reply_with
from chatbot.chat.commands.tables.joining import table_by_code
from chatbot.chat.commands.tables.lobby import own_lobby
from chatbot.chat.grammar import Command, Verb
from chatbot.chat.options import Options
from chatbot.chat.posts.rows import in_rows
from chatbot.chat.posts.scene import command_button
from chatbot.messages.outgoing import Post
from chatbot.messages.refusal import Refusal
from chatbot.messages.text import Span, plain
from chatbot.parsing.codes import as_code
from chatbot.store.tables import LobbyTable
from chatbot.store.venues import ByInvitation
from chatbot.usecases.refusals import Refused, Why
from chatbot.usecases.tables import friends, invitations
from chatbot.usecases.tables.friends import Friend
from chatbot.wording.names import names_of
from chatbot.wording.titles import title_of
from engine.spelling import fold
from engine.variant import Mode

MOST_OFFERED = 8


async def invite(request: Request) -> None:
    """Ask an earlier partner to play. In a group, give the link by which anyone can join its game."""
    if not request.chat.private:
        if request.site is None:
            raise Refusal("private-only")
        link = request.site.invitation(invitations.code_of(request, request.actor, await find_table(request)))
        reply(request, request.say("invitation-link", link=(Span(text=link),)))
        return
    options = Options(request.command)
    mode, friend = options.take(Mode), await _friend(request, options.rest())
    table = await friends.invite(request, request.actor, friend, await own_lobby(request), mode)
    await request.present()
    names = await names_of(request, request.say, [friend.player])
    confirm(
        request,
        request.say(
            "invite-sent",
            name=names.one(friend.player),
            asleep=friend.player in table.untold and not names.is_a_stranger(friend.player),
        ),
    )


async def decline(request: Request) -> None:
    if not request.chat.private:
        raise Refused(Why.NOTHING_TO_DECLINE)
    code = request.command.argument
    if table := await (table_by_code(request, as_code(code)) if code else _only_question(request)):
        await friends.decline(request, request.actor, table)
        text = request.say("invite-you-declined")
        reply_with(request, Post(text=text, slot=table.id, edit=request.pressed))


async def _only_question(request: Request) -> LobbyTable:
    """Return the lobby that the sender has been asked into. If there are several, ask which."""
    asked = await friends.asked_into(request, request.person)
    if len(asked) == 1:
        return asked[0]
    buttons = [
        command_button(
            plain(await title_of(request, each, request.say)), Command.of(Verb.DECLINE, each.venue.code)
        )
        for each in asked
        if isinstance(each.venue, ByInvitation)
    ]
    raise Refusal("decline-which" if asked else "nothing-to-decline", in_rows(buttons, 1))


async def _friend(request: Request, typed: str) -> Friend:
    known = await friends.friends_of(request, request.person.id)
    names = await names_of(request, request.say, [friend.player for friend in known])
    labels = {friend: plain(names.one(friend.player)) for friend in known}
    meant = [each for each in known if typed == f"#{each.player}" or fold(typed) == fold(labels[each]) != ""]
    if len(meant) == 1:
        return meant[0]
    buttons = (
        command_button(labels[each], Command.of(Verb.INVITE, f"#{each.player}"))
        for each in known[:MOST_OFFERED]
    )
    raise Refusal("invite-whom" if known else "invite-nobody", in_rows(buttons))
