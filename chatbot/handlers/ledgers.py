"""Keeps the tables in step with the results, in the same commit."""

from collections.abc import Sequence

from chatbot.handlers.context import Context
from chatbot.render.standings import Change
from chatbot.store.records import Chat, Ledger, Person, Roster, StoredResult
from scoring.ledgers import Entries, T, enter, entries, periods_of, tally
from scoring.order import Standing, ranked
from scoring.periods import Period, day_of
from scoring.tables import CAMPAIGN, League
from scoring.tallies import Stars, Tally


async def enter_result(context: Context, stored: StoredResult) -> dict[Period, list[Change]]:
    result, work, changes = stored.result, context.work, {}
    if not result.solo:
        work.list_result(stored.chat, stored)
    for period, name in periods_of(result).items():
        ledger = await work.load(Ledger, f"{stored.owner}:{name}") or Ledger(id=f"{stored.owner}:{name}")
        before, changed = ledger.rows, entries(ledger.rows, result, period)
        if changed:
            work.add(ledger).rows = enter(before, changed)
        if result.solo:
            changes[period] = await _on_global_tables(context, stored.owner, name, before, changed)
        else:
            changes[period] = [
                Change(league, _standing(before.get(league.name, {}), who), after)
                for league, who in changed
                if (after := _standing(ledger.rows[league.name], who))
            ]
    return changes


async def lifetime(context: Context, player: str, league: League, kind: type[T]) -> T:
    ledger = await context.work.load(Ledger, f"{player}:{Period.ALL}")
    return tally(ledger.rows if ledger else {}, league, player, kind)


async def stars_of(context: Context, player: str) -> dict[str, int]:
    return (await lifetime(context, player, CAMPAIGN, Stars)).by_mission


async def enrol(context: Context, chat: str, players: Sequence[str]) -> None:
    """From now on their solo results show in this group's tables."""
    roster = await context.work.load(Roster, chat) or context.work.add(Roster(id=chat))
    roster.players += [player for player in players if player not in roster.players]


async def publish(context: Context, person: Person, name: str | None) -> None:
    """Puts them on the global tables under this name, or takes them off."""
    person.public_name = name
    periods = {period.around(day_of(context.now)) for period in Period}
    for result in await context.work.results(person.id, 1):
        periods |= set(periods_of(result.result).values())
    for ledger in await context.work.load_all(
        Ledger, [f"{person.id}:{period}" for period in sorted(periods)]
    ):
        for league, merit in ledger.global_merits.items():
            ranking = context.work.ranking(league, ledger.period)
            if name:
                ranking.put(person.id, merit)
            else:
                ranking.drop(person.id)


async def hand_over(context: Context, old: Chat, new: Chat) -> None:
    """Two chats turn out to be one."""
    for stored in await context.work.results(old.id):
        for name in periods_of(stored.result).values():
            if ledger := await context.work.load(Ledger, f"{old.id}:{name}"):
                context.work.remove(ledger)
        stored.chat = new.id
        await enter_result(context, stored)
        await enrol(context, new.id, [part.player for part in stored.result.people])
    context.work.unlist_results(old.id)


def _standing(table: dict[str, Tally], who: str) -> Standing | None:
    return next((standing for standing in ranked(table) if standing.who == who), None)


async def _on_global_tables(
    context: Context, player: str, period: str, before: dict[str, dict[str, Tally]], changed: Entries
) -> list[Change]:
    person, changes = await context.work.load(Person, player), []
    for (league, _), new in changed.items():
        old, ranks = before.get(league.name, {}).get(player), {}
        if person and person.public_name and league.can_be_global:
            ranking = context.work.ranking(league, period)
            ranking.put(player, new.merit)
            for merit in (row.merit for row in (old, new) if row and row.merit >= 0):
                # Until the commit, the table still holds their old row.
                ranks[merit] = 1 + await ranking.better_than(merit) - bool(old and old.merit > merit)
        was = Standing(player, old, ranks.get(old.merit)) if old else None
        changes.append(Change(league, was, Standing(player, new, ranks.get(new.merit))))
    return changes
