"""The players and games that `/metrics` counts."""

import httpx
import pytest

from chatbot.hosting import backup, monitor
from chatbot.hosting.restore import restore
from chatbot.store import keyspace, usage
from chatbot.store.work import Conflict, Work
from tests.support.couple import Couple
from tests.support.match import begun
from tests.support.stage import DAY


async def scraped(stage):
    """The counts that are not 0, by their labels."""
    transport = httpx.ASGITransport(monitor.application([stage.another_worker().store]))
    async with httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1") as client:
        lines = (await client.get("/metrics")).text.splitlines()
    ours = [
        line for line in lines if line.startswith(("codenames_players", "codenames_games", "codenames_open"))
    ]
    counts = {" ".join(line.split('"')[1::2]): float(line.split()[-1]) for line in ours}
    return {labels: count for labels, count in counts.items() if count}


async def test_players_count_once_for_a_day_and_a_week_and_a_mark_is_no_move(stage):
    match = await begun(stage)
    assert await scraped(stage) == {"classic begun": 1}
    await match.ada.say("quixotic 9")
    await match.bram.say(f"/mark {match.red[0]}", match.group)
    assert await scraped(stage) == {"classic begun": 1, "day": 1, "week": 1}
    for word in match.red:
        await match.guess(match.bram, word)
    games = {"classic begun": 1, "classic finished": 1}
    assert await scraped(stage) == games | {"day": 2, "week": 2}
    stage.now += DAY
    assert await scraped(stage) == games | {"week": 2}
    stage.now += 6 * DAY
    assert await scraped(stage) == games


@pytest.mark.parametrize("command", ["/resign yes", "/stop yes", "/forgetme yes"])
async def test_a_game_that_is_left_is_abandoned_and_the_ai_is_no_player(stage, command):
    ada = stage.player("Ada")
    await ada.say("/solo operative")
    await ada.say(command)
    assert await scraped(stage) == {"coop begun": 1, "coop abandoned": 1}


async def test_an_update_that_is_handled_again_counts_once(stage, monkeypatch):
    commit, conflicts = Work.commit, [Conflict, Conflict]

    async def after_conflicts(work, claim, **options):
        if conflicts:
            raise conflicts.pop()
        return await commit(work, claim, **options)

    monkeypatch.setattr(Work, "commit", after_conflicts)
    await stage.player("Ada").say("/solo spymaster")
    assert not conflicts
    assert await scraped(stage) == {"coop begun": 1}


async def test_a_backup_keeps_the_counts(stage, tmp_path):
    await (await begun(stage)).ada.say("quixotic 2")
    await backup.back_up(stage.redis, tmp_path / "saved")
    await stage.redis.call("FLUSHALL")
    await restore(stage.redis, tmp_path / "saved")
    assert await scraped(stage) == {"classic begun": 1, "day": 1, "week": 1}


async def test_more_players_than_buckets_are_still_counted_and_no_id_is_stored(stage, monkeypatch):
    monkeypatch.setattr(usage, "BUCKETS", 1024)
    work = stage.store.work()
    for number in range(2000):
        work.usage.count_player(f"player{number}")
    await work.write_unchecked()
    assert (await scraped(stage))["day"] == pytest.approx(2000, rel=0.1)
    assert set(map(int, await stage.redis.call("ZRANGE", keyspace.PLAYERS, 0, -1))) <= set(range(1024))


async def test_open_reports_are_counted_until_they_are_erased(stage):
    couple = await Couple(stage).begin()
    for player in (couple.ada, couple.bram):
        await player.say("/report")
    assert (await scraped(stage))[""] == 2
    stage.now += 31 * DAY
    assert "" not in await scraped(stage)
