"""Reading a clue, however it is spelt."""

import re

from chatbot.messages.refusal import Refusal
from engine.clue import Clue
from engine.spelling import fold, tidy

LONGEST_CLUE = 40
_NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve"
_NUMBERS = {word: value for value, word in enumerate(_NUMBER_WORDS.split())}
_UNLIMITED = {"∞", "♾", "unlimited", "infinity", "infinite", "onbeperkt", "uendeligt"}
_QUOTES = "\"'“”„‟‘’‚«»‹›`"
_AROUND = f" {_QUOTES}:;,.!?=-–—()[]"
# The number is the last word. Before it comes a space or a mark, unless it is ∞.
_PARTS = re.compile(rf"(.*?)(?:[\s:;,=(\[{_QUOTES}]+(-?\w+)|(∞|♾))[\s.!)\]{_QUOTES}]*")
_LETTERS = re.compile(r"[^\W_]+(?:[ '’&.\-–]{1,3}[^\W_]+)*")


def read_clue(text: str) -> Clue:
    text = tidy(text).replace("\ufe0f", "")
    if not text:
        raise Refusal("clue-missing")
    parts = _PARTS.fullmatch(text)
    if parts is None:
        raise Refusal("clue-needs-number")
    word, number = parts[1].strip(_AROUND), _read_number(parts[2] or parts[3])
    if len(word) > LONGEST_CLUE:
        raise Refusal("clue-too-long", most=LONGEST_CLUE)
    if not _LETTERS.fullmatch(word):
        raise Refusal("clue-not-a-word")
    return Clue(word=word.upper(), number=number)


def could_be_small_talk(text: str) -> bool:
    """As in "nice one". A clue cannot be taken back, so that needs a digit, a mark or `/clue`."""
    *before, last = tidy(text).split() or [""]
    return bool(before) and before[-1].isalpha() and _NUMBERS.get(fold(last)) == 1


def _read_number(text: str) -> int | None:
    if text.lower() in _UNLIMITED:
        return None
    if text.removeprefix("-").isdecimal():
        return int(text)
    if fold(text) not in _NUMBERS:
        raise Refusal("clue-needs-number")
    return _NUMBERS[fold(text)]
