"""Refusing a command that was sent in the wrong place, or by the wrong person."""

from chatbot.commands.grammar import Command
from chatbot.commands.options import Options
from chatbot.handlers.request.loading import home_of, tables_in
from chatbot.handlers.request.naming import deck_name
from chatbot.handlers.request.request import Request
from chatbot.messages.buttons import Button
from chatbot.messages.refusal import Refusal
from chatbot.store.tables import Table
from engine.seats import Role
from engine.variant import Mode
from scoring.results import Level


def require_group(request: Request) -> None:
    if request.chat.private:
        raise Refusal("group-only")


def require_its_chat(request: Request, table: Table) -> None:
    """Refuse in private what a group must see being done. A game without a group has only private chats."""
    if table.solo:
        raise Refusal("not-in-solo")
    if not (table.code or request.on_page):
        require_group(request)


def require_private(request: Request) -> None:
    """Refuse a command in a group, and offer a link that carries it to the private chat."""
    if not request.chat.private:
        options, verb = Options(request.command), request.command.verb
        start = "-".join(
            filter(
                None,
                (
                    verb,
                    options.take([Mode.DUET]),
                    options.take(Role),
                    options.take(Level),
                    options.take_pack(request.packs.values()),
                ),
            )
        )
        link = Button(label=request.say.label("button-in-private"), start=start)
        raise Refusal("play-in-private", ((link,),), command=str(Command(verb)))


async def require_may_change_settings(request: Request) -> None:
    """Refuse a change of settings during a game, except by its starter or an admin."""
    if not request.chat.private and (
        running := [table for table in await tables_in(request, request.chat) if table.running]
    ):
        await require_starter_or_admin(request, *running)


async def require_starter_or_admin(request: Request, *tables: Table) -> None:
    if request.update.as_admin or all(table.is_run_by(request.player) for table in tables):
        return
    home, sender = await home_of(request, tables[0]), request.sender
    if tables[0].code:
        raise Refusal("starter-only")
    if not (sender and await request.platform.is_admin(home.address, sender.account)):
        raise Refusal("starter-or-admin")


def require_partner(request: Request, language: str) -> None:
    """Refuse to have the AI play a deck that it has no vectors for."""
    if language not in request.packs.with_partner:
        raise Refusal("bot-lacks-language", language=deck_name(request, request.say, language))
