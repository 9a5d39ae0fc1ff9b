"""Checks what strangers see of each other: names, clues and talk."""

import re
from collections.abc import Iterable
from unicodedata import category

from engine.blocklist import Blocklist
from engine.lookalikes import as_latin
from engine.spelling import is_symbol

_SAME_SHAPE = str.maketrans("01345i", "oleasl")  # I passes for l, and case does not count, so i is l too.
_MARKS_ON_LATIN = re.compile(r"(?:^|(?<=[a-z0-9]))\W+")
_SIGN_FOR_A_LETTER = re.compile(r"[$@](?=\w)|(?<=\w)[$@]")
_OTHER_EMOJI = "‼⁉↔⤴⤵◻◼◽◾〰〽"  # Unicode counts them as punctuation or mathematics.


class Decency:
    """What nobody may say to a stranger, and the names that no player may take."""

    def __init__(self, obscene: Iterable[str], reserved: Iterable[str]) -> None:
        self._obscene, self._reserved = Blocklist(obscene), Blocklist(reserved)

    def is_obscene(self, text: str) -> bool:
        """Whether a name, a clue or a line of talk holds an obscenity, a slur or plain abuse."""
        return self._obscene.is_in(text)

    def poses_as_host(self, name: str) -> bool:
        """Whether a name passes for the host, the bot, or a player who has no name."""
        return self._reserved.is_in(name) or self._reserved.is_in(name.replace("l", "i"))  # Admln


def skeleton(name: str) -> str:
    """Return what lookalike names have in common. Emoji count only in a name with no letter or digit."""
    name = _SIGN_FOR_A_LETTER.sub(lambda sign: "s" if sign[0] == "$" else "a", name)
    plain = _letters(as_latin(name))
    if not plain.isascii():
        # It cannot pass for a Latin name, so it need only equal itself in another case: Ν is ν, not N.
        plain = _letters(as_latin(name.casefold()))
    if not plain:
        return "".join(c for c in name if c in _OTHER_EMOJI or (is_symbol(c) and as_latin(c).strip()))
    return plain.translate(_SAME_SHAPE).replace("rn", "m").replace("vv", "w")


def _letters(text: str) -> str:
    """Return the small letters and the digits, with the marks that other scripts need."""
    return _MARKS_ON_LATIN.sub("", "".join(c for c in text.casefold() if category(c)[0] in "LMN"))
