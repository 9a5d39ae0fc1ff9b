"""One person's record, as text and as a chart."""

from collections import defaultdict
from collections.abc import Sequence

from chatbot.language.catalogue import Catalogue, Selector
from chatbot.messages.outgoing import Chart
from chatbot.messages.text import Text, lines
from chatbot.usecases.standings.stats import GAMES_COUNTED, Stats
from chatbot.wording.standings import mean
from engine.seats import Player, Role
from scoring.leagues import MATCH
from scoring.ledgers import league_of
from scoring.periods import day_of
from scoring.results import Kind, Participant, Result

FORM = 5  # The chart's line is the mean of so many scores.
CHARTED = 40
KINDS = ("teams", "coop", *Kind, "earlier", MATCH, "other")
DUETS = ("duet", "duet-with-bot")


def record_of(say: Catalogue, player: Player, own: Stats) -> list[Text]:
    """Return a paragraph for each role, and one for the stars and the streak."""
    played: dict[tuple[Role | None, str], list[tuple[Result, Participant]]] = defaultdict(list)
    for result in own.results:
        kind = result.solo.kind if result.solo else "teams" if result.score is None else "coop"
        is_duet = league_of(result).turns is not None
        kind = DUETS[bool(result.solo)] if is_duet else MATCH if result.is_match_alone else kind
        kind = "earlier" if result.day and not result.is_ranked else kind
        for who in result.participants:
            if who.player == player:
                row = kind if _is_decided(result, who) else "other"
                played[None if is_duet else who.role, row].append((result, who))
    roles = [
        lines(say("stats-role", role=role), *rows)
        for role in (*Role, None)
        if (rows := [_row(say, kind, played[role, kind]) for kind in (*KINDS, *DUETS) if played[role, kind]])
    ]
    streak = say("row-streak", longest=own.longest_streak, run=own.streak)
    totals = lines(
        say("stats-stars", stars=own.stars) if own.stars else (),
        say("stats-streak", figures=streak) if own.longest_streak else (),
        say("stats-latest", count=GAMES_COUNTED) if len(own.results) == GAMES_COUNTED else (),
    )
    return [*roles, totals] if totals else roles


def _is_decided(result: Result, who: Participant) -> bool:
    """Whether a game was won or lost for this player. The operative whom rivals share is on neither side."""
    return result.counts_for(who) and (result.score is not None or bool(who.team and result.outcome.loser))


def _row(say: Catalogue, kind: str, games: list[tuple[Result, Participant]]) -> Text:
    wins = sum(not result.is_lost_by(who) and who.shares_win for result, who in games)
    scores = [result.points for result, _ in games]
    if kind == "other":
        figures = say("stats-played", games=len(games))
    elif kind in ("teams", MATCH, Kind.MISSION):
        figures = say("stats-won", wins=wins, games=len(games))
    else:
        average = mean(sum(scores), len(scores))
        figures = say("row-scores", mean=average, best=max(scores), wins=wins, games=len(games))
    return say("stats-row", kind=Selector(kind), figures=figures)


def chart_of(say: Catalogue, results: Sequence[Result]) -> Chart | None:
    """Return a chart of the latest scores.

    Missions are left out: their own rules make scores incomparable.
    """
    scored = [each for each in results if each.score is not None and not each.mission and _counts(each)]
    if not (scored := scored[-CHARTED:]):
        return None
    return Chart(
        headline=say.label("chart-title", count=len(scored)),
        scores=tuple(result.points for result in scored),
        start=str(day_of(scored[0].ended_at)),
        end=str(day_of(scored[-1].ended_at)),
        legend=say.label("chart-form", count=min(len(scored), FORM)),
    )


def _counts(result: Result) -> bool:
    return all(map(result.counts_for, result.people))
