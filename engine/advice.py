"""What the AI makes of one clue. It is outside `partner`, so that its users import no NumPy."""

from engine.clue import Clue
from engine.frozen import Frozen


class Picks(Frozen):
    """The words of the board that a language model takes a clue to mean, the surest first."""

    clue: Clue
    words: tuple[str, ...]


class Link(Frozen):
    """How the AI gets from a clue to a word of the board."""

    word: str
    through: str | None  # The word that joins the two. None if it sees no real link.
    is_later: bool = False  # It guessed the word in a later turn, for this clue.


class Review(Frozen):
    number: int  # How many clues came before it.
    meant: tuple[str, ...] = ()  # The words meant by the AI's own clue, or by `better`.
    ranking: tuple[str, ...] = ()  # Its likeliest words for a person's clue. Empty if it could not read it.
    links: tuple[Link, ...] = ()  # For the words that it meant by its own clue, or guessed for a person's.
    assassin: Link | None = None  # Set if the assassin is in that ranking.
    better: Clue | None = None
    taken_for: tuple[str, ...] = ()  # The words that it took a person's clue for, if not the one typed.
