"""Reading a page of a leaderboard. The asker's own row is on every page."""

from collections.abc import Sequence
from typing import NamedTuple

from chatbot.store.homes import Home, Person
from chatbot.store.records import Ledger, Roster
from chatbot.usecases.context import Context
from scoring.leagues import League
from scoring.standings import Standing, ranked
from scoring.tallies import Tally


class Page(NamedTuple):
    rows: list[Standing]
    size: int  # Of the whole leaderboard.


async def of_home(
    context: Context, home: Home, league: League, period: str, span: range, own: str | None
) -> Page:
    """Read a page of a group's or a person's leaderboard, which is small enough to sort.

    `own` is a player or team.
    """
    owners = [home.id]
    if league.family.is_personal:
        roster = await context.work.load(Roster, home.id)
        owners = list({*(roster.players if roster else []), *filter(None, [own])})
    is_shown = isinstance(home, Person) or league.can_be_global or not league.family.is_personal
    rows = ranked(await _rows(context, owners, league, period)) if is_shown else []
    theirs = next((row for row in rows if row.who == own), None)
    theirs = theirs or next((row for row in rows if own in row.who.split("+")), None)
    return Page([row for place, row in enumerate(rows) if place in span or row is theirs], len(rows))


async def of_everyone(
    context: Context, league: League, period: str, span: range, asker: Person | None
) -> Page:
    """Read a page of a global leaderboard. It costs the same at any size."""
    ranking = context.work.ranking(league, period)
    players = await ranking.players(span.start, len(span))
    if asker and asker.public_name and league.can_be_global and asker.id not in players:
        players.append(asker.id)
    rows = ranked(await _rows(context, players, league, period))
    ranks = {
        merit: 1 + await ranking.better_than(merit) for merit in {row.tally.merit for row in rows if row.rank}
    }
    return Page([row._replace(rank=ranks.get(row.tally.merit)) for row in rows], await ranking.size())


async def _rows(context: Context, owners: Sequence[str], league: League, period: str) -> dict[str, Tally]:
    found = await context.work.load_all(Ledger, [Ledger.id_of(owner, period) for owner in owners])
    return {who: row for ledger in found for who, row in ledger.rows.get(league.name, {}).items()}
