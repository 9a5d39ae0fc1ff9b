"""Refusing a command that was sent in the wrong chat."""

from collections.abc import Iterator
from contextlib import contextmanager

from chatbot.chat.commands.request.request import Request
from chatbot.chat.grammar import Command
from chatbot.chat.options import Options
from chatbot.chat.posts.scene import command_button
from chatbot.messages.buttons import Button
from chatbot.messages.refusal import Refusal
from chatbot.store.tables import Table
from chatbot.usecases.refusals import Refused, Why
from chatbot.usecases.solo.practice import OTHER_MODES
from chatbot.usecases.tables.rights import require_others
from engine.seats import Role
from scoring.results import Level


def require_its_chat(request: Request, table: Table) -> None:
    """Refuse a command that was sent in private, if the game's group must see it."""
    require_others(table)
    if table.group and request.chat.private:
        raise Refused(Why.GROUP_ONLY)


def require_private(request: Request) -> None:
    """Refuse a command in a group, and offer a link that carries it to the private chat."""
    if not request.chat.private:
        options, verb = Options(request.command), request.command.verb
        start = "-".join(
            filter(
                None,
                (
                    verb,
                    options.take(OTHER_MODES),
                    options.take(Role),
                    options.take(Level),
                    options.take(["yesterday"]),
                    options.take_pack(request.packs.values()),
                ),
            )
        )
        link = Button(label=request.say.label("button-in-private"), start=start)
        raise Refusal("play-in-private", ((link,),), command=str(Command(verb)))


@contextmanager
def asking_for_a_tap(request: Request, table: Table, label: str) -> Iterator[None]:
    """Add a button to the refusal of an anonymous sender.

    A tap repeats the command, and says who they are.
    """
    try:
        yield
    except Refused as refused:
        if refused.why is not Why.ANONYMOUS:
            raise
        button = command_button(label, Command(request.command.verb), table.id)
        raise Refusal("anonymous", ((button,),)) from None
