"""What saves time or bytes must change nothing else."""

import json
from math import inf
from types import SimpleNamespace

import pytest

from chatbot.messages.incoming import Closed
from chatbot.messages.outgoing import Refresh
from chatbot.store.records import SeenWords
from chatbot.store.tables import Table
from engine.actions import Guess
from engine.rules import apply
from tests.support.match import begun


async def claimed(stage, address):
    await stage.store.accept([(address, Closed(address=address))])
    [claim], _ = await stage.store.inbox.claim(1)
    return claim


async def after_a_guess(stage):
    match = await begun(stage)
    await match.ada.say("quixotic 2")
    await match.guess(match.bram, match.red[0])
    return match, await match.table()


async def test_a_stored_log_has_a_row_for_each_event(stage):
    match, table = await after_a_guess(stage)
    ada, bram, *_ = table.players
    assert json.loads(table.to_json())["game"]["log"] == [
        ["clue", ada, "red", {"word": "QUIXOTIC", "number": 2}],
        ["guess", bram, match.red[0], "red"],
    ]
    assert Table.read(table.to_json().encode()) == table


@pytest.mark.parametrize("row", [[], ["guess", "ada"], ["dance"], [[]], ["end", None, "red", "passed", 1], 7])
async def test_a_damaged_row_makes_a_table_unreadable(stage, row):
    stored = json.loads((await after_a_guess(stage))[1].to_json())
    stored["game"]["log"].append(row)
    with pytest.raises(ValueError, match=r"game\.log"):
        Table.read(json.dumps(stored).encode())


async def test_a_game_passes_no_cached_answer_on_to_the_next_position(stage):
    match, table = await after_a_guess(stage)
    assert table.game.covered == {match.red[0]}
    later = apply(table.game, table.game.awaited[0], Guess(match.blue[0])).game
    assert later.covered == {match.red[0], match.blue[0]}
    assert later.awaited != table.game.awaited


async def test_a_reply_to_an_earlier_board_in_a_group_is_a_clue(stage):
    match = await begun(stage)
    first = next(shown for shown in match.dealt.to(match.group) if shown.picture)
    await match.ada.say("/board", match.group)
    await match.ada.say("quixotic 2", match.group, reply_to_message=first.message)
    assert (await match.game()).clue.word == "QUIXOTIC"


async def test_a_parsed_record_is_reused_by_one_reader_and_only_while_it_is_current(stage):
    async def write(*words):
        work = stage.store.work()
        work.put(SeenWords(id="a", words=list(words)))
        await work.write_unchecked()

    async def read_and_commit(address):
        work = stage.store.work()
        record = await work.load(SeenWords, "a")
        await work.commit(await claimed(stage, address))
        return record

    await write("OLD")
    first = await read_and_commit("1")
    assert await stage.store.work().load(SeenWords, "a") is first
    first.words.append("NEVER COMMITTED")
    assert (await read_and_commit("2")).words == ["OLD"]
    await write("NEW")
    assert (await read_and_commit("3")).words == ["NEW"]


async def test_an_idle_worker_gets_one_chat_as_it_is_stored_and_the_rest_stay_free(stage):
    taken = []
    stage.store.inbox.worker = SimpleNamespace(is_idle=True, take=taken.extend)
    await stage.store.accept([(address, Closed(address=address)) for address in "12"])
    free, _ = await stage.store.inbox.claim(5)
    assert [[claim.chat for claim in each] for each in (taken, free)] == [["1"], ["2"]]
    assert await stage.store.work().commit(taken[0])


async def test_a_delayed_edit_is_released_when_it_is_due(stage):
    work = stage.store.work()
    work.send_later(Refresh(chat="a", table="b"), 1)
    await work.write_unchecked()
    assert await stage.store.sweep_edits() == 1
    assert await stage.store.outbox.is_idle()
    stage.now += 1
    assert await stage.store.sweep_edits() == inf
    assert await stage.store.outbox.size() == 1
