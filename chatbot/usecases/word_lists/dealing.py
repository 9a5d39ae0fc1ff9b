"""Drawing a board's words from a table's deck."""

from collections.abc import Sequence
from typing import NamedTuple

from chatbot.store.homes import Home
from chatbot.store.records import OwnWords, SeenWords
from chatbot.store.table_parts import Deck
from chatbot.store.tables import GameTable
from chatbot.usecases.context import Context
from chatbot.usecases.refusals import Refused, Why
from engine.deck import draw
from engine.packs import PICTURES
from engine.spelling import is_dotless, spelt


class SpecialWords(NamedTuple):
    """Words that are played in place of a pack's, or mixed into them."""

    words: Sequence[str]
    mixed: bool
    theme: str | None = None  # None is the home's own list.


def deck_of(home: Home, pack: str) -> Deck:
    return Deck(language=pack, theme=home.theme, theme_mixed=home.theme_mixed)


async def special_words(context: Context, home: str, deck: Deck) -> SpecialWords | None:
    """Return the deck's theme if its pack has it, or else the home's own list, if any.

    Pictures are dealt alone, and the list waits for the next deck of words.
    """
    if deck.language == PICTURES:
        return None
    if deck.theme and (words := context.packs[deck.language].theme_decks.get(deck.theme)):
        return SpecialWords(words, deck.theme_mixed, deck.theme)
    own = await context.work.load(OwnWords, home)
    return SpecialWords(own.words, own.mixed) if own else None


async def fresh_words(context: Context, home: str, deck: Deck, *, is_plain: bool = False) -> list[str]:
    """Draw words that the home has not seen lately, and note in the deck whether they are special."""
    is_plain = is_plain or deck.language == PICTURES
    special = None if is_plain else await special_words(context, home, deck)
    cards = context.packs[deck.language].deck
    if special is None and not is_plain and await context.work.is_set_aside(OwnWords, home):
        raise Refused(Why.WORDS_UNREADABLE)
    if special:
        cards = tuple(
            {spelt(word): word for word in (*special.words, *cards)}.values()
            if special.mixed
            else special.words
        )
    blank = SeenWords(id=SeenWords.id_of(home, None if special and not special.mixed else deck.language))
    seen = await context.work.obtain(blank) or blank
    words, seen.words = draw(cards, seen.words, context.random)
    deck.is_special = special is not None
    return words


def is_turkish(context: Context, table: GameTable) -> bool:
    """Whether a table's words have Turkish capitals, by its pack or by its own list."""
    return context.packs[table.deck.language].description.spelling.dotless or is_dotless(
        table.game.board.words
    )
