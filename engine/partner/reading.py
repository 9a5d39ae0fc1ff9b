"""Maps a typed word to words that have vectors."""

import re
from collections.abc import Collection, Container
from typing import NamedTuple

from engine.partner.speller import Correction, Speller
from engine.referee.lexicon import Lexicon
from engine.referee.word_formation import splits
from engine.spelling import letters, tidy

SHORTEST_SURE_PART = 4
LONG_PART = 6  # A known part of this length is not there by chance, so the other may be short.
FUNCTION_WORDS = 70  # The commonest words of a language, which mean nothing in a name.
LONGEST_PHRASE = 2  # Words, unless it is a name. More would be several clues in one.
_POSSESSIVE = re.compile(r"(?<=\w)['’][sS]\b")


class ClueReading(NamedTuple):
    words: list[str]  # With vectors. Together they stand for the clue's plain sense.
    name: str | None = None  # The name or new word that it is, if it has an entry.
    is_half: bool = False  # It only looks like those, and may be something else altogether.
    read_as: tuple[str, ...] = ()  # The words or the name that it was taken for, if not what was typed.


def read_clue_word(typed: str, speller: Speller, names: Collection[str]) -> ClueReading:
    """Read a clue as it stands, or else as a phrase, a misspelling, a compound or a form."""
    lexicon = speller.lexicon
    word = lexicon.read(typed)
    known, name = lexicon.with_vector(word), _name(typed, lexicon, names)
    if found := known or name:
        read_as = () if {found, name} & {word, letters(word), letters(typed)} else (found,)
        return ClueReading([known] if known else [], name, read_as=read_as)
    if (owner := _POSSESSIVE.sub("", typed)) != typed:
        return read_clue_word(owner, speller, names)
    if len(phrase := re.findall(r"[^\W\d_]+|\d+", tidy(typed))) > 1:
        return _phrase(phrase, speller, names)
    if word.isdecimal():
        return _as_words(list(filter(None, [lexicon.with_vector(lexicon.numerals.get(word, ""))])))
    whole = _compound(word, lexicon) or _stem(word, lexicon) or _compound(lexicon.base(word), lexicon)
    whole = whole or _long_compound(word, lexicon, speller.familiar)
    # A word that the dictionary has is spelt right, however near another it is.
    is_word = lexicon.knows(word)
    if not is_word and (correction := speller.correction(typed, whole)):
        return _corrected(correction, lexicon, names)
    if whole:
        is_sure = min(map(len, whole)) >= SHORTEST_SURE_PART or max(map(len, whole)) >= LONG_PART
        return _as_words(whole, is_half=not (is_word or is_sure))
    half = _half(word, lexicon)
    return _as_words(half, is_half=bool(half) and not is_word)


def own_words(reading: ClueReading, speller: Speller) -> list[str]:
    """Return the words with vectors that a phrase, a compound or a name is made of. One word has none."""
    lexicon = speller.lexicon
    written = re.split(r"[\s-]+", _POSSESSIVE.sub("", speller.names.get(reading.name or "", "")))
    words = reading.words if len(written) == 1 else list(map(lexicon.read, written))
    known = filter(None, map(lexicon.with_vector, words if len(words) > 1 else []))
    return [word for word in known if (lexicon.vectors.rank(word) or 0) >= FUNCTION_WORDS]


def known_parts(typed: str, lexicon: Lexicon) -> list[str]:
    """Return the words with vectors that stand for a card, or none if nothing is known.

    That is the word or its base form, or else the words of a phrase or the parts of a compound.
    """
    word = lexicon.read(typed)
    if known := lexicon.with_vector(word):
        return [known]
    phrase = re.split(r"[\s-]+", tidy(typed))
    if len(phrase) > 1:
        return [found for each in phrase for found in known_parts(each, lexicon)]
    whole = _compound(word, lexicon) or _half(word, lexicon) or _stem(word, lexicon)
    return whole or _compound(lexicon.base(word), lexicon)


def _as_words(words: list[str], *, is_half: bool = False) -> ClueReading:
    return ClueReading(words, None, is_half, tuple(words))


def _corrected(correction: Correction, lexicon: Lexicon, names: Collection[str]) -> ClueReading:
    meant = correction.word
    words = [] if lexicon.vectors.rank(meant) is None else [meant]
    return ClueReading(words, meant if meant in names else None, not correction.is_clear, (meant,))


def _phrase(phrase: list[str], speller: Speller, names: Collection[str]) -> ClueReading:
    """Read words that have no entry together: as a name nearly right, or as two words."""
    lexicon, together = speller.lexicon, letters("".join(phrase))
    if name := next(
        (each for each in (f"{a}{together}" for a in sorted(lexicon.grammar.articles)) if each in names), None
    ):
        return ClueReading([], name)
    is_spelt_right = all(word.isdecimal() or lexicon.with_vector(lexicon.read(word)) for word in phrase)
    correction = None if is_spelt_right else speller.correction(together)
    # Several words are no misspelling of one: "black beauty" does not mean BlackBerry.
    if correction and correction.is_clear and not speller.names.get(correction.word, together).isalpha():
        return _corrected(correction, lexicon, names)
    if sum(not word.isdecimal() for word in phrase) > LONGEST_PHRASE:
        return ClueReading([])
    parts = [(typed, read_clue_word(typed, speller, names)) for typed in phrase]
    sure = [part for _, part in parts if not part.is_half]
    words = [word for part in sure for word in part.words]
    name = next((part.name for part in sure if part.name and not part.words), None)
    is_half = bool(words or name) and any(
        part.is_half or not (part.words or part.name or typed.isdecimal()) for typed, part in parts
    )
    read_as = tuple(word for typed, part in parts for word in part.read_as or [lexicon.read(typed)])
    return ClueReading(words, name, is_half, read_as if any(part.read_as for part in sure) else ())


def _name(typed: str, lexicon: Lexicon, names: Collection[str]) -> str | None:
    """Return the name that was typed, also with an ending. An everyday word is no form of a name."""
    word = letters(typed)
    endings = [] if lexicon.knows(word) else sorted(lexicon.grammar.endings)
    forms = (word, letters(lexicon.read(typed)), *map(word.removesuffix, endings))
    return next((form for form in forms if form in names and (form == word or len(form) > 3)), None)


def _compound(word: str, lexicon: Lexicon) -> list[str]:
    pairs = [[lexicon.with_vector(part) for part in pair] for pair in splits(word, lexicon)]
    whole = [[first, last] for first, last in pairs if first and last]
    return min(whole, key=lambda pair: max(lexicon.vectors.rank(part) or 0 for part in pair), default=[])


def _long_compound(word: str, lexicon: Lexicon, familiar: Container[str]) -> list[str]:
    """Return the parts of a compound with a long first part, whose rest is a short word or a compound."""
    grammar, rank = lexicon.grammar, lexicon.vectors.rank
    for cut in range(len(word) - 1, LONG_PART - 1, -1):
        for link in grammar.links if rank(word[:cut]) is not None else ():
            rest = word[cut:].removeprefix(link)
            if rest in familiar and rest not in grammar.endings | grammar.suffixes:
                return [word[:cut], rest]
            if parts := _compound(rest, lexicon):
                return [word[:cut], *parts]
    return []


def _half(word: str, lexicon: Lexicon) -> list[str]:
    """Return a known start or end of a word, if it is too long to be there by chance."""
    halves = (half for size in range(len(word) - 3, 4, -1) for half in (word[-size:], word[:size]))
    return next(([half] for half in halves if lexicon.vectors.rank(half) is not None), [])


def _stem(word: str, lexicon: Lexicon) -> list[str]:
    grammar = lexicon.grammar
    for ending in sorted(grammar.endings | grammar.suffixes, key=lambda ending: (len(ending), ending)):
        stem = word.removesuffix(ending)
        for candidate in (stem, stem + "e", stem[:-1] if stem[-2:-1] == stem[-1:] else stem):
            if stem != word and len(stem) >= 4 and lexicon.vectors.rank(candidate) is not None:
                return [candidate]
    return []
