"""Parsing a line of text into a command."""

import re
from enum import StrEnum, auto
from typing import NamedTuple

from chatbot.parsing.limits import is_too_long
from engine.spelling import tidy

_COMMAND = re.compile(r"\s*/([A-Za-z_]+)(?![\w@/])(.*)", re.DOTALL)
_REPLAY = re.compile(r"\s*/(replay)/(.*)")  # As its address on the site ends.


class Verb(StrEnum):
    NEW = auto()
    JOIN = auto()
    INVITE = auto()
    DECLINE = auto()
    FIND = auto()
    TALK = auto()
    BLOCK = auto()
    UNBLOCK = auto()
    REPORT = auto()
    LEAVE = auto()
    KICK = auto()
    SHUFFLE = auto()
    TEAMS = auto()
    BEGIN = auto()
    REMATCH = auto()
    ADDBOT = auto()
    KEY = auto()
    CLUE = auto()
    UNDO = auto()
    MEAN = auto()
    MEANT = auto()
    GUESS = auto()
    MARK = auto()
    NOT = auto()
    PASS = auto()
    COVER = auto()
    ASK = auto()
    CHALLENGE = auto()
    CONCEDE = auto()
    INSIST = auto()
    ALLOW = auto()
    REFUSE = auto()
    TIMER = auto()
    SKIP = auto()
    TAKEOVER = auto()
    SNOOZE = auto()
    TIMEZONE = auto()
    QUIET = auto()
    AWAY = auto()
    BOARD = auto()
    APP = auto()
    HISTORY = auto()
    GAMES = auto()
    PAST = auto()
    REPLAY = auto()
    SAY = auto()
    NUDGE = auto()
    RESIGN = auto()
    STOP = auto()
    SETTINGS = auto()
    LANGUAGE = auto()
    WORDS = auto()
    SOLO = auto()
    CAMPAIGN = auto()
    DAILY = auto()
    HINT = auto()
    DEBRIEF = auto()
    LEADERBOARD = auto()
    STATS = auto()
    PAIR = auto()
    PUBLIC = auto()
    PRIVACY = auto()
    MYDATA = auto()
    FORGETME = auto()
    START = auto()
    HELP = auto()
    RULES = auto()


# Words after these could change what is meant, as in "/leave Bram", so they are refused and not ignored.
# Those after an answer in a dispute, or after /pass, are only a remark.
BARE = frozenset({
    Verb.LEAVE, Verb.BEGIN, Verb.SHUFFLE, Verb.REMATCH, Verb.KEY, Verb.TIMER, Verb.SKIP, Verb.TAKEOVER,
    Verb.BOARD, Verb.HISTORY, Verb.TEAMS, Verb.HINT, Verb.DEBRIEF, Verb.STATS, Verb.PRIVACY, Verb.UNDO,
    Verb.NUDGE,
})  # fmt: skip


class Command(NamedTuple):
    verb: Verb | None  # None is a command that this bot does not have.
    argument: str = ""

    @property
    def words(self) -> list[str]:
        return tidy(self.argument).lower().split()

    @classmethod
    def of(cls, verb: Verb, *words: str | int | None) -> "Command":
        """Return the command with these words after it. None is left out."""
        return cls(verb, " ".join(str(word) for word in words if word is not None))

    def __str__(self) -> str:
        """Return the command as someone would type it."""
        return f"/{self.verb} {self.argument}".rstrip()


def choice_in(text: str, *, bare: bool) -> int | None:
    """Return the number of a menu's choice: `/2`, or just `2` where that cannot be small talk."""
    found = None if is_too_long(text) else re.fullmatch(r"(/?)([0-9]{1,2})[.)]?", tidy(text))
    return int(found[2]) if found and (bare or found[1]) else None


def parse(text: str) -> Command | None:
    """Return the command in a text, or None if the text is not a command at all."""
    found = _COMMAND.fullmatch(text) or _REPLAY.fullmatch(text)
    if found is None:
        return None
    return Command(Verb.__members__.get(found[1].upper()), found[2].strip())


# What each chat service's command menu lists, the most used first.
GROUP_MENU = (
    Verb.NEW, Verb.JOIN, Verb.BEGIN, Verb.BOARD, Verb.HISTORY, Verb.PASS, Verb.KEY, Verb.LEAVE,
    Verb.TEAMS, Verb.KICK,
    Verb.ADDBOT, Verb.CHALLENGE, Verb.TIMER, Verb.SKIP, Verb.TAKEOVER, Verb.TIMEZONE, Verb.AWAY,
    Verb.REMATCH, Verb.RESIGN, Verb.STOP, Verb.UNDO, Verb.DEBRIEF, Verb.PAST, Verb.LEADERBOARD, Verb.STATS,
    Verb.SETTINGS, Verb.LANGUAGE, Verb.WORDS, Verb.RULES, Verb.HELP,
)  # fmt: skip
PRIVATE_MENU = (
    Verb.NEW, Verb.FIND, Verb.DAILY, Verb.CAMPAIGN, Verb.SOLO, Verb.GAMES, Verb.KEY, Verb.BOARD, Verb.HISTORY,
    Verb.HINT,
    Verb.SAY, Verb.NUDGE, Verb.UNDO, Verb.DEBRIEF, Verb.PAST, Verb.RESIGN, Verb.LEADERBOARD, Verb.STATS,
    Verb.PAIR, Verb.TIMEZONE, Verb.QUIET, Verb.AWAY, Verb.BLOCK, Verb.REPORT,
    Verb.SETTINGS, Verb.LANGUAGE, Verb.PRIVACY, Verb.RULES, Verb.HELP,
)  # fmt: skip
