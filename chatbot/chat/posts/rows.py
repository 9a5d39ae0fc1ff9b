"""Laying buttons out in rows that fit a phone."""

from collections.abc import Iterable

from chatbot.messages.buttons import Button, Keyboard

ROOM = {2: 18, 3: 12, 4: 7}  # The letters that a button shows on a narrow phone, by the number in its row.


def in_rows(buttons: Iterable[Button], most: int = 2) -> Keyboard:
    """Return the buttons in order, with up to `most` in a row where no label would be cut off."""
    rows: list[tuple[Button, ...]] = []
    for button in buttons:
        row = (*rows[-1], button) if rows else ()
        if 0 < len(row) <= most and all(len(each.label) <= ROOM[len(row)] for each in row):
            rows[-1] = row
        else:
            rows.append((button,))
    return tuple(rows)
