"""The engine's errors: why a move is refused, or a language pack cannot be used."""

from enum import StrEnum

from engine.board import Team
from engine.seats import Role


class Reason(StrEnum):
    GAME_OVER = "game-over"
    NOT_SEATED = "not-seated"
    NOT_YOUR_TURN = "not-your-turn"
    OTHER_SIDES_MOVE = "other-sides-move"
    YOURS_TO_GUESS = "yours-to-guess"
    YOURS_TO_GIVE = "yours-to-give"
    ALREADY_MISSED = "already-missed"
    SUDDEN_DEATH = "sudden-death"
    SIDE_EMPTY = "side-empty"
    NOT_A_SPYMASTER = "not-a-spymaster"
    SEEN_THE_KEY = "seen-the-key"
    NO_CLUE_YET = "no-clue-yet"
    CLUE_ALREADY_GIVEN = "clue-already-given"
    NO_CLUE_OF_YOURS = "no-clue-of-yours"
    CLUE_IN_USE = "clue-in-use"
    CLUE_WAS_READ = "clue-was-read"
    TAKEN_BACK_ALREADY = "taken-back-already"
    NUMBER_OUT_OF_RANGE = "number-out-of-range"
    NUMBER_TOO_LOW = "number-too-low"
    OPEN_WITH_ZERO = "open-with-zero"
    OPEN_UNLIMITED = "open-unlimited"
    FORBIDDEN_CLUE = "forbidden-clue"
    MULTIWORD_CLUE = "multiword-clue"
    NOT_ON_THE_BOARD = "not-on-the-board"
    ALREADY_COVERED = "already-covered"
    GUESS_FIRST = "guess-first"
    COVER_FIRST = "cover-first"
    FREE_COVER_DUE = "free-cover-due"
    NO_COVER_DUE = "no-cover-due"
    CANNOT_COVER = "cannot-cover"
    NO_TEAM_TO_RESIGN = "no-team-to-resign"
    JUST_ARRIVED = "just-arrived"
    ALREADY_SEATED = "already-seated"
    SEAT_TAKEN = "seat-taken"
    SITS_OUT = "sits-out"
    SEAT_EMPTY = "seat-empty"
    TABLE_FULL = "table-full"
    TWO_SPYMASTERS = "two-spymasters"
    CANNOT_CHANGE_TEAM = "cannot-change-team"
    LAST_OPERATIVE = "last-operative"
    NOBODY_TO_ASK = "nobody-to-ask"
    OPPONENTS_ONLY = "opponents-only"
    NOTHING_TO_CHALLENGE = "nothing-to-challenge"
    CLUE_STANDS = "clue-stands"
    NOTHING_TO_ANSWER = "nothing-to-answer"
    CLUE_IS_CHALLENGED = "clue-is-challenged"
    NO_CLOCK_IN_COOP = "no-clock-in-coop"
    TEAMMATES_ONLY = "teammates-only"
    YOUR_OWN_MOVE = "your-own-move"
    NEEDS_A_HUMAN = "needs-a-human"
    AI_SEATED = "ai-seated"
    NOT_OVERDUE = "not-overdue"


class Illegal(Exception):
    """A move that the rules refuse. Its details are public: they never depend on the key."""

    def __init__(
        self, reason: Reason, *, word: str | None = None, team: Team | None = None, role: Role | None = None
    ) -> None:
        super().__init__(reason)
        self.reason, self.word, self.team, self.role = reason, word, team, role


# Defined here because importing `engine.packs` reads the packs, and can itself raise this error.
class PackError(Exception):
    """A pack cannot be used. The message names the file or folder, and the cause."""
