"""Why a use case refuses. The rules of the game refuse with `Illegal` instead.

A refusal undoes all that the use case did. Each front end words it for its own reader.
"""

from dataclasses import dataclass, field
from enum import StrEnum

from chatbot.store.tables import Table
from engine.campaign import Chapter
from scoring.leagues import Family


class Why(StrEnum):
    ANONYMOUS = "anonymous"
    GROUP_ONLY = "group-only"
    STARTER_ONLY = "starter-only"
    STARTER_OR_ADMIN = "starter-or-admin"
    NOT_IN_SOLO = "not-in-solo"
    NOT_IN_THE_LOBBY = "join-to-begin"
    NOT_BEGUN = "not-begun"
    GAME_IS_RUNNING = "game-is-running"
    GAME_UNREADABLE = "game-unreadable"
    RECORD_UNREADABLE = "record-unreadable"
    WORDS_UNREADABLE = "words-unreadable"
    SHUT_OUT = "shut-out"
    NOT_AN_ONLOOKER = "no-onlooker"
    PLAYED_BEFORE = "played-before"
    NOT_THEIR_REMATCH = "rematch-without-you"
    CODE_KICKED = "code-kicked"
    CODE_USED = "code-used"
    CODE_THEIR_OWN = "code-yours"
    CODE_WITHDRAWN = "code-withdrawn"
    CODE_LAPSED = "code-lapsed"
    CODE_TOO_SOON = "code-slow-down"
    TOO_MANY_INVITATIONS = "invitations-too-many"
    ASKED_TOO_OFTEN = "invite-too-often"
    ASKED_ALREADY = "invite-again"
    NO_EARLIER_PARTNER = "invite-nobody"
    NOTHING_TO_DECLINE = "nothing-to-decline"
    NOTHING_TO_SNOOZE = "nothing-to-snooze"
    TIMER_IS_RUNNING = "timer-is-running"
    AI_STAYS = "bot-stays"
    AI_NOT_FOR_TWO = "addbot-not-for-two"
    AI_NEEDS_A_ROLE = "addbot-which"
    AI_LACKS_THE_DECK = "bot-lacks-language"
    NO_HINTS_HERE = "hint-not-here"
    DEBRIEF_TOO_SOON = "debrief-too-soon"
    SOLO_IN_THE_WAY = "solo-in-the-way"
    DAILY_PLAYED = "daily-once"
    DAILY_TAKES_ONE_WORD = "daily-one-word"
    DAILY_AHEAD = "daily-ahead"
    DAILY_LONG_AGO = "daily-long-ago"
    NO_SUCH_MISSION = "no-such-mission"
    MISSION_LOCKED = "mission-locked"
    COVERER_IS_FIXED = "setting-cover-fixed"
    THEME_NOT_IN_DECK = "theme-not-in-deck"
    ONE_LIST_AT_A_TIME = "words-one-at-a-time"
    TOO_MANY_LISTS = "words-busy"
    OFFER_GONE = "words-offer-gone"
    NO_GAMES_YET = "stats-none"
    EXPORTED_TOO_OFTEN = "mydata-too-often"
    NAME_MISSING = "name-missing"
    AT_ONE_TABLE = "merge-at-one-table"
    TOO_LONG = "too-long"
    NAME_IS_A_NUMBER = "public-no-number"
    NAME_IS_OBSCENE = "name-obscene"
    NAME_POSES = "name-poses"
    NAME_IS_TAKEN = "name-taken"
    NOT_FOR_STRANGERS = "not-for-strangers"
    STRANGERS_REACT = "talk-strangers"
    NO_STRANGER_HERE = "talk-no-stranger"
    TOO_MANY_STRANGERS = "find-too-many"
    NOT_A_PARTNER = "not-a-partner"
    TOO_MANY_BLOCKED = "block-too-many"
    NOT_BLOCKED = "not-blocked"
    DECLINED_TODAY = "invite-declined-today"
    REPORTS_TOO_OFTEN = "report-too-often"
    BANNED = "banned"
    ONLY_FOR_GROUPS = "table-of-groups"
    ONLY_FOR_THE_DAILY = "table-not-daily"
    NO_SUCH_PAGE = "no-such-page"
    NO_SUCH_REPLAY = "no-such-replay"
    PLAYERS_SHARE = "replay-players-share"
    NOTHING_TO_EXPLAIN = "meant-nothing"
    NOT_THEIR_AGENT = "meant-not-an-agent"
    NO_PAIR = "pair-none"
    NO_TALK_HERE = "talk-not-here"
    NO_TALK_YET = "talk-not-yet"
    TALK_IS_OVER = "talk-is-over"
    KEY_HOLDERS_REACT = "talk-key-holder"
    TALKS_TOO_FAST = "talk-too-fast"
    NOTHING_TO_SAY = "talk-empty"
    NOBODY_TO_NUDGE = "nudge-nobody"
    NUDGED_ALREADY = "nudge-again"
    NUDGE_WOULD_WAKE = "nudge-asleep"
    NUDGE_CANNOT_REACH = "nudge-unreachable"


@dataclass
class Refused(Exception):
    """A refusal, with those of the facts below that explain it."""

    why: Why
    table: Table | None = field(default=None, repr=False)
    player: str | None = None
    pack: str | None = None
    limit: int | None = None  # The most that is allowed, or the last that exists.
    seconds: float | None = None  # Those that are left.
    family: Family | None = None
    chapter: Chapter | None = None
    stars: int | None = None  # Those that the player has.
