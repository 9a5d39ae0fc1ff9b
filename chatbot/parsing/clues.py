"""Parses a typed clue into its word and its number."""

import re
from collections.abc import Sequence
from unicodedata import category

from chatbot.messages.refusal import Refusal
from chatbot.parsing.limits import is_too_long
from engine.clue import Clue
from engine.packs import BUILT_IN, Pack
from engine.spelling import capitals, fold, is_symbol, letters, tidy

LONGEST_CLUE = 40
_ENGLISH = BUILT_IN["en"]
# Unlike number words, these are no ordinary words in another language, so they count in every chat.
_UNLIMITED = {"∞", "♾"}.union(*(BUILT_IN[code].unlimited for code in BUILT_IN.with_partner))
_QUOTES = "\"'“”„‟‘’‚«»‹›`「」『』"
_AROUND = f" {_QUOTES}:;,،、。.!?=-–—()[]"
# The number is the last word. Before it comes a space or a mark, unless it is ∞.
_WORD_AND_NUMBER = re.compile(rf"(.*?)(?:[\s:;,،、=(\[{_QUOTES}]+(-?\w+)|(∞|♾))[\ufe0f\s.。!)\]{_QUOTES}]*")
_IN_A_NUMBER = re.compile(r"(?<=[а-яА-Я])['’](?=[а-яА-Я]+\W*\Z)")  # The apostrophe of Ukrainian п'ять.
_LETTERS = re.compile(r"x+(?:[ '’&./!+\-–·・׳״]{1,3}x+)*׳?")  # With x for any letter.
# Emoji, and scripts without spaces, need none before the number.
_WIDE_AND_DIGIT = re.compile(r"(?<=[\u2e80-\ud7a3\u0e00-\u0eff\ufe0f\U0001f000-\U0001faff])(?=\d。?\Z)")


def read_clue(text: str, packs: Sequence[Pack] = (), *, dotless: bool = False) -> Clue:
    """Parse a clue, whose number may be a word in English or in one of these packs.

    Other languages do not count, or "forest fire" would be Danish for "forest 4".
    """
    # The pattern below takes quadratic time. Check again after `tidy`, which can lengthen a text.
    if is_too_long(text) or is_too_long(text := tidy(text)):
        raise Refusal("clue-too-long", most=LONGEST_CLUE)
    if not text:
        raise Refusal("clue-missing")
    match = _WORD_AND_NUMBER.fullmatch(_WIDE_AND_DIGIT.sub(" ", _IN_A_NUMBER.sub("ʼ", text)))
    if match is None:
        raise Refusal("clue-needs-number")
    word, number = match[1].strip(_AROUND), _read_number(match[2] or match[3], packs)
    if len(word) > LONGEST_CLUE:
        raise Refusal("clue-too-long", most=LONGEST_CLUE)
    shape = "".join("x" if _is_letter(each) else each for each in word)
    if not (_LETTERS.fullmatch(shape) and letters(word)):
        raise Refusal("clue-not-a-word")
    return Clue(word=capitals(word, dotless=dotless), number=number)


def could_be_small_talk(text: str) -> bool:
    """Whether the text ends like "nice one".

    A clue cannot be taken back, so such a text needs a digit, a mark or `/clue` to count as one.
    """
    *before, last = tidy(text).split() or [""]
    return bool(before) and before[-1].isalpha() and fold(last) == "one"


def _is_letter(character: str) -> bool:
    """Whether a character is part of a word in some script, or of an emoji."""
    return category(character)[0] in "LMN" or category(character) == "Cf" or is_symbol(character)


def _read_number(text: str, packs: Sequence[Pack]) -> int | None:
    if text.lower() in _UNLIMITED or any(fold(text) in map(fold, pack.unlimited) for pack in packs):
        return None
    if text.removeprefix("-").isdecimal():
        return int(text)
    for pack in (_ENGLISH, *packs):
        if fold(text) in pack.numbers:
            return pack.numbers[fold(text)]
    raise Refusal("clue-needs-number")
