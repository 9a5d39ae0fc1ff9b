from tests.simulation.coverage import covered
from tests.simulation.simulation import simulate

# Any change to the bot's calls gives a seed another run, so these are what nearly every run covers.
WANTED = (
    "finished games", "moves by people", "moves by the AI", "reminders", "repeated updates", "429s", "500s",
    "deaths before a call", "deaths after a call",
)  # fmt: skip


async def test_every_promise_holds_while_workers_die_and_telegram_fails(redis):
    counts = covered(await simulate(redis, seed=1, chats=5, days=2, acts=4))
    assert [name for name in WANTED if not counts[name]] == []


async def test_a_seed_replays_its_run_exactly(redis):
    async def trace(seed):
        """Of every call, its moment and its fate, all that people saw, and the store at the end."""
        await redis.call("FLUSHALL")
        world = await simulate(redis, seed, chats=1, days=0.01, acts=3)
        return world.trace.hexdigest()

    assert await trace(1) == await trace(1)
