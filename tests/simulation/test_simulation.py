import pytest

from tests.simulation import faults, people
from tests.simulation.coverage import covered
from tests.simulation.services import SERVICES
from tests.simulation.simulation import simulate

# Any change to the bot's calls gives a seed another run, so these are what nearly every run covers.
WANTED = (
    "finished games", "records replayed", "moves by people", "moves by the AI", "reminders",
    "repeated updates", "rate limits", "passing errors", "deaths before a call", "deaths after a call",
)  # fmt: skip
RARE = (
    "people who came back", "lasting refusals", "messages set aside", "calls in an outage",
    "clock steps back", "clock steps forward",
)  # fmt: skip


async def test_every_promise_holds_while_workers_die_and_telegram_fails(redis, monkeypatch):
    monkeypatch.setattr(faults, "REFUSED", 0.2)  # A short run makes few calls.
    counts = covered(await simulate(redis, seed=1, chats=3, days=1, acts=4))
    assert [name for name in WANTED if not counts[name]] == []


@pytest.mark.parametrize("service", SERVICES)
async def test_every_promise_holds_when_what_is_rare_is_common(redis, monkeypatch, service):
    for name, chance in {"LASTING": 0.2, "OUTAGE": 0.015, "CLOCK_STEP": 0.015}.items():
        monkeypatch.setattr(faults, name, chance)
    monkeypatch.setattr(faults, "OUTAGES", [2])
    monkeypatch.setattr(people, "FORGETS", 0.5)
    monkeypatch.setattr(people, "UPGRADES", 0.5)
    counts = covered(await simulate(redis, seed=1, chats=1, days=0.5, acts=6, service=service))
    assert [name for name in RARE if not counts[name]] == []
    assert counts["upgrades"] == (service == "telegram")


@pytest.mark.parametrize("service", SERVICES)
async def test_a_seed_replays_its_run_exactly(redis, service):
    async def trace(seed):
        """Of every call, its moment and its fate, all that people saw, and the store at the end."""
        await redis.call("FLUSHALL")
        world = await simulate(redis, seed, chats=1, days=0.01, acts=2, service=service)
        return world.trace.hexdigest()

    assert await trace(1) == await trace(1)


async def test_every_promise_holds_in_duet_and_without_a_group(redis, monkeypatch):
    monkeypatch.setattr(
        people, "gather", lambda world, _: [people.Friends(world, "duet"), people.Couple(world, "duet")]
    )
    counts = covered(await simulate(redis, seed=1, chats=2, days=1, acts=14))
    assert counts["games: duet"] >= 2
    assert counts["games: by invitation"]
    assert counts["moves by people"]
