"""Reading a clue, however it is spelt."""

import re
from collections.abc import Sequence

from chatbot.messages.refusal import Refusal
from engine.clue import Clue
from engine.spelling import fold, tidy

LONGEST_CLUE = 40
_NUMBER_WORDS = {
    "en": "zero one two three four five six seven eight nine ten",
    "nl": "nul een twee drie vier vijf zes zeven acht negen tien",
    "da": "nul en/et to tre fire fem seks syv otte ni ti",
}
_NUMBERS = {
    language: {word: value for value, forms in enumerate(words.split()) for word in forms.split("/")}
    for language, words in _NUMBER_WORDS.items()
}
_UNLIMITED = {
    "∞",
    "♾",
    "unlimited",
    "infinity",
    "infinite",
    "onbeperkt",
    "oneindig",
    "uendeligt",
    "uendelig",
    "ubegrænset",
    "ubegraenset",
}
_QUOTES = "\"'“”„‟‘’‚«»‹›`"
_AROUND = f" {_QUOTES}:;,.!?=-–—()[]"
# The number is the last word. Before it comes a space or a mark, unless it is ∞.
_PARTS = re.compile(rf"(.*?)(?:[\s:;,=(\[{_QUOTES}]+(-?\w+)|(∞|♾))[\s.!)\]{_QUOTES}]*")
_LETTERS = re.compile(r"[^\W_]+(?:[ '’&.\-–]{1,3}[^\W_]+)*")


def read_clue(text: str, languages: Sequence[str] = ()) -> Clue:
    """Numbers are words in English and in these languages only, or "forest fire" would be Danish for 4."""
    text = tidy(text)
    if not text:
        raise Refusal("clue-missing")
    parts = _PARTS.fullmatch(text)
    if parts is None:
        raise Refusal("clue-needs-number")
    word, number = parts[1].strip(_AROUND), _read_number(parts[2] or parts[3], languages)
    if len(word) > LONGEST_CLUE:
        raise Refusal("clue-too-long", most=LONGEST_CLUE)
    if not _LETTERS.fullmatch(word):
        raise Refusal("clue-not-a-word")
    return Clue(word=word.upper(), number=number)


def could_be_small_talk(text: str) -> bool:
    """As in "nice one". A clue cannot be taken back, so that needs a digit, a mark or `/clue`."""
    *before, last = tidy(text).split() or [""]
    return bool(before) and before[-1].isalpha() and fold(last) == "one"


def _read_number(text: str, languages: Sequence[str]) -> int | None:
    if text.lower() in _UNLIMITED:
        return None
    if text.removeprefix("-").isdecimal():
        return int(text)
    for language in ("en", *languages):
        if fold(text) in _NUMBERS[language]:
            return _NUMBERS[language][fold(text)]
    raise Refusal("clue-needs-number")
