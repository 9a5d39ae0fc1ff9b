"""What a release has stored must open whole in every later one, and play on."""

import json
from operator import attrgetter
from pathlib import Path
from typing import get_args

import pytest

from chatbot.hosting import archive
from chatbot.hosting.restore import restore
from chatbot.messages.incoming import Update
from chatbot.messages.outgoing import Outgoing
from chatbot.messages.pushes import Push
from chatbot.store import keyspace
from chatbot.store.game_records import GameRecord
from chatbot.store.homes import Chat, Person
from chatbot.store.migrations import current_format
from chatbot.store.records import Alias
from engine.board import Identity
from engine.phase import Phase
from engine.replay import positions
from tests.formats import make
from tests.support import telegram_server
from tests.support.match import is_key
from tests.support.people import Group
from tests.support.stage import HOUR

FOLDER = Path(__file__).parent
ANSWERS = {
    Phase.CLUE: "/clue gloomy 9",
    Phase.APPROVAL: "/allow",
    Phase.CHALLENGE: "/insist",
    Phase.PENALTY: "/cover",
}


@pytest.fixture(params=range(1, current_format() + 1))
def files(request):
    return make.fixtures(FOLDER, request.param)


@pytest.fixture
async def buttonless(stage, files):
    """The second fixture, restored an hour after it was saved."""
    await restore(stage.redis, files[1])
    await stage.redis.check()
    stage.random.seed("other ids than the store's")
    stage.now += HOUR


async def records(stage, kind):
    """Those of the stage's own front end."""
    stem = keyspace.record(Alias.kind, "")
    names = stage.redis.scan(f"{stem}{stage.store.frontend}:{kind.kind}:*")
    work = stage.store.work()
    aliases = await work.load_all(Alias, [name.removeprefix(stem) async for name in names])
    return {record.id: record for record in await work.load_all(kind, [alias.target for alias in aliases])}


async def meet_again(stage):
    """The loopback server learns of the store's chats and people."""
    stage.server.ids, players = iter(range(10**6, 10**7)), {}
    stage.random.seed("other ids than the store's")
    chats = await records(stage, Chat)
    for chat in chats.values():
        info = {
            "id": int(chat.address),
            "type": "private" if chat.private else "group",
            "title": getattr(chat, "title", ""),
        }
        stage.server.chats[info["id"]] = telegram_server.Chat(info)
    for person in (await records(stage, Person)).values():
        player = players[person.id] = stage.player(person.name)
        player.id = player.user["id"] = int(person.identities[0].account)
    return {id_: None if chat.private else Group(int(chat.address)) for id_, chat in chats.items()}, players


async def meet_on_signal(stage):
    """The loopback daemon learns of the store's groups and people. Returns each by a player's name."""
    chats, people = await records(stage, Chat), await records(stage, Person)
    players, groups = {}, {}
    for person in people.values():
        players[person.name] = stage.player(person.name)
        players[person.name].id = person.identities[0].account
    for table in await stage.tables():
        if table.home in chats and table.group:
            group = Group(chats[table.home].address.removeprefix("group:"))
            stage.server.members[group.id] = [people[id_].identities[0].account for id_ in table.players]
            groups |= {people[id_].name: group for id_ in table.players}
    return players, groups


async def game_of(stage, player):
    [id_] = (await stage.person(player)).tables
    return next(table.game for table in await stage.tables() if table.id == id_)


async def assert_all_is_handled(stage):
    assert await stage.store.inbox.is_idle()
    assert await stage.store.outbox.is_idle()
    assert [name async for name in stage.redis.scan(keyspace.aside("*"))] == []


def next_move(game):
    if game.phase is Phase.GUESS:
        return f"/guess {game.uncovered(game.team.agent)[0]}"
    return ANSWERS.get(game.phase) or f"/cover {game.uncovered(game.team.other.agent)[0]}"


async def test_a_released_format_opens_and_plays_on(stage, files):
    await restore(stage.redis, files[0])
    await stage.redis.check()
    chats, players = await meet_again(stage)
    tables = await stage.tables()
    assert {table.game.phase if table.game else "lobby" for table in tables} == {*Phase, "lobby"}

    stage.now += HOUR
    waiting = (await stage.settle()).text
    assert "The record of Freja" in waiting
    assert "How to play" in waiting
    assert len((await stage.wait(HOUR)).reminders) == 6

    [lobby] = [table for table in tables if table.lobby]
    await players[lobby.players[0]].say("/begin", chats[lobby.home])
    while table := min(
        (each for each in await stage.tables() if each.running), key=attrgetter("id"), default=None
    ):
        player = players[table.game.awaited[0]]
        if table.solo:
            await player.say(f"/games {(await stage.person(player)).tables.index(table.id) + 1}")
        await player.say(next_move(table.game), chats.get(table.group))
        assert [each.game.step for each in await stage.tables() if each.id == table.id] != [table.game.step]
    # Those that were in mid-game replay from where the upgrade found them.
    for table in await stage.tables():
        record = await stage.store.work().load(GameRecord, table.id)
        assert list(positions(record.start, record.moves))[-1] == table.game
    assert (
        "1. Fox: ★ 4 in 2 attempts"
        in (await stage.player("Newcomer").say("/leaderboard campaign all global")).text
    )


@pytest.mark.parametrize("frontend", ["signal"])
async def test_a_stored_menus_number_still_works_and_its_game_plays_on(stage, buttonless):
    players, groups = await meet_on_signal(stage)
    ada, bram, group = players["Ada"], players["Bram"], groups["Ada"]
    await ada.say("/2", group)
    [chat] = [chat for chat in (await records(stage, Chat)).values() if chat.address.endswith(group.id)]
    assert chat.language == "da"

    before = await game_of(stage, bram)
    await bram.say(next_move(before), group)
    assert (await game_of(stage, bram)).covered > before.covered
    await assert_all_is_handled(stage)


@pytest.mark.parametrize("frontend", ["signal"])
async def test_a_stored_solo_game_takes_a_bare_word_as_a_guess(stage, buttonless):
    players, _ = await meet_on_signal(stage)
    game = await game_of(stage, players["Freja"])
    word = game.uncovered(game.team.agent)[0]
    await players["Freja"].say(word)
    assert word in (await game_of(stage, players["Freja"])).covered
    await assert_all_is_handled(stage)


@pytest.mark.parametrize("frontend", ["signal"])
async def test_a_stored_game_that_awaits_the_ai_moves_on(stage, buttonless):
    players, groups = await meet_on_signal(stage)
    assert (await game_of(stage, players["Gus"])).awaits_ai
    [id_] = (await stage.person(players["Gus"])).tables
    assert (await stage.wait(60)).to(groups["Gus"])
    [game] = [table.game for table in await stage.tables() if table.id == id_]
    assert game.covered
    assert not game.awaits_ai
    await assert_all_is_handled(stage)


@pytest.mark.parametrize("frontend", ["signal"])
@pytest.mark.parametrize("files", range(3, current_format() + 1), indirect=True)
async def test_a_stored_duet_without_a_group_plays_on_and_a_stored_code_works(stage, buttonless):
    players, _ = await meet_on_signal(stage)
    game = await game_of(stage, players["Ida"])
    assert game.rules.missed(game)
    assert (
        "Score: 0" in (await players["Ida"].say(game.uncovered(Identity.ASSASSIN)[0])).to(players["Jon"]).text
    )
    assert "Jon meant" in (await players["Ida"].say("/debrief")).text
    code = (await stage.focus_of(players["Kim"])).venue.code
    assert is_key((await players["Ida"].say(f"/join {code}")).to(players["Kim"]).text)
    await assert_all_is_handled(stage)


@pytest.mark.parametrize("frontend", ["terminal"])
async def test_the_terminal_resumes_as_the_bookmarked_player(stage, buttonless):
    bram = stage.player("Bram")
    assert {shown.chat for shown in await stage.sit_down()} == {bram.id}
    [person] = [person for person in (await records(stage, Person)).values() if person.name == "Bram"]
    [before] = [table for table in await stage.tables() if table.id in person.tables]
    await bram.say(next_move(before.game), stage.group())
    [after] = [table for table in await stage.tables() if table.id == before.id]
    assert after.game.covered > before.game.covered
    await assert_all_is_handled(stage)


async def test_what_waited_in_telegrams_queues_is_handled_and_delivered(stage, buttonless):
    words = [f"word{letter}" for letter in "abcdefghijklmnopqrstuvwxy"]
    stage.server.files["list"] = ",".join(words).encode()
    await meet_again(stage)
    # Some chats are new to the bot.
    async for name in stage.redis.scan(f"{stage.store.inbox.name}:items:[-0-9]*"):
        if not (address := name.rpartition(":")[2]).lstrip("-").isdecimal():  # One of our own ids.
            continue
        id_ = int(address)
        info = {"id": id_, "type": "private" if id_ > 0 else "group"}
        stage.server.chats.setdefault(id_, telegram_server.Chat(info))

    shown = await stage.settle()
    assert any(is_key(each.text) and each.picture for each in shown)
    assert any("Operation Magpie" in each.text and each.picture for each in shown)
    assert any("The record of Hanne" in each.text and each.picture for each in shown)
    assert "deleteMessage" in dict(stage.server.calls)
    assert any(table.game and table.game.marks for table in await stage.tables())
    assert "How to play" in shown.text
    assert "I am skipping some" in shown.text
    assert "Start with /new" in shown.text
    assert "Dorte has left the game" in shown.text
    assert "The game has waited" in shown.reminders.text
    assert "Today’s board is waiting" in shown.text
    assert await stage.store.shared.is_idle()
    assert await stage.store.pushes.is_idle()
    await assert_all_is_handled(stage)


def test_a_formats_fixtures_hold_every_kind_of_record_and_queue_item():
    entries = [entry for file in make.fixtures(FOLDER, current_format()) for entry in archive.read(file)]
    stored = {entry.key.removeprefix(keyspace.PREFIX).partition(":")[0] for entry in entries}
    assert {kind.kind for kind in archive.KINDS} - stored == set()
    queued = {
        json.loads(item)["kind"] for entry in entries if ":items:" in entry.key for item in entry.values
    }
    assert queued == {kind.model_fields["kind"].default for kind in get_args(Update | Outgoing | Push)}


@pytest.mark.parametrize("which", [0, 1])
def test_a_fixture_is_never_made_again(tmp_path, which):
    file = make.fixtures(tmp_path, current_format())[which]
    file.write_bytes(b"released")
    with pytest.raises(SystemExit, match="exists"):
        make.main(tmp_path)
    assert list(tmp_path.iterdir()) == [file]
    assert file.read_bytes() == b"released"
