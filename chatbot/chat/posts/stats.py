"""The `/stats` message: one person's results by role, with a chart."""

from collections import defaultdict
from collections.abc import Sequence

from chatbot.chat.pictures.chart import FORM
from chatbot.language.catalogue import Catalogue, Selector
from chatbot.messages.outgoing import Chart, Post
from chatbot.messages.text import Text, lines, paragraphs
from chatbot.wording.standings import mean
from engine.seats import Player, Role
from scoring.ledgers import league_of
from scoring.periods import day_of
from scoring.results import Kind, Participant, Result

CHARTED = 40
KINDS = ("teams", "coop", *Kind, "other")
DUETS = ("duet", "duet-with-bot")


def stats(say: Catalogue, player: Player, name: Text, results: Sequence[Result], totals: Text) -> Post:
    played: dict[tuple[Role | None, str], list[tuple[Result, Participant]]] = defaultdict(list)
    for result in results:
        kind = result.solo.kind if result.solo else "teams" if result.score is None else "coop"
        is_duet = league_of(result).turns is not None
        kind = DUETS[bool(result.solo)] if is_duet else kind
        for who in result.participants:
            if who.player == player:
                row = kind if _is_decided(result, who) else "other"
                played[None if is_duet else who.role, row].append((result, who))
    roles = [
        lines(say("stats-role", role=role), *rows)
        for role in (*Role, None)
        if (rows := [_row(say, kind, played[role, kind]) for kind in (*KINDS, *DUETS) if played[role, kind]])
    ]
    text = paragraphs(say("stats-title", name=name), *roles, totals)
    return Post(text=text, picture=_chart(say, results))


def _is_decided(result: Result, who: Participant) -> bool:
    """Whether a game was won or lost for this player. The operative whom rivals share is on neither side."""
    return result.counts_for(who) and (result.score is not None or bool(who.team and result.outcome.loser))


def _row(say: Catalogue, kind: str, games: list[tuple[Result, Participant]]) -> Text:
    wins = sum(not result.is_lost_by(who) and who.shares_win for result, who in games)
    scores = [result.points for result, _ in games]
    if kind == "other":
        figures = say("stats-played", games=len(games))
    elif kind in ("teams", Kind.MISSION):
        figures = say("stats-won", wins=wins, games=len(games))
    else:
        average = mean(sum(scores), len(scores))
        figures = say("row-scores", mean=average, best=max(scores), wins=wins, games=len(games))
    return say("stats-row", kind=Selector(kind), figures=figures)


def _chart(say: Catalogue, results: Sequence[Result]) -> Chart | None:
    """Return a chart of the latest scores.

    Missions are left out: their own rules make scores incomparable.
    """
    scored = [each for each in results if each.score is not None and not each.mission]
    if not (scored := scored[-CHARTED:]):
        return None
    return Chart(
        headline=say.label("chart-title", count=len(scored)),
        scores=tuple(result.points for result in scored),
        start=str(day_of(scored[0].ended_at)),
        end=str(day_of(scored[-1].ended_at)),
        legend=say.label("chart-form", count=min(len(scored), FORM)),
    )
