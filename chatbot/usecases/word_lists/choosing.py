"""Choosing a home's deck, its theme or its own words. Its open lobbies follow."""

from chatbot.store.homes import Home
from chatbot.store.records import OfferedList, OwnWords, WordOffer
from chatbot.usecases.actor import Actor
from chatbot.usecases.context import Context
from chatbot.usecases.refusals import Refused, Why
from chatbot.usecases.tables import lobbies
from chatbot.usecases.tables.finding import lobbies_in
from chatbot.usecases.tables.rights import require_may_change
from chatbot.usecases.word_lists.dealing import deck_of
from engine.packs import PICTURES


async def choose_deck(context: Context, actor: Actor, home: Home, pack: str) -> None:
    await require_may_change(context, actor, home)
    home.deck = None if pack == home.language else pack
    await _update_lobbies(context, home, pack)


async def choose_theme(
    context: Context, actor: Actor, home: Home, theme: str | None, *, mixed: bool = False
) -> None:
    """Choose one of the deck's themes, or with None go without."""
    if theme and theme not in context.packs[home.deck_language].theme_decks:
        raise Refused(Why.THEME_NOT_IN_DECK, pack=home.deck_language)
    await require_may_change(context, actor, home)
    home.theme, home.theme_mixed = theme, mixed
    await _update_lobbies(context, home)


async def own_words(context: Context, home: Home) -> OwnWords | None:
    if await context.work.is_set_aside(OwnWords, home.id):
        raise Refused(Why.WORDS_UNREADABLE)
    return await context.work.load(OwnWords, home.id)


async def keep_words(context: Context, actor: Actor, home: Home, words: list[str]) -> OwnWords:
    """Make a list the home's own words, in place of any earlier list, theme or pictures."""
    await require_may_change(context, actor, home)
    await context.work.load(OwnWords, home.id)
    home.theme = None
    if home.deck == PICTURES:
        home.deck = None
    for table in await lobbies_in(context, home):
        table.deck.theme = None
        if table.deck.language == PICTURES:
            table.deck.language = home.deck_language
    return context.work.add(OwnWords(id=home.id, words=words))


async def mix_words(context: Context, actor: Actor, home: Home, *, mixed: bool) -> None:
    """Mix the home's own words into its deck, or play with them alone."""
    await require_may_change(context, actor, home)
    if own := await own_words(context, home):
        own.mixed = mixed


async def remove_words(context: Context, actor: Actor, home: Home) -> bool:
    """Remove the home's own words, also damaged ones. Return whether it had any."""
    if not (await context.work.load(OwnWords, home.id) or await context.work.is_set_aside(OwnWords, home.id)):
        return False
    await require_may_change(context, actor, home)
    context.work.remove(OwnWords, home.id)
    return True


def offer_lists(context: Context, home: Home, lists: list[OfferedList]) -> list[str]:
    """Keep the lists of a file that held several, and return the name by which each can be picked."""
    offer = WordOffer(id=home.id, offer=context.new_id(), lists=lists)
    context.work.put(offer)
    return list(_by_name(offer))


async def offered_list(context: Context, actor: Actor, home: Home, name: str) -> OfferedList:
    await require_may_change(context, actor, home)
    offer = await context.work.load(WordOffer, home.id)
    if not (offer and (chosen := _by_name(offer).get(name))):
        raise Refused(Why.OFFER_GONE)
    return chosen


def _by_name(offer: WordOffer) -> dict[str, OfferedList]:
    return {f"{offer.offer}-{number}": each for number, each in enumerate(offer.lists, 1)}


async def _update_lobbies(context: Context, home: Home, pack: str | None = None) -> None:
    for table in await lobbies_in(context, home):
        table.deck = deck_of(home, pack or table.deck.language)
        await lobbies.show(context, table)
