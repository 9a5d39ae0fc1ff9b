"""`/block`, `/unblock` and `/report`."""

from collections.abc import Sequence

from chatbot.chat.commands.request.find_table import replied_to
from chatbot.chat.commands.request.request import Request
from chatbot.chat.commands.request.sending import reply
from chatbot.chat.grammar import Command, Verb
from chatbot.chat.posts.rows import in_rows
from chatbot.chat.posts.scene import command_button
from chatbot.messages.buttons import Keyboard
from chatbot.messages.refusal import Refusal
from chatbot.messages.text import Text, plain
from chatbot.usecases.strangers import blocking, reporting
from chatbot.wording.names import names_of
from engine.spelling import fold

MOST_OFFERED = 8


async def block(request: Request) -> None:
    player, name = await _partner(request)
    has_left = await blocking.block(request, request.actor, player)
    await request.present()
    undo = (
        _button(request, Verb.UNBLOCK, player) if request.say.buttons else ()
    )  # A second "1" must not undo it.
    reply(request, request.say("blocked", name=name, left=has_left), undo)


async def unblock(request: Request) -> None:
    _require_private(request)
    blocked = await blocking.blocked_by(request, request.actor)
    player, name = await _named(request, blocked, blocked)
    await blocking.unblock(request, request.actor, player)
    reply(request, request.say("unblocked", name=name))


async def report(request: Request) -> None:
    player, name = await _partner(request)
    await reporting.report(request, request.actor, player)
    is_blocked = player in await blocking.blocked_by(request, request.actor)
    text = request.say("reported", name=name, blocked=is_blocked)
    reply(request, text, () if is_blocked else _button(request, Verb.BLOCK, player))


def _require_private(request: Request) -> None:
    if not request.chat.private:
        raise Refusal("private-only")


async def _partner(request: Request) -> tuple[str, Text]:
    """Return the partner who is named, or else that of the game replied to, or else the last one."""
    _require_private(request)
    partners = await blocking.partners_of(request, request.person)
    if (table := await replied_to(request)) and table.game:
        likeliest = [seat.player for seat in table.game.seats if seat.player in partners]
    else:
        likeliest = [each for each in partners if partners[each] == next(iter(partners.values()))]
    return await _named(request, list(partners), likeliest)


async def _named(request: Request, players: Sequence[str], likeliest: Sequence[str]) -> tuple[str, Text]:
    """Return the one of these players who is meant, and their name. If that is unclear, ask."""
    typed, verb = request.command.argument, request.command.verb
    assert verb is not None
    names = await names_of(request, request.say, players)
    labels = {player: plain(names.one(player)) for player in players}
    named = [each for each in players if typed == f"#{each}" or fold(typed) == fold(labels[each]) != ""]
    if len(meant := named if typed else likeliest) == 1:
        return meant[0], names.one(meant[0])
    buttons = (command_button(labels[each], Command.of(verb, f"#{each}")) for each in players[:MOST_OFFERED])
    raise Refusal("whom" if players else "whom-nobody", in_rows(buttons, 2), verb=verb)


def _button(request: Request, verb: Verb, player: str) -> Keyboard:
    return (
        (command_button(request.say.label("button-defence", verb=verb), Command.of(verb, f"#{player}")),),
    )
