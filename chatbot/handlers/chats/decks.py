"""Choosing what a chat is dealt from: a language's deck, or one of its ready-made themes."""

from chatbot.commands.grammar import Command, Verb
from chatbot.commands.options import Options
from chatbot.handlers.chats.panel import Panel
from chatbot.handlers.request.loading import tables_ruled_by
from chatbot.handlers.request.naming import deck_name
from chatbot.handlers.request.permissions import require_may_change_settings
from chatbot.handlers.request.request import Request
from chatbot.handlers.table.audience import audience_of
from chatbot.messages.buttons import Keyboard
from chatbot.messages.refusal import Refusal
from chatbot.messages.text import lines
from chatbot.render import words as render
from chatbot.render.catalogue import LANGUAGES, Catalogue
from chatbot.store.records import OwnWords
from chatbot.store.tables import LobbyTable
from engine.spelling import spellings


async def choose_deck(request: Request, name: str) -> None:
    """Offer the decks, or keep one for this chat's games."""
    say, panel, chat = request.say, Panel(request), request.chat
    options = Options(Command(Verb.WORDS, name))
    code = options.take_pack(request.packs.values())
    options.finish("deck-unknown")
    if code:
        await require_may_change_settings(request)
        chat.deck = None if code == chat.language else code
        await show_lobbies(request, code)
    pack = request.packs[chat.deck_language]
    own = await request.work.load(OwnWords, chat.id)
    text = lines(
        say("deck-now", language=deck_name(request, say, pack.code)),
        () if pack.has_partner else say("bot-lacks-language", language=deck_name(request, say, pack.code)),
        say("words-use", mixed=False) if own and not own.mixed and not chat.theme_in(pack) else (),
    )
    choices = [
        (render.ticked(each.name, is_chosen=each is pack), Command.of(Verb.WORDS, "deck", each.code))
        for each in request.packs.values()
    ]
    panel.show(text, panel.buttons(choices, 3) if say.buttons or not code else ())


async def choose_theme(request: Request, theme: str, *, mixed: bool) -> None:
    chat, pack = request.chat, request.packs[request.chat.deck_language]
    if theme not in pack.theme_decks:
        raise Refusal("theme-not-in-deck", language=deck_name(request, request.say, pack.code))
    await require_may_change_settings(request)
    chat.theme, chat.theme_mixed = theme, mixed
    await show_lobbies(request)
    show_theme(request, theme)


def show_theme(request: Request, theme: str) -> None:
    say, panel, chat = request.say, Panel(request), request.chat
    words = request.packs[chat.deck_language].theme_decks[theme]
    other_way = "replace" if chat.theme_mixed else "mix"
    ways = [
        (
            say.label("button-words-replace" if chat.theme_mixed else "button-words-mix"),
            Command.of(Verb.WORDS, theme, other_way),
        ),
        (say.label("button-no-theme"), Command.of(Verb.WORDS, "remove")),
    ]
    text = say(
        "theme-now",
        title=render.theme_title(say, theme),
        count=len(words),
        sample=render.sample(list(words)[::17]),
        mixed=chat.theme_mixed,
    )
    panel.show(text, panel.buttons(ways) + offers(request, panel))


def offers(request: Request, panel: Panel) -> Keyboard:
    """Return a button for each theme of the chat's deck, and one for the other decks."""
    say, pack = request.say, request.packs[request.chat.deck_language]
    themes = [
        (
            render.ticked(render.theme_title(say, theme), is_chosen=theme == request.chat.theme),
            Command.of(Verb.WORDS, theme),
        )
        for theme in pack.theme_decks
    ]
    return panel.buttons(themes) + panel.buttons(
        [(say.label("button-decks"), Command.of(Verb.WORDS, "deck"))]
    )


def theme_named(request: Request, word: str) -> str | None:
    """Return the theme that has this name, or this title in a language that the bot speaks."""
    for theme in {theme for pack in request.packs.values() for theme in pack.theme_decks}:
        titles = (render.theme_title(Catalogue(language), theme) for language in LANGUAGES)
        if any(spellings(word) & spellings(name) for name in (theme, *titles)):
            return theme
    return None


async def show_lobbies(request: Request, deck: str | None = None) -> None:
    """Bring the chat's lobbies up to date with its words, and perhaps give them another deck."""
    for table in await tables_ruled_by(request, request.chat):
        if isinstance(table, LobbyTable):
            table.language = deck or table.language
            await (await audience_of(request, table)).show_lobby(table, edit=True)
