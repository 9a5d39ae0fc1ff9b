"""The limits of a word list. Together they keep the reading of any file under a second."""

from chatbot.messages.refusal import Refusal

MOST_WORDS = 20_000
LONGEST_WORD = 24
MOST_BYTES = 256 * 1024
MOST_CELLS = 60_000  # Filled ones in any column, or lines.


def require_small(size: int) -> None:
    if size > MOST_BYTES:
        raise Refusal("words-too-large", most=MOST_BYTES // 1024)


def require_few(cells: int) -> None:
    if cells > MOST_CELLS:
        raise Refusal("words-too-many", most=MOST_WORDS)
