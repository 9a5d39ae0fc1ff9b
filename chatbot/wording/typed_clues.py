"""Reading a clue that a player has typed, in the languages of their game."""

from chatbot.parsing.clues import read_clue
from chatbot.store.tables import GameTable
from chatbot.usecases.context import Context
from chatbot.usecases.tables.finding import home_of
from chatbot.usecases.word_lists.dealing import is_turkish
from engine.clue import Clue
from engine.rules import require_clue_due


async def typed_clue(context: Context, table: GameTable, player: str, language: str, text: str) -> Clue:
    """Parse a clue from a player who must be due to give one."""
    require_clue_due(table.game, player)  # "Not your turn" is more useful than "that needs a number".
    return await clue_in(context, table, language, text)


async def clue_in(context: Context, table: GameTable, language: str, text: str) -> Clue:
    """Parse a clue. Its number can be a word in the typist's `language`, the home's or the deck's."""
    home = await home_of(context, table)
    codes = (language, home.language if home else language, table.deck.language)
    return read_clue(text, [context.packs[code] for code in codes], dotless=is_turkish(context, table))
