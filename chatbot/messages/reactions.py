"""The one-tap reactions of table talk. None of them says yes or no to a word, since key holders use them."""

from enum import StrEnum, auto


class Reaction(StrEnum):
    HELLO = auto()
    CLAP = auto()
    PHEW = auto()
    LOVE = auto()
    LATER = auto()


EMOJI = dict(zip(Reaction, "👋👏😅💛⏳", strict=True))
