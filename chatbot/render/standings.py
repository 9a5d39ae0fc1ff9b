"""Leaderboards, as text."""

from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Decimal

from chatbot.messages.text import Text, join, lines
from chatbot.render.catalogue import Catalogue
from chatbot.render.names import Names
from engine.variant import Coverer
from scoring.coop import GAMES_TO_RANK, Standing
from scoring.periods import Period


def coop_table(
    say: Catalogue, names: Names, rows: Sequence[Standing], cover: Coverer, period: Period, *, with_ai: bool
) -> Text:
    ranked = [_row(say, names, row) for row in rows if row.rank]
    provisional = [_row(say, names, row) for row in rows if not row.rank]
    note = say("standings-provisional", games=GAMES_TO_RANK) if provisional else ()
    title = join(
        " ", [say("standings-coop", period=period, cover=cover), say("standings-with-bot") if with_ai else ()]
    )
    return lines(title, *ranked, note, *provisional)


def _row(say: Catalogue, names: Names, row: Standing) -> Text:
    mean = (Decimal(row.mean.numerator) / row.mean.denominator).quantize(Decimal("0.1"), ROUND_HALF_UP)
    team = names.all(sorted(row.players, key=lambda player: names.one(player)[0].text))
    return say(
        "standings-row",
        rank=row.rank,
        team=team,
        mean=mean,
        best=max(row.scores),
        wins=row.wins,
        games=len(row.scores),
    )
