"""Pairs' records. They are worked out from the results that two people share, so nothing more is stored."""

from typing import NamedTuple

from chatbot.store.records import Roster, StoredResult
from chatbot.usecases.context import Context
from scoring.leagues import Family, League
from scoring.ledgers import league_of
from scoring.pairs import PairRecord, pair_of, pair_records
from scoring.results import Result

GAMES_SEARCHED = 200  # Of a person's latest, for those whom they play with.
PAIRS_SHOWN = 4


class Pair(NamedTuple):
    players: list[str]
    records: dict[League, PairRecord]


async def after(context: Context, result: Result, group: str | None) -> Pair | None:
    """Return a pair's record in the league of a game that they have finished. None if no pair played it."""
    if (pair := pair_of(result)) is None:
        return None
    league = league_of(result)
    # It may be stored already.
    earlier = [each for each in await _shared(context, pair, group) if each != result]
    return Pair(sorted(pair), {league: pair_records([*earlier, result], pair)[league]})


async def of(context: Context, player: str, family: Family, group: str | None) -> list[Pair]:
    """Return a player's record with each of their latest partners.

    In a group, only with those who play there.
    """
    latest = [stored.result for stored in reversed(await context.work.results(player, GAMES_SEARCHED))]
    found = (pair for result in latest if (pair := pair_of(result)) and league_of(result).family is family)
    roster = await context.work.load(Roster, group)
    members = set(roster.players if roster else [])
    theirs = [pair for pair in dict.fromkeys(found) if player in pair and (group is None or pair <= members)]
    shown = []
    for pair in theirs[:PAIRS_SHOWN]:
        records = pair_records(await _shared(context, pair, group), pair)
        shown.append(
            Pair(
                sorted(pair),
                {league: record for league, record in records.items() if league.family is family},
            )
        )
    return shown


async def _shared(context: Context, pair: frozenset[str], group: str | None) -> list[Result]:
    """Return a pair's results, as they count in one group or outside all.

    Own words count only where they were dealt.
    """
    ours, theirs = [await context.work.result_ids(player) for player in sorted(pair)]
    both = set(ours) & set(theirs)
    return [
        stored.result
        for stored in await context.work.load_all(StoredResult, [id_ for id_ in ours if id_ in both])
        if stored.group == group or not stored.result.own_words
    ]
