import json

import pytest

from chatbot.store.homes import GOODBYE
from chatbot.usecases.people import export
from tests.support.match import begun
from tests.support.stage import DAY


async def lasting(redis):
    """Everything that outlives a goodbye."""
    found = []
    for name in await redis.call("KEYS", "*"):
        if not 0 < await redis.call("TTL", name) <= GOODBYE:
            reads = {b"string": ("GET", name), b"zset": ("ZRANGE", name, 0, -1)}
            found += [name, await redis.call(*reads.get(await redis.call("TYPE", name), ("TYPE", name)))]
    return str(found)


async def test_forgetme_removes_a_person_everywhere_and_others_play_on(stage):
    stage.server.ids = iter(range(7_654_000, 8_000_000))
    match = await begun(stage, "coop")
    await match.bram.say("/resign yes", match.group)
    await match.begin("classic")
    for command in ("/public Fox", "/daily on", "/daily", "/resign yes", "/solo operative", "/timezone Nuuk"):
        await match.bram.say(command)
    assert "/forgetme" in (await match.bram.say("/privacy")).text
    await match.bram.say("/forgetme")
    traces = (
        "Bram",
        "Fox",
        "Nuuk",
        f'"{match.bram.id}"',
        f"person:{match.bram.id}",
        f"chat:{match.bram.id}",
        "practice",
        "ranking",
    )
    before = await lasting(stage.redis)
    assert [trace for trace in traces if trace not in before] == []

    assert "I have forgotten you" in (await match.bram.tap("Yes, erase me")).text
    after = await lasting(stage.redis)
    assert [trace for trace in traces if trace in after] == []
    assert "Ada and Someone: mean 0.0" in (await match.ada.say("/leaderboard coop", match.group)).text
    await match.eske.say("/join red", match.group)
    await match.ada.say("quixotic 9")
    assert "Red wins" in (await match.guess(match.eske, *match.red)).text
    assert not (await stage.wait(2 * DAY)).to(match.bram)
    assert "not finished a game" in (await match.bram.say("/stats")).text


async def test_in_a_group_forgetme_has_no_button_and_needs_a_yes(stage):
    ada, group = stage.player("Ada"), stage.group()
    await ada.say("/new", group)
    await ada.say("/join", group)
    [asked] = await ada.say("/forgetme", group)
    assert "/forgetme yes" in asked.text
    assert asked.buttons == []
    assert "Nobody is in yet" in (await ada.say("/forgetme yes", group)).text


@pytest.mark.parametrize("frontend", ["telegram", "signal", "terminal"])
async def test_mydata_is_a_json_file_and_only_in_private(stage, frontend, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    åse = stage.player("Åse")
    [shown] = await åse.say("/mydata")
    if frontend == "telegram":
        file = stage.server.files["document"]
    elif frontend == "signal":
        file = shown.message["files"]["application/json;filename=codenames-mydata-1.json"]
    else:
        [file] = [path.read_bytes() for path in tmp_path.glob("*/codenames-mydata-1.json")]
    assert json.loads(file.decode())["person"]["name"] == "Åse"
    [refusal] = await åse.say("/mydata", stage.group(åse))
    assert "works in our private chat" in refusal.text


async def test_mydata_points_to_its_next_part(stage, monkeypatch):
    monkeypatch.setattr(export, "GAMES_A_PART", 1)
    ada = stage.player("Ada")
    for command in ("/solo spymaster", "/resign yes") * 2:
        await ada.say(command)
    assert "part 1 of 2. For older games: /mydata 2" in (await ada.say("/mydata")).text
    assert "older" not in (await ada.say("/mydata 2")).text
    assert json.loads(stage.server.files["document"])["part"] == 2


async def test_privacy_gives_the_hosts_contact_as_plain_text(stage):
    ada = stage.player("Ada")
    assert "reach the host" not in (await ada.say("/privacy")).text
    stage.contact = "<b>host@example.org</b> { $x }"
    await stage.start()
    [shown] = await ada.say("/privacy")
    assert shown.text.endswith(f"To reach the host: {stage.contact}")
