"""What a pack's own text files add: words that must be known, and ties between them."""

from collections import Counter

from engine.packs.builder.algebra import Matrix, centre, gather, unit
from engine.packs.builder.lexicon import Lexicon
from engine.packs.pack import Pack
from engine.spelling import letters

# Beside the word's own vector, which weighs 1.
_HEADWORDS = 0.3


def _associations(pack: Pack, *files: str) -> list[str]:
    cells = (cell for file in files for row in pack.columns(file).values() for cell in row)
    return [word.lower() for cell in cells for word in cell]


def words(pack: Pack) -> list[str]:
    """The words that must have a vector: every card, association, opposite and set clue.

    The most used come first and the cards last, since capitals do not show an ß.
    """
    entries = ("entries.txt", "themes/entries.txt")
    found = [
        *(word for word, _ in Counter(_associations(pack, *entries)).most_common()),
        *(
            head
            for file in (*entries, "sets.txt", "puzzles.txt", "opposites.txt")
            for head in pack.columns(file)
        ),
        *_associations(pack, "opposites.txt"),
        *(theme.clue for theme in pack.themes.values()),
        *(card for deck in (pack.deck, *pack.theme_decks.values()) for card in deck),
    ]
    return [word for each in found for word in each.lower().split() if letters(word)]


def wanted(pack: Pack) -> list[str]:
    """The words that should have a vector if a source knows them: the associations of names."""
    return _associations(pack, *(f"names/{file.name}" for file in sorted(pack.folder.glob("names/*.txt"))))


def associate(pack: Pack, lexicon: Lexicon, rows: Matrix) -> Matrix:
    """Move each word's vector towards the words whose entries list it.

    Not the other way round: a deck word would then be near to every clue, and outbid custom words.
    """
    listed_by: list[dict[int, float]] = [{} for _ in lexicon.words]
    for headword, tiers in pack.columns("entries.txt").items():
        for row in (row for tier in tiers for word in tier for row in lexicon.row_of(word)):
            listed_by[row] |= lexicon.row_of(headword)
    if not any(listed_by):
        return rows
    return unit(rows + _HEADWORDS * centre(gather(listed_by, rows), drop=0))
