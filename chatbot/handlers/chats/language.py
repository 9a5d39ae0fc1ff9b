"""The language that the bot speaks in a chat."""

from chatbot.commands.grammar import Command, Verb
from chatbot.handlers.chats.panel import Panel
from chatbot.handlers.request.find_table import find_table
from chatbot.handlers.request.loading import tables_ruled_by
from chatbot.handlers.request.naming import deck_name
from chatbot.handlers.request.permissions import require_may_change_settings
from chatbot.handlers.request.request import Request
from chatbot.handlers.table.audience import audience_of
from chatbot.messages.outgoing import Answer
from chatbot.messages.refusal import Refusal
from chatbot.render.catalogue import LANGUAGES, own_name
from chatbot.store.tables import LobbyTable


async def language(request: Request) -> None:
    order, words = request.order, request.command.words
    is_on_a_lobby = bool(order and order.table) and isinstance(await find_table(request), LobbyTable)
    lobbies = await _switch(request, " ".join(words)) if words else []
    if not (is_on_a_lobby and lobbies):
        # Without buttons only the latest numbered choices work, and those must be the lobby's.
        others = [] if lobbies and not request.platform.has_buttons else list(LANGUAGES)
        choices = [(own_name(c), Command.of(Verb.LANGUAGE, c)) for c in others if c != request.chat.language]
        panel = Panel(request)
        panel.show(
            request.say("language-now", language=deck_name(request, request.say, request.chat.deck_language)),
            panel.buttons(choices),
        )
    for table in lobbies:
        await (await audience_of(request, table)).show_lobby(table, edit=True)


async def _switch(request: Request, name: str) -> list[LobbyTable]:
    """Change the chat's language, and return its lobbies. Their words follow, unless others were chosen."""
    chat = request.chat
    names = {alias: code for code, pack in request.packs.items() for alias in pack.aliases}
    if (chosen := names.get(name, name)) not in LANGUAGES:
        raise Refusal("language-unknown")
    await require_may_change_settings(request)
    lobbies = [table for table in await tables_ruled_by(request, chat) if isinstance(table, LobbyTable)]
    for table in lobbies:
        if table.language == chat.language and chat.deck is None:
            table.language = chosen
    chat.language, request.answer = chosen, Answer(text=own_name(chosen))
    return lobbies
