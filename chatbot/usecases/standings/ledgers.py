"""Keeps the ledgers in step with the results, in the same commit."""

from collections.abc import Sequence

from chatbot.store.homes import Person
from chatbot.store.records import Ledger, Roster, StoredResult
from chatbot.store.remaking import ledgers_of
from chatbot.usecases.context import Context
from chatbot.usecases.refusals import Refused, Why
from chatbot.usecases.strangers import names
from scoring.leagues import CAMPAIGN, League
from scoring.ledgers import Entries, T, enter, entries, periods_of, tally
from scoring.periods import Period, current_periods
from scoring.standings import Change, Standing, ranked
from scoring.tallies import Stars, Tally


async def enter_result(context: Context, stored: StoredResult) -> dict[Period, list[Change]]:
    """Enter a result in its owner's ledgers, and return the rows that it changed in each period."""
    result, work, changes = stored.result, context.work, dict[Period, list[Change]]()
    if stored.owner is None:
        return changes
    if stored.group:
        work.list_result(stored.group, stored)
    for period, name in periods_of(result).items():
        ledger = await work.load(Ledger, id_ := Ledger.id_of(stored.owner, name)) or Ledger(id=id_)
        if await work.is_set_aside(Ledger, id_):  # The result is kept, so `rebuild` brings the ledger back.
            changes[period] = []
            continue
        before, changed = ledger.rows, entries(ledger.rows, result, period)
        if changed:
            work.add(ledger).rows = enter(before, changed)
        if result.solo:
            changes[period] = await _on_global_leaderboards(context, stored.owner, name, before, changed)
        else:
            changes[period] = [
                Change(league, _standing(before.get(league.name, {}), who), after)
                for league, who in changed
                if (after := _standing(ledger.rows[league.name], who))
            ]
    return changes


async def lifetime(context: Context, player: str, league: League, kind: type[T]) -> T:
    ledger = await context.work.load(Ledger, Ledger.id_of(player, Period.ALL))
    return tally(ledger.rows if ledger else {}, league, player, kind)


async def require_readable(context: Context, player: str) -> None:
    """Refuse to show a player's stars or streak as nothing when their ledger is set aside."""
    if await context.work.is_set_aside(Ledger, Ledger.id_of(player, Period.ALL)):
        raise Refused(Why.RECORD_UNREADABLE)


async def stars_of(context: Context, player: str) -> dict[str, int]:
    return (await lifetime(context, player, CAMPAIGN, Stars)).by_mission


async def enrol(context: Context, group: str, players: Sequence[str]) -> None:
    """Put players on a group's roster, so that their solo results show on its leaderboards."""
    if roster := await context.work.obtain(Roster(id=group)):
        roster.players += [player for player in players if player not in roster.players]


async def publish(context: Context, person: Person, name: str | None) -> None:
    """Put a person on the global leaderboards under this name, or with None take them off."""
    await names.take(context, person, name)
    periods = current_periods(context.now)
    for result in await context.work.results(person.id, 1):
        periods |= set(periods_of(result.result).values())
    for ledger in await context.work.load_all(
        Ledger, [Ledger.id_of(person.id, period) for period in sorted(periods)]
    ):
        for league, merit in ledger.global_merits.items():
            ranking = context.work.ranking(league, ledger.period)
            if name:
                ranking.put(person.id, merit)
            else:
                ranking.drop(person.id)


async def hand_over(context: Context, old: str, new: str) -> None:
    """Move one group's results to another, when the two turn out to be the same."""
    for stored in await context.work.results(old):
        for name in periods_of(stored.result).values():
            context.work.remove(Ledger, Ledger.id_of(old, name))
        stored.group = new
        await enter_result(context, stored)
        await enrol(context, new, [who.player for who in stored.result.people])
    context.work.unlist_results(old)


def _standing(rows: dict[str, Tally], who: str) -> Standing | None:
    return next((standing for standing in ranked(rows) if standing.who == who), None)


async def _on_global_leaderboards(
    context: Context, player: str, period: str, before: dict[str, dict[str, Tally]], changed: Entries
) -> list[Change]:
    person, changes = await context.work.load(Person, player), []
    for (league, _), new in changed.items():
        old, ranks = before.get(league.name, {}).get(player), {}
        if person and person.public_name and league.can_be_global:
            ranking = context.work.ranking(league, period)
            ranking.put(player, new.merit)
            for merit in (row.merit for row in (old, new) if row and row.merit >= 0):
                # Until the commit, the ranking still holds their old row.
                ranks[merit] = 1 + await ranking.better_than(merit) - bool(old and old.merit > merit)
        was = Standing(player, old, ranks.get(old.merit)) if old else None
        changes.append(Change(league, was, Standing(player, new, ranks.get(new.merit))))
    return changes


async def remake(context: Context, owner: str, results: Sequence[StoredResult]) -> None:
    """Make a group's or a person's ledgers again from their results."""
    made = ledgers_of(owner, [stored.result for stored in results if stored.owner == owner], context.now)
    await context.work.load_all(Ledger, [ledger.id for ledger in made])
    for ledger in made:
        context.work.add(ledger)
