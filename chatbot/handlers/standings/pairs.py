"""Pairs' records. They are worked out from the results that two people share, so nothing more is stored."""

from collections.abc import Sequence

from chatbot.handlers.request.context import Context
from chatbot.handlers.request.loading import private_chat
from chatbot.handlers.request.naming import names_of
from chatbot.messages.text import Text, lines, paragraphs
from chatbot.render import pairs as render
from chatbot.render.catalogue import Catalogue
from chatbot.render.invitation import Friend
from chatbot.render.standings import team
from chatbot.store.records import StoredResult
from engine.variant import Mode
from scoring.leagues import Family
from scoring.ledgers import league_of
from scoring.pairs import pair_of, pair_records
from scoring.results import Result

GAMES_SEARCHED = 200  # Of a person's latest, for those whom they play with.
PAIRS_SHOWN = 4


async def after(context: Context, say: Catalogue, result: Result, group: str) -> Text:
    """Return a pair's record in the league of the game that has just ended, with any new best."""
    if (pair := pair_of(result)) is None:
        return ()
    league = league_of(result)
    earlier = [
        each for each in await _shared(context, pair, group) if each != result
    ]  # It may be stored already.
    record = pair_records([*earlier, result], pair)[league]
    return lines(
        render.new_best(say, record),
        render.pair_record(say, await _names(context, say, pair), {league: record}),
    )


async def of(
    context: Context, say: Catalogue, player: str, family: Family, among: Sequence[str] | None, group: str
) -> Text:
    """Return a player's record with each of their latest partners, perhaps only `among` some people."""
    latest = [stored.result for stored in reversed(await context.work.results(player, GAMES_SEARCHED))]
    found = (pair for result in latest if (pair := pair_of(result)) and league_of(result).family is family)
    theirs = [
        pair for pair in dict.fromkeys(found) if player in pair and (among is None or pair <= set(among))
    ]
    shown = []
    for pair in theirs[:PAIRS_SHOWN]:
        records = pair_records(await _shared(context, pair, group), pair)
        wanted = {league: record for league, record in records.items() if league.family is family}
        shown.append(render.pair_record(say, await _names(context, say, pair), wanted))
    return paragraphs(*shown)


async def friends_of(context: Context, player: str) -> list[Friend]:
    """Return the people whom a player has played with and the bot can write to, the latest first."""
    modes: dict[str, Mode] = {}
    for stored in reversed(await context.work.results(player, GAMES_SEARCHED)):
        result = stored.result
        for who in result.people:
            modes.setdefault(who.player, Mode.COOP if result.score is None else result.variant.mode)
    return [
        Friend(other, mode)
        for other, mode in modes.items()
        if other != player and await private_chat(context, other)
    ]


async def _shared(context: Context, pair: frozenset[str], group: str) -> list[Result]:
    """Return a pair's results for a group, or for a private chat. Own words count only at home."""
    ours, theirs = [await context.work.result_ids(player) for player in sorted(pair)]
    both = set(ours) & set(theirs)
    return [
        stored.result
        for stored in await context.work.load_all(StoredResult, [id_ for id_ in ours if id_ in both])
        if stored.chat == group or not stored.result.own_words
    ]


async def _names(context: Context, say: Catalogue, pair: frozenset[str]) -> Text:
    return team(say, await names_of(context, say, sorted(pair)), "+".join(sorted(pair)))
