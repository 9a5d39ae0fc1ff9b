"""A finished game is kept as a record, for as long as its result."""

import pytest

from chatbot.store import keyspace
from chatbot.store.game_records import GameRecord
from chatbot.store.work import Conflict
from chatbot.usecases.moves import clues, guesses, stalls
from chatbot.usecases.tables import quitting, seats
from engine.actions import GiveClue, Guess, Resign, TimeOut
from engine.board import Team
from engine.replay import positions
from tests.support.stage import HOUR
from tests.usecases.club import NOON
from tests.usecases.playing import begun, seat


async def test_a_record_has_every_move_with_its_player_and_time(club):
    match = await begun(club)
    await match.ada.do(clues.mean, match.table, match.red[:1])
    await match.clue(match.ada)
    await club.wait(60)
    await match.bram.do(guesses.mark, match.table, match.red[0])
    await match.guess(match.bram, match.red[0])
    await match.cleo.do(stalls.turn_timer, match.table)
    await club.wait(3 * HOUR)
    assert await club.load(GameRecord, match.id) is None
    await match.cleo.do(quitting.resign, match.table)

    record, end = await club.load(GameRecord, match.id), 60 + 3 * HOUR
    assert [(move.at - NOON, move.by, type(move.action)) for move in record.moves] == [
        (0, "ada", GiveClue),
        (60, "bram", Guess),
        (end, None, TimeOut),
        (end, "cleo", Resign),
    ]
    first, *_, last = positions(record.start, record.moves)
    assert (first, last) == (match.table.game, await match.game())
    assert record.meant[0].words == match.red[:1]
    assert await club.redis.call("TTL", keyspace.record(GameRecord.kind, match.id)) == -1
    assert not await club.redis.call("EXISTS", keyspace.moves(match.id))


async def test_a_game_with_damaged_moves_still_ends_and_the_host_hears_of_it(club, caplog):
    match = await begun(club)
    await club.redis.call("RPUSH", keyspace.moves(match.id), "damaged")
    await match.ada.do(quitting.resign, match.table)
    assert (await match.result()).outcome.winner is Team.BLUE
    assert (await club.load(GameRecord, match.id)).start == await match.game()
    assert (await club.store.vitals()).faults == ["records"]
    assert [record.levelname for record in caplog.records] == ["ERROR"]
    caplog.clear()


async def test_a_move_that_overtakes_an_ending_is_a_conflict_and_no_damage(club, caplog):
    match = await begun(club)

    async def resign_slowly(context, actor, table):
        await match.clue(match.ada)
        await quitting.resign(context, actor, table)

    with pytest.raises(Conflict):
        await match.cleo.do(resign_slowly, match.table)
    assert caplog.records == []


async def test_a_shared_operative_who_became_a_spymaster_is_still_dealt_to_both_teams(club):
    match = await begun(club, "three")
    await match.turn(match.ada, match.bram, match.bystanders[0])
    await match.turn(match.cleo, match.bram, match.bystanders[1])
    await match.dorte.do(seats.join, match.table, seat("operative"))
    await match.ada.do(seats.leave, match.table)
    await match.bram.do(stalls.take_over, match.table)
    await match.eske.do(quitting.stop, match.table)
    record = await club.load(GameRecord, match.id)
    assert (record.start, len(record.moves)) == (match.table.game, 8)
