import pytest

from tests.simulation import faults, gathering, guests, people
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
OF_GUESTS = (
    "moves by guests", "games with a guest: group", "games with a guest: invitation",
    "games with a guest: alone", "guests dropped", "guests merged", "guests who erased themselves",
    "to browsers: frame", "to browsers: push",
)  # fmt: skip


async def trace(redis, service="telegram"):
    """Of every call, its moment and its fate, all that people saw, and the store at the end."""
    await redis.call("FLUSHALL")
    world = await simulate(redis, seed=1, chats=1, days=0.01, acts=2, service=service)
    return world.trace.hexdigest()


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
    assert await trace(redis, service=service) == await trace(redis, service=service)


async def test_every_promise_holds_for_guests(redis, monkeypatch):
    for name, chance in {"ERASES": 0.18, "MERGES": 0.15, "IDLERS": 0.3, "SUBSCRIBES": 1}.items():
        monkeypatch.setattr(guests, name, chance)
    monkeypatch.setattr(
        gathering,
        "gather",
        lambda world, _: [
            guests.Hosts(world, "coop"),
            guests.Strangers(world, "duet"),
            guests.LoneGuest(world),
        ],
    )
    counts = covered(await simulate(redis, seed=1, chats=3, days=1.1, acts=8))
    assert [name for name in OF_GUESTS if not counts[name]] == []


async def test_a_seed_replays_its_guests_exactly(redis, monkeypatch):
    monkeypatch.setattr(gathering, "gather", lambda world, _: [guests.Strangers(world, "duet")])
    assert await trace(redis) == await trace(redis)


async def test_every_promise_holds_in_duet_and_without_a_group(redis, monkeypatch):
    monkeypatch.setattr(
        gathering, "gather", lambda world, _: [people.Friends(world, "duet"), people.Couple(world, "duet")]
    )
    counts = covered(await simulate(redis, seed=1, chats=2, days=1, acts=14))
    assert counts["games: duet"] >= 2
    assert counts["games: by invitation"]
    assert counts["moves by people"]
