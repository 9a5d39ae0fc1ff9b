"""Loads what the referee and the AI need from a pack. Each is loaded once, on first use, as it is large."""

from functools import cache, lru_cache, partial

import numpy as np

from engine.errors import PackError
from engine.packs.dictionary import NAMES, Dictionary
from engine.packs.pack import Pack
from engine.partner.compounds import Compounds
from engine.partner.listener import Listener
from engine.partner.puzzles import PuzzleSetter, WittySet
from engine.partner.repertoire import Repertoire
from engine.partner.setter import Setter
from engine.partner.speller import Speller
from engine.partner.spread import Entry
from engine.referee.lexicon import Forms, Lexicon
from engine.spelling import letters
from engine.vectors import Vectors


@cache
def lexicon(pack: Pack) -> Lexicon:
    """Load what the referee knows. Without vectors or a dictionary, it goes by spelling and affixes."""
    spelling, name = pack.description.spelling, pack.description.dictionary
    if name and name not in NAMES:
        raise PackError(f"{pack.folder / 'pack.toml'}: dictionary: simplemma has none for {name}")
    read, lemma = spelling.as_typed, partial(_lemma, pack)
    _dictionary(name)  # Now, since later verdicts are given on the event loop.
    listed = {
        read(word): Forms(*(frozenset(map(read, cell)) for cell in cells))
        for word, cells in pack.columns("forms.txt").items()
    }
    numerals = {
        str(value): read(words.split()[0]) for value, words in enumerate(pack.description.numbers) if words
    }
    return Lexicon(spelling, pack.description.grammar, _vectors(pack), lemma, listed, numerals)


@cache
def listener(pack: Pack) -> Listener:
    """Load the AI's model of a guesser. Without vectors, every word is unknown to it."""
    read, known = pack.description.spelling.as_typed, _vectors(pack).known
    entries = {
        read(word): tuple(known(map(read, tier)) for tier in tiers)
        for word, tiers in (pack.columns("themes/entries.txt") | pack.columns("entries.txt")).items()
    }
    written = _names(pack)
    names = {letters(name): entry for name, entry in written.items()}
    familiar = set(entries).union(*(tier for entry in (*entries.values(), *names.values()) for tier in entry))
    spellings = {letters(name): name for name in written}
    speller = Speller(lexicon(pack), pack.description.misspelling, spellings, frozenset(familiar))
    words, grammar = lexicon(pack), pack.description.grammar
    compounds = Compounds(words.vectors.keys if grammar.joins_compounds else (), grammar.links)
    return Listener(words, speller, entries if pack.has_vectors else {}, names, _opposites(pack), compounds)


@cache
def repertoire(pack: Pack) -> Repertoire:
    """Load the words that the AI may give as clues. The pack must have a partner."""
    if not pack.has_partner:
        raise PackError(f"{pack.folder}: the AI needs vectors.npy, vocabulary.txt, entries.txt and sets.txt")
    dictionary = _dictionary(pack.description.dictionary)

    def is_word(word: str) -> bool:
        return pack.description.dictionary is None or any(map(dictionary.base, (word, word.title())))

    read = pack.description.spelling.as_typed
    unsaid = set(map(read, pack.text("unsaid.txt").split()))
    of_themes = set(map(read, pack.columns("themes/entries.txt")))
    return Repertoire(listener(pack), is_word, unsaid, of_themes, pack.description.caution)


@cache
def setter(pack: Pack) -> Setter:
    """Load the dealer of set boards. The pack must have a partner."""
    sets = {
        clue.upper(): [word.upper() for word in words] for clue, [words] in pack.columns("sets.txt").items()
    }
    return Setter(listener(pack), pack.deck, sets)


@cache
def puzzle_setter(pack: Pack) -> PuzzleSetter:
    """Load the dealer of puzzles. The pack must have them."""
    return PuzzleSetter(listener(pack), pack.deck, witty_sets(pack))


def witty_sets(pack: Pack) -> dict[str, WittySet]:
    """Read lines such as `clue | word = reason; word = reason | other fair readings`."""
    sets = {}
    for clue, cells in pack.columns("puzzles.txt").items():
        links = [link.partition(" = ") for link in " ".join(cells[0] if cells else []).split("; ")]
        if len(cells) != 2 or not all(reason and word.upper() in pack.deck for word, _, reason in links):
            raise PackError(
                f"{pack.folder / 'puzzles.txt'}: {clue}: write clue | deck word = reason; … | other readings"
            )
        why = {word.upper(): reason for word, _, reason in links}
        sets[clue.upper()] = WittySet(why, frozenset(map(str.upper, cells[1])))
    return sets


def _names(pack: Pack) -> dict[str, Entry]:
    """Read the entries of proper names, under each spelling. If two share a spelling, the first keeps it."""
    words, names = lexicon(pack), dict[str, tuple[str, Entry]]()
    with_vector = cache(lambda word: words.with_vector(words.read(word)) or "")
    for file in sorted(pack.folder.glob("names/*.txt")):
        for forms, tiers in pack.columns(f"names/{file.name}").items():
            entry = tuple(words.vectors.known(map(with_vector, tier)) for tier in tiers)
            for form in forms.split(" / ") if entry[0] else ():
                names.setdefault(letters(form), (form.lower(), entry))
    return dict(names.values())


def _opposites(pack: Pack) -> dict[str, list[str]]:
    """Read the opposites of each word, both ways round. A word without a vector is left out."""
    vectors, opposites = lexicon(pack).vectors, dict[str, list[str]]()
    read = pack.description.spelling.as_typed
    for word, cells in pack.columns("opposites.txt").items():
        for pair in ((read(word), read(other)) for cell in cells for other in cell):
            if None not in map(vectors.rank, pair):
                for one, other in (pair, pair[::-1]):
                    opposites.setdefault(one, []).append(other)
    return opposites


@lru_cache(maxsize=10_000)
def _lemma(pack: Pack, word: str) -> str | None:
    """Look up a word's base form, in each way that the dictionary may spell the word."""
    spelling, forms = pack.description.spelling, [word]
    if "ß" in spelling.letters and "ss" in word:
        rank = _vectors(pack).rank(word)
        forms = [word, word.replace("ss", "ß")] if rank is None else [_vectors(pack).words[rank]]
    if spelling.capital_nouns:  # Nouns go first, as most cards are: "Bäume" before the verb "bäume".
        forms = [*map(str.title, forms), *forms]
    elif not pack.has_vectors:  # Only the dictionary knows names then.
        forms += [word.title()]
    found = next(filter(None, map(_dictionary(pack.description.dictionary).base, forms)), None)
    return spelling.as_typed(found) if found else None


@cache
def _vectors(pack: Pack) -> Vectors:
    read = pack.description.spelling.as_typed
    if not pack.has_vectors:
        return Vectors([], np.zeros((0, 0), np.uint8), read)
    rows = np.load(pack.folder / "vectors.npy")
    if rows.dtype != np.uint8:
        raise PackError(f"{pack.folder / 'vectors.npy'}: it needs four bits a number, so build it again")
    return Vectors(pack.text("vocabulary.txt").split(), rows, read)


@cache
def _dictionary(name: str | None) -> Dictionary:
    return Dictionary(name)
