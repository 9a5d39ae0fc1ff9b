"""Pairs' records. They are worked out from the results that two people share, so nothing more is stored."""

from collections.abc import Sequence
from typing import NamedTuple

from chatbot.store.records import Roster, StoredResult
from chatbot.usecases.actor import Actor
from chatbot.usecases.context import Context
from chatbot.usecases.refusals import Refused, Why
from scoring.giving import Giving, in_all
from scoring.leagues import Family, League
from scoring.ledgers import league_of
from scoring.pairs import PairRecord, pair_of, pair_records
from scoring.results import Result

GAMES_SEARCHED = 200  # Of a person's latest, for those whom they play with.
PAIRS_SHOWN = 4


class Pair(NamedTuple):
    players: list[str]
    records: dict[League, PairRecord]  # The league that they played last comes last.
    giving: Sequence[Giving] = ()  # Over all their games.


async def after(context: Context, result: Result, group: str | None) -> Pair | None:
    """Return a pair's record in the league of a game that they have finished. None if no pair played it."""
    if (pair := pair_of(result)) is None:
        return None
    league = league_of(result)
    # It may be stored already.
    earlier = [each.result for each in await _shared(context, pair, group) if each.result != result]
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
        records = pair_records((each.result for each in await _shared(context, pair, group)), pair)
        shown.append(
            Pair(
                sorted(pair),
                {league: record for league, record in records.items() if league.family is family},
            )
        )
    return shown


async def partners_of(context: Context, actor: Actor) -> list[str]:
    """Return those with whom the actor has played as a pair, the latest first. In a group, only there."""
    player = actor.person.id
    latest = reversed(await context.work.results(player, GAMES_SEARCHED))
    here = (stored.result for stored in latest if actor.group in (None, stored.group))
    pairs = (pair for result in here if (pair := pair_of(result)) and player in pair)
    return list(dict.fromkeys(other for pair in pairs for other in pair - {player}))


async def with_partner(context: Context, actor: Actor, partner: str) -> Pair:
    """Return the actor's whole record with one partner: in every league, and with how their clues fared."""
    pair = frozenset((actor.person.id, partner))
    shared = await _shared(context, pair, actor.group) if len(pair) == 2 else []
    played = [stored for stored in shared if pair_of(stored.result) == pair]
    if not played:
        raise Refused(Why.NO_PAIR)
    records = pair_records((stored.result for stored in played), pair)
    return Pair(
        sorted(pair),
        dict(sorted(records.items(), key=lambda each: each[1].results[-1].ended_at)),
        [in_all((each for stored in played for each in stored.giving), player) for player in sorted(pair)],
    )


async def _shared(context: Context, pair: frozenset[str], group: str | None) -> list[StoredResult]:
    """Return a pair's results, as they count in one group or outside all.

    Own words count only where they were dealt.
    """
    ours, theirs = [await context.work.result_ids(player) for player in sorted(pair)]
    both = set(ours) & set(theirs)
    return [
        stored
        for stored in await context.work.load_all(StoredResult, [id_ for id_ in ours if id_ in both])
        if stored.group == group or not stored.result.own_words
    ]
