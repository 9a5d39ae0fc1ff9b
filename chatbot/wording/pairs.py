"""The text of a pair's record: how two people have done in their games together."""

from collections.abc import Mapping

from chatbot.language.catalogue import Catalogue, Selector
from chatbot.messages.text import Text, join, lines
from chatbot.store.tables import GameTable
from chatbot.usecases.context import Context
from chatbot.usecases.moves.endings import result_at
from chatbot.usecases.standings import pairs
from chatbot.usecases.standings.pairs import Pair
from chatbot.wording.names import names_of
from chatbot.wording.standings import league_details, scores, team
from scoring.leagues import League
from scoring.pairs import RECENT, PairRecord

STEADY = 0.25  # A smaller change in the mean is no trend.


def pair_record(say: Catalogue, names: Text, records: Mapping[League, PairRecord]) -> Text:
    """Return three lines for each league: the record, the streak and the latest scores."""
    return lines(*(_record(say, names, league, record) for league, record in records.items()))


def new_best(say: Catalogue, record: PairRecord) -> Text:
    *earlier, score = record.scores
    return say("change-best", score=score, was=max(earlier)) if earlier and score > max(earlier) else ()


def _record(say: Catalogue, names: Text, league: League, record: PairRecord) -> Text:
    tally, trend = record.tally, record.trend
    figures = scores(say, tally)
    streak = say("pair-streak", run=record.streak, longest=record.longest_streak) if tally.wins else ()
    latest = " ".join(map(str, record.scores[-2 * RECENT :]))
    way = None if trend is None else "up" if trend >= STEADY else "down" if trend <= -STEADY else "steady"
    form = say("pair-trend", scores=latest, way=Selector(way)) if way else ()
    return join("\n", (say("pair-title", names=names, **league_details(say, league)), figures, streak, form))


async def pair_text(context: Context, say: Catalogue, pair: Pair) -> Text:
    names = team(say, await names_of(context, say, pair.players), "+".join(pair.players))
    return pair_record(say, names, pair.records)


async def pair_after(context: Context, say: Catalogue, table: GameTable) -> Text:
    """Return the record of the two people who finished this game, or nothing if it was not two."""
    pair = await pairs.after(context, result_at(table), table.group)
    if pair is None:
        return ()
    bests = (new_best(say, record) for record in pair.records.values())
    return lines(*bests, await pair_text(context, say, pair))
