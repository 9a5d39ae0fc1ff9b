"""Working out a group's or a person's ledgers from their results."""

from collections.abc import Sequence

from chatbot.store.records import SEASON, Ledger
from scoring.ledgers import enter, entries, periods_of
from scoring.periods import Period
from scoring.results import Result


def ledgers_of(owner: str, results: Sequence[Result], now: float) -> list[Ledger]:
    """Return the ledger of all time, and those of the periods that are still kept."""
    ledgers: dict[str, Ledger] = {}
    lately = (result for result in results if now - result.ended_at < SEASON)
    wanted = {Period.ALL.value} | {name for result in lately for name in periods_of(result).values()}
    for result in results:
        for period, name in periods_of(result).items():
            ledger = ledgers.get(name) or Ledger(id=Ledger.id_of(owner, name))
            if name in wanted and (changed := entries(ledger.rows, result, period)):
                ledger.rows, ledgers[name] = enter(ledger.rows, changed), ledger
    return list(ledgers.values())
