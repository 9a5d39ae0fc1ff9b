"""Drawing a board's words from a chat's deck."""

from collections.abc import Sequence
from typing import NamedTuple

from chatbot.handlers.request.context import Context
from chatbot.messages.refusal import Refusal
from chatbot.store.records import Chat, OwnWords, SeenWords
from chatbot.store.tables import GameTable
from engine.deck import draw
from engine.spelling import is_dotless, spelt


class SpecialWords(NamedTuple):
    """Words that a chat plays with in place of the deck, or mixed into it."""

    words: Sequence[str]
    mixed: bool
    theme: str | None = None  # None is the chat's own list.


async def special_words(context: Context, chat_id: str, language: str) -> SpecialWords | None:
    """Return the chat's theme if this deck has it, or else its own list, if any."""
    chat, pack = await context.work.load(Chat, chat_id), context.packs[language]
    if chat and (theme := chat.theme_in(pack)):
        return SpecialWords(pack.theme_decks[theme], chat.theme_mixed, theme)
    own = await context.work.load(OwnWords, chat_id)
    return SpecialWords(own.words, own.mixed) if own else None


async def fresh_words(context: Context, table_chat: str, language: str) -> tuple[list[str], bool]:
    """Return words that the chat has not seen lately, and whether they are more than the plain deck."""
    special, deck = await special_words(context, table_chat, language), context.packs[language].deck
    if special is None and await context.work.is_set_aside(OwnWords, table_chat):
        raise Refusal("words-unreadable")
    if special:
        deck = tuple(
            {spelt(word): word for word in (*special.words, *deck)}.values()
            if special.mixed
            else special.words
        )
    blank = SeenWords(id=SeenWords.id_of(table_chat, None if special and not special.mixed else language))
    seen = await context.work.obtain(blank) or blank
    words, seen.words = draw(deck, seen.words, context.random)
    return words, special is not None


def is_turkish(context: Context, table: GameTable) -> bool:
    """Whether a table's words have Turkish capitals, by its pack or by its own list."""
    return context.packs[table.language].description.spelling.dotless or is_dotless(table.game.board.words)
