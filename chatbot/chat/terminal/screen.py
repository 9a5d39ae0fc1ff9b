"""How messages look in a terminal."""

import os
import signal
import sys
from collections.abc import Mapping
from io import TextIOWrapper

from rich.console import Console, Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text as RichText

from chatbot.messages.outgoing import Chart, Drawing, Message, Picture, Route
from chatbot.messages.text import Text
from engine.board import SIDE, Identity
from engine.campaign import MOST_STARS
from engine.views import Card

_LOOKS = {
    Identity.RED: ("◆", "bold bright_white on red3"),
    Identity.BLUE: ("●", "bold bright_white on dodger_blue3"),
    Identity.BYSTANDER: ("▬", "black on light_yellow3"),
    Identity.ASSASSIN: ("✖", "bold bright_white on grey3"),
}
_DUET_LOOKS = _LOOKS | dict.fromkeys((Identity.RED, Identity.BLUE), ("★", "bold bright_white on green4"))
WIDEST = 88


class _Console(Console):
    def on_broken_pipe(self) -> None:
        """Stop the program as if asked to, since nobody is reading its output any more."""
        self.quiet = True
        os.dup2(os.open(os.devnull, os.O_WRONLY), self.file.fileno())
        signal.raise_signal(signal.SIGTERM)


class Screen:
    def __init__(self) -> None:
        if isinstance(sys.stdout, TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")  # Not every terminal can show every letter.
        self._console = _Console(highlight=False)

    def message(self, place: str, message: Message, *, private: bool) -> None:
        parts: list[RenderableType] = [_drawn(message.picture), ""] if message.picture else []
        parts.append(_rich(message.text))
        colour, width = "magenta" if private else "green", min(self._console.width, WIDEST)
        box = Panel(
            Group(*parts), title=RichText(place), title_align="left", border_style=colour, width=width
        )
        self._console.print(box)

    def note(self, text: Text) -> None:
        self._console.print(_rich(text), style="dim")


def _rich(text: Text) -> RichText:
    styles = ("bold yellow" if span.mention else "bold" if span.bold else "" for span in text)
    return RichText.assemble(*((span.text, style) for span, style in zip(text, styles, strict=True)))


def _drawn(drawing: Drawing) -> RenderableType:
    match drawing:
        case Picture():
            return Group(_grid(drawing), *(RichText(str(row)) for row in drawing.story))
        case Route():
            return _map(drawing)
        case Chart():
            bars = "".join("_▁▂▃▄▅▆▇█"[min(score, 8)] for score in drawing.scores)
            before, after = f"{drawing.headline}\n{drawing.start} ", f" {drawing.end}"
            return RichText.assemble(before, (bars, "cyan"), after)


def _map(route: Route) -> RichText:
    drawn = RichText()
    for leg in route.legs:
        drawn.append(f"{leg.title}  {leg.lock}\n", "dim" if leg.lock else "bold")
        for stop in () if leg.lock else leg.stops:
            stars = ("★" * stop.stars).ljust(MOST_STARS, "☆")
            drawn.append(f" {'▶' if stop.is_next else ' '}{stop.number:>2} {stars}", "yellow")
        drawn.append("" if leg.lock else "\n")
    drawn.rstrip()
    return drawn


def _grid(picture: Picture) -> Table:
    cell, looks = _cell_at_end if picture.found else _cell, _DUET_LOOKS if picture.turns else _LOOKS
    grid = Table.grid(padding=(0, 1), expand=True)
    for _ in range(SIDE):
        grid.add_column(ratio=1, overflow="fold")
    for start in range(0, len(picture.cards), SIDE):
        grid.add_row(*(cell(card, looks) for card in picture.cards[start : start + SIDE]))
    return grid


def _cell(card: Card, looks: Mapping[Identity, tuple[str, str]]) -> RichText:
    missed = "" if card.covered else "".join(f" {_LOOKS[side.agent][0]}▬" for side in card.missed_by)
    if card.identity is None:
        return RichText(card.word + missed, "bold", justify="center")
    symbol, style = looks[card.identity]
    # Lower case tells a covered word from the rest where there is no colour.
    word, style = (card.word.lower(), f"{style} not bold strike") if card.covered else (card.word, style)
    return RichText(f"{symbol} {word}{missed}", style, justify="center")


def _cell_at_end(card: Card, looks: Mapping[Identity, tuple[str, str]]) -> RichText:
    """Return a card of a finished game. What was found is lit, and the rest is dim and in lower case."""
    if card.identity is None:
        sides = "".join(looks[identity][0] for identity in card.sides or ())
        return RichText(f"{sides} {card.word.lower()}".strip(), "dim", justify="center")
    symbol, style = looks[card.identity]
    if not card.covered:
        return RichText(f"{symbol} {card.word.lower()}", "dim", justify="center")
    if card.identity is Identity.ASSASSIN:
        return RichText(f"{symbol} {card.word} {symbol}", f"{style} reverse", justify="center")
    return RichText(f"{symbol} {card.word}", style, justify="center")
