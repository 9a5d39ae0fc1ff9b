"""`/health` and `/metrics`, for the host's monitoring."""

from collections.abc import Sequence
from contextlib import suppress
from math import inf

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from chatbot.messages.platform import Outage
from chatbot.store import keyspace
from chatbot.store.contacts import REPORT_LIFE
from chatbot.store.store import Store, Vitals
from chatbot.store.usage import HOURS
from chatbot.store.work import Work
from chatbot.support import metrics

DEAF_AFTER, STUCK_AFTER = 30, 600  # Seconds.


def application(stores: Sequence[Store]) -> Starlette:
    async def vitals() -> dict[str, Vitals]:
        """Return each chat service's vitals, or none while Redis is away."""
        try:
            return {store.frontend: await store.vitals() for store in stores}
        except Outage:
            return {}

    async def health(_: Request) -> Response:
        found = await vitals()
        checks = {"redis": bool(found)} | {name: each.unheard < DEAF_AFTER for name, each in found.items()}
        oldest = max((age for each in found.values() for age in each.oldest.values()), default=0)
        checks["delivery"] = oldest < STUCK_AFTER
        states = {name: "ok" if is_up else "down" for name, is_up in checks.items()}
        # These leave the status alone: the bot still serves, and a restart would not mend them.
        faults = {what: "failing" for each in found.values() for what in each.faults}
        body = {**states, **faults, "oldest_waiting_seconds": round(oldest)}
        return JSONResponse(body, 200 if all(checks.values()) else 503)

    async def scrape(_: Request) -> Response:
        for name, each in (await vitals()).items():
            metrics.SILENCE.labels(name).set(each.unheard)
            metrics.ALARMS.labels(name).set(each.alarms)
            metrics.WAITING.labels(name, "inbox").set(each.inbox)
            metrics.WAITING.labels(name, "outbox").set(each.outbox)
            for queue, age in each.oldest.items():
                metrics.OLDEST.labels(name, queue).set(age)
        with suppress(Outage):
            await _read_totals(stores[0].work(), stores[0].clock())
        return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)

    return Starlette(routes=[Route("/health", health), Route("/metrics", scrape)])


async def _read_totals(work: Work, now: float) -> None:
    """Set the gauges that belong to no chat service. Every worker reads the same from Redis."""
    metrics.REPORTS.set(await work.lineup(keyspace.REPORTS).count(now - REPORT_LIFE, inf))
    for period in HOURS:
        metrics.PLAYERS.labels(period).set(await work.usage.players(period))
    for (mode, stage), count in (await work.usage.games()).items():
        metrics.GAMES.labels(mode, stage).set(count)
