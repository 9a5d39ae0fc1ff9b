"""Choosing the words for a group's or a person's games: a language's deck, or one of its themes."""

from chatbot.chat.commands.request.panel import Panel
from chatbot.chat.commands.request.request import Request
from chatbot.chat.grammar import Command, Verb
from chatbot.chat.options import Options
from chatbot.language.catalogue import LANGUAGES, Catalogue
from chatbot.messages.buttons import Keyboard
from chatbot.messages.text import lines
from chatbot.usecases.word_lists import choosing
from chatbot.usecases.word_lists.dealing import deck_of, special_words
from chatbot.wording import decks as wording
from chatbot.wording.titles import deck_choices, deck_facts
from engine.spelling import spellings


async def choose_deck(request: Request, name: str) -> None:
    """Show the decks to choose from. If `name` is one, choose it first."""
    say, panel, home = request.say, Panel(request), request.home
    options = Options(Command(Verb.WORDS, name))
    code = options.take_pack(request.packs.values())
    options.finish("deck-unknown")
    if code:
        await choosing.choose_deck(request, request.actor, home, code)
        await request.present()
    pack = request.packs[home.deck_language]
    facts = deck_facts(request, say, pack.code)
    special = await special_words(request, home.id, deck_of(home, pack.code))
    text = lines(
        say("deck-now", **facts),
        () if pack.has_partner else say("bot-lacks-language", **facts),
        say("words-use", mixed=False) if special and not special.mixed and not special.theme else (),
    )
    choices = [
        (wording.ticked(label, is_chosen=each == pack.code), Command.of(Verb.WORDS, "deck", each))
        for each, label in deck_choices(request, say).items()
    ]
    panel.show(text, panel.buttons(choices, 3) if say.buttons or not code else ())


async def choose_theme(request: Request, theme: str, *, mixed: bool) -> None:
    await choosing.choose_theme(request, request.actor, request.home, theme, mixed=mixed)
    await request.present()
    show_theme(request, theme)


def show_theme(request: Request, theme: str) -> None:
    say, panel, home = request.say, Panel(request), request.home
    words = request.packs[home.deck_language].theme_decks[theme]
    other_way = "replace" if home.theme_mixed else "mix"
    switch = say.label("button-words-replace" if home.theme_mixed else "button-words-mix")
    ways = [
        (switch, Command.of(Verb.WORDS, theme, other_way)),
        (say.label("button-no-theme"), Command.of(Verb.WORDS, "remove")),
    ]
    title, sample = wording.theme_title(say, theme), wording.sample(list(words)[::17])
    text = say("theme-now", title=title, count=len(words), sample=sample, mixed=home.theme_mixed)
    panel.show(text, panel.buttons(ways) + offers(request, panel))


def offers(request: Request, panel: Panel) -> Keyboard:
    """Return a button for each theme of the chat's deck, and one for the other decks."""
    say, pack = request.say, request.packs[request.home.deck_language]
    themes = []
    for theme in pack.theme_decks:
        label = wording.ticked(wording.theme_title(say, theme), is_chosen=theme == request.home.theme)
        themes.append((label, Command.of(Verb.WORDS, theme)))
    decks = (say.label("button-decks"), Command.of(Verb.WORDS, "deck"))
    return panel.buttons(themes) + panel.buttons([decks])


def theme_named(request: Request, word: str) -> str | None:
    """Return the theme that has this name, or this title in a language that the bot speaks."""
    for theme in {theme for pack in request.packs.values() for theme in pack.theme_decks}:
        titles = (wording.theme_title(Catalogue(language), theme) for language in LANGUAGES)
        if any(spellings(word) & spellings(name) for name in (theme, *titles)):
            return theme
    return None
