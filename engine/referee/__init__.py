"""Judges clues. A clue may not be an uncovered word, or a form, compound or part of one."""

import re
from collections.abc import Sequence
from string import digits
from unicodedata import category, east_asian_width

from engine.clue import Ruling, Verdict
from engine.referee.kinship import SEVERITY, kinship
from engine.referee.lexicon import Lexicon
from engine.spelling import bare, is_symbol, spellings, tidy

# What is joined to the emoji before it: by a joiner, as a skin tone, or as the second half of a flag.
_JOINED = re.compile(
    "\u200d.|[\U0001f3fb-\U0001f3ff]|[\U0001f1e6-\U0001f1ff](?=[\U0001f1e6-\U0001f1ff](?![\U0001f1e6-\U0001f1ff]))"
)
_SHORTEST_WORD = 3  # In a phrase on the board: "de" in DE EFTELING forbids nothing.


def judge(clue: str, uncovered: Sequence[str], lexicon: Lexicon) -> Verdict:
    """Return the most severe ruling on a clue, with the uncovered word that causes it."""
    said = _words(clue)
    elided = re.findall(r"(?i)\b[^\W\d_]{1,5}['’](\w{3,})", clue)  # As in l'arbre.
    verdict = Verdict(multiword=len(said) + sum(map(is_symbol, _JOINED.sub("", clue))) > 1)
    for word in uncovered:
        shows_picture = len(word) == 1 and is_symbol(word) and word in clue
        if shows_picture or lexicon.spelling.as_typed(clue) == lexicon.spelling.as_typed(word):
            return verdict.but(ruling=Ruling.FORBIDDEN, word=word)
        shown = [each for each in _words(word) if len(each) >= _SHORTEST_WORD]
        pairs = (
            (one, other)
            for one in {clue, *(each for each in (*said, *elided, clue.strip(digits)) if len(each) > 1)}
            for other in {word, *shown}
        )
        ruling = max((_compare(one, other, lexicon) for one, other in pairs), key=SEVERITY.index)
        if SEVERITY.index(ruling) > SEVERITY.index(verdict.ruling):
            verdict = verdict.but(ruling=ruling, word=word)
    return verdict


def _words(text: str) -> list[str]:
    if text.isalnum():
        return [text]
    spaced = "".join(c if c in "'’׳״\u200c\u200d" or category(c)[0] in "LMN" else " " for c in tidy(text))
    return [each for each in spaced.split() if any(map(str.isalnum, each))]


def _compare(typed: str, shown: str, lexicon: Lexicon) -> Ruling:
    clue, word = lexicon.read(typed), lexicon.read(shown)
    is_known = lexicon.knows(clue) and not lexicon.lacks_accents(lexicon.spelling.as_typed(typed))
    # A known word is no disguise: Danish "bad" is not BÅD.
    if clue == word or (spellings(typed) & spellings(shown) and not is_known):
        return Ruling.FORBIDDEN
    if not (clue and word):
        return Ruling.ALLOWED
    rulings = [kinship(clue, word, lexicon)]
    if lexicon.spelling.letters and not is_known:  # Perhaps a form, typed without its accents.
        rulings.append(kinship(bare(clue), bare(word), lexicon))
    if _holds_in_another_script(clue, word, lexicon):
        rulings.append(Ruling.DOUBTFUL)
    return max(rulings, key=SEVERITY.index)


def _holds_in_another_script(clue: str, word: str, lexicon: Lexicon) -> bool:
    """Whether one holds the other, in a script that the pack lacks. One ideograph can be a word."""
    short, long = sorted((clue, word), key=len)
    is_a_word = len(short) >= _SHORTEST_WORD or east_asian_width(short[0]) == "W"
    return short in long and is_a_word and not any(map(str.isascii, short)) and not lexicon.knows(word)
