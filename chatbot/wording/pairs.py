"""The text of a pair's record: how two people have done in their games together."""

from collections.abc import Mapping, Sequence

from chatbot.language.catalogue import Catalogue, Selector
from chatbot.messages.text import Text, join, lines
from chatbot.store.tables import GameTable
from chatbot.usecases.context import Context
from chatbot.usecases.moves.endings import result_at
from chatbot.usecases.standings import pairs
from chatbot.usecases.standings.pairs import Pair
from chatbot.wording.names import names_of
from chatbot.wording.standings import league_details, scores, team
from chatbot.wording.story import listed
from scoring.leagues import League
from scoring.pairs import RECENT, PairRecord
from scoring.results import Result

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
    latest = " ".join(map(_score, record.results[-2 * RECENT :]))
    way = None if trend is None else "up" if trend >= STEADY else "down" if trend <= -STEADY else "steady"
    form = say("pair-trend", scores=latest, way=Selector(way)) if way else ()
    return join("\n", (say("pair-title", names=names, **league_details(say, league)), figures, streak, form))


async def pair_text(context: Context, say: Catalogue, pair: Pair) -> Text:
    names = team(say, await names_of(context, say, pair.players), "+".join(pair.players))
    return pair_record(say, names, pair.records)


async def understanding(context: Context, say: Catalogue, pair: Pair) -> Text:
    """Return how often each of a pair finds the words that the other means, and the best clue of each."""
    names, rows = await names_of(context, say, pair.players), []
    for giving, guesser in zip(pair.giving, reversed(pair.players), strict=True):
        who = {"giver": names.one(giving.player), "guesser": names.one(guesser)}
        if giving.meant:
            share = round(100 * giving.found / giving.meant)
            rows.append(say("pair-found", found=giving.found, meant=giving.meant, share=share, **who))
        if best := giving.best:
            clue = say(
                "clue", word=best.word, number=say("unlimited") if best.number is None else best.number
            )
            rows.append(say("pair-best", clue=clue, words=listed(giving.best_found), **who))
    return lines(*rows, () if any(giving.meant for giving in pair.giving) else say("pair-how"))


def latest_results(pair: Pair) -> Sequence[Result]:
    """Return a pair's results in the league that they played last. Other leagues' scores do not compare."""
    return list(pair.records.values())[-1].results


def _score(result: Result) -> str:
    """Return a score. A lost Duet has the agents found beside it."""
    return f"0 (★{result.agents_found})" if result.score == 0 and result.agents_found else str(result.score)


async def pair_after(context: Context, say: Catalogue, table: GameTable) -> Text:
    """Return one line on the record of the two who finished this game, and any new best. Others get none."""
    pair = await pairs.after(context, result_at(table), table.group)
    if pair is None:
        return ()
    [record] = pair.records.values()
    figures = scores(say, record.tally)
    return lines(new_best(say, record), say("pair-together", figures=figures, run=record.streak))
