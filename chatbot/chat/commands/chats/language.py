"""`/language`: the language that the bot speaks to a group or a person."""

from chatbot.chat.commands.request.find_table import find_table
from chatbot.chat.commands.request.panel import Panel
from chatbot.chat.commands.request.request import Request
from chatbot.chat.grammar import Command, Verb
from chatbot.language.catalogue import LANGUAGES, own_name
from chatbot.messages.outgoing import Answer
from chatbot.messages.refusal import Refusal
from chatbot.store.tables import LobbyTable
from chatbot.usecases.tables.settings import set_language
from chatbot.wording.titles import deck_facts


async def language(request: Request) -> None:
    is_on_a_lobby = bool(request.named_table) and isinstance(await find_table(request), LobbyTable)
    lobbies = await _switch(request, " ".join(request.command.words)) if request.command.words else []
    if not (is_on_a_lobby and lobbies):
        say, panel = request.say, Panel(request)
        # Without buttons only the latest numbered choices work, and those must be the lobby's.
        others = [] if lobbies and not say.buttons else [code for code in LANGUAGES if code != say.language]
        choices = [(own_name(code), Command.of(Verb.LANGUAGE, code)) for code in others]
        deck = deck_facts(request, say, request.home.deck_language)
        panel.show(say("language-now", **deck), panel.buttons(choices, 3))


async def _switch(request: Request, name: str) -> list[LobbyTable]:
    names = {alias: code for code, pack in request.packs.items() for alias in pack.aliases}
    if (chosen := names.get(name, name)) not in LANGUAGES:
        raise Refusal("language-unknown", codes=", ".join(f"{code} ({own_name(code)})" for code in LANGUAGES))
    request.answer = Answer(text=own_name(chosen))
    return await set_language(request, request.actor, request.home, chosen)
