"""The limits of a word list."""

from chatbot.messages.refusal import Refusal

MOST_WORDS = 20_000
LONGEST_WORD = 24
MOST_BYTES = 256 * 1024
MOST_UNPACKED = 2 * 1024 * 1024  # Of a workbook. Reading more would take over a second.


def require_small(size: int) -> None:
    if size > MOST_BYTES:
        raise Refusal("words-too-large", most=MOST_BYTES // 1024)
