"""Working out which words of the board a command names."""

from collections.abc import Sequence

from chatbot.chat.commands.request.request import Request
from chatbot.language.catalogue import typed
from chatbot.messages.buttons import Button, Order
from chatbot.messages.refusal import NearMiss
from chatbot.parsing import board_words
from chatbot.store.tables import GameTable
from chatbot.wording.pictures import captioned
from engine.game import Game
from engine.rules.checks import require_uncovered
from engine.spelling import tidy

ECHOED_LETTERS = 30
MOST_IN_A_CHOICE = 9  # More words would not fit a button's data.


def word_named(request: Request, table: GameTable) -> str | None:
    """Return the one word that a command names, or None if it has no argument."""
    argument = request.command.argument
    return _resolve(request, table, [argument])[0] if argument else None


def words_named(request: Request, table: GameTable) -> list[str]:
    """Return the different words that a command names, in order. It refuses any that is covered."""
    words, names = table.game.board.words, request.picture_names(table.game)
    named = _resolve(request, table, board_words.split_list(request.command.argument, words, names))
    for word in named:
        require_uncovered(table.game, word)
    return list(dict.fromkeys(named))


def _resolve(request: Request, table: GameTable, pieces: Sequence[str]) -> list[str]:
    """Match each typed piece to a word on the board, and ask about a near miss.

    A piece that resembles no word is returned as typed, and the rules then refuse it.
    """
    exact = [_exactly(request, table.game, piece) for piece in pieces]
    uncovered, names = table.game.uncovered(), request.picture_names(table.game)
    for place, (piece, found) in enumerate(zip(pieces, exact, strict=True)):
        if len(found) != 1 and (close := found or board_words.nearly(piece, uncovered, names)):
            others = [each[0] for each in exact if len(each) == 1]
            # Where there are buttons the board has them all, and a tap there only marks.
            is_offered = len(others) == len(pieces) - 1 and not request.chat.has_buttons
            choices = [[*others[:place], word, *others[place:]] for word in close] if is_offered else []
            buttons = tuple((_choice(request, table, choice),) for choice in choices)
            shown = (typed(captioned(word, request.say.language)) for word in close)
            raise NearMiss("word-unsure", buttons, words=request.say.listing(shown, "or"))
    return [
        found[0] if found else tidy(piece)[:ECHOED_LETTERS].upper() or "?"
        for piece, found in zip(pieces, exact, strict=True)
    ]


def _exactly(request: Request, game: Game, piece: str) -> list[str]:
    if request.order and (word := board_words.by_position(piece, game.board.words)):
        return [word]
    # Match covered words too, so that a covered STUCK is never taken for STÜCK.
    found = board_words.exactly(piece, game.board.words, request.picture_names(game))
    return [word for word in found if word not in game.covered] or found


def _choice(request: Request, table: GameTable, chosen: list[str]) -> Button:
    places = " ".join(f"#{table.game.board.words.index(word)}" for word in chosen[:MOST_IN_A_CHOICE])
    command = str(request.command._replace(argument=places))
    data = Order(command, table.id, table.turn, table.game.step).encode()
    return Button(label=", ".join(chosen[:MOST_IN_A_CHOICE]), data=data, typed=command)
