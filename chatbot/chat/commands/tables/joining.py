"""`/join` and `/leave`."""

from chatbot.chat.commands.moves.confirmations import acknowledge, is_outside
from chatbot.chat.commands.request.find_table import find_table
from chatbot.chat.commands.request.request import Request
from chatbot.chat.commands.request.sending import confirm, reply, toast
from chatbot.chat.options import Options
from chatbot.messages.refusal import Refusal
from chatbot.parsing.codes import as_code, code_in
from chatbot.store.tables import GameTable, OpenTable
from chatbot.store.venues import ByInvitation
from chatbot.usecases.tables import friends, invitations, seats
from chatbot.wording.moves import own_news, seat_news
from chatbot.wording.news import News
from engine.actions import Join
from engine.board import Team
from engine.seats import Role


async def join(request: Request) -> None:
    """Take a seat: by a code if one is given, and otherwise at the table in this chat."""
    options = Options(request.command)
    wish, typed = Join(options.take(Team), options.take(Role)), options.rest()
    if not request.chat.private and code_in(typed):
        raise Refusal("code-in-private")
    code = as_code(code_in(f"/join {typed}") or typed) if request.chat.private else ""
    is_bare = request.chat.private and not (code or request.pressed or request.person.tables)
    asked = await friends.asked_into(request, request.person) if is_bare else []
    if code or len(asked) == 1:
        if (table := await table_by_code(request, code) if code else asked[0]) is None:
            return
        await invitations.come_in(request, request.actor, table, wish)
    else:
        options.finish("usage-join")
        table = await _table_to_join(request)
        await seats.join(request, request.actor, table, wish)
    if isinstance(table, GameTable):
        await acknowledge(request, table, seat_news(table, request.person.id))
    else:
        toast(request, request.say("you-are-in", team=table.lobby.wishes[-1].team, role=wish.role))


async def table_by_code(request: Request, code: str) -> OpenTable | None:
    """Return the table that a code is for. A wrong code is answered here."""
    table = await invitations.table_for(request, request.actor, code)
    if table is None:
        reply(request, request.say("code-wrong"))
    return table


async def leave(request: Request) -> None:
    table = await find_table(request)
    await seats.leave(request, request.actor, table)
    await request.present()
    if request.pressed or await is_outside(request, table):
        confirm(request, await own_news(request, request.say, News("left", request.player)))


async def _table_to_join(request: Request) -> OpenTable:
    """Return the table of this group. In private it must be an invited game that the sender has been in."""
    if request.chat.private and not (request.person.tables or request.person.focus):
        raise Refusal("code-missing")
    table = await find_table(request)
    has_been_in = table.live and (request.player in table.players or table.game)
    if request.chat.private and not (has_been_in and isinstance(table.venue, ByInvitation)):
        raise Refusal("group-only" if table.group and table.live else "code-missing")
    return table
