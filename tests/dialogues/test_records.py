"""A finished game is kept as a record, for as long as its result."""

from chatbot.store import keyspace
from chatbot.store.game_records import GameRecord
from engine.actions import GiveClue, Guess, Resign, TimeOut
from engine.replay import positions
from tests.support.couple import Couple
from tests.support.match import begun
from tests.support.solo import Soloist
from tests.support.stage import HOUR


async def record_of(stage, id_):
    return await stage.store.work().load(GameRecord, id_)


async def test_a_record_has_every_move_with_its_player_and_time(stage):
    match, start = await begun(stage), int(stage.now)
    dealt = await match.game()
    ada, bram, cleo, _ = (seat.player for seat in dealt.seats)
    await match.ada.say(f"/mean {match.red[0]}")
    await match.ada.say("quixotic 1")
    await stage.wait(60)
    await match.bram.say(f"/mark {match.red[0]}", match.group)
    await match.guess(match.bram, match.red[0])
    await match.cleo.say("/timer", match.group)
    await stage.wait(3 * HOUR)
    assert await record_of(stage, match.id) is None
    await match.cleo.say("/resign yes", match.group)

    record, end = await record_of(stage, match.id), 60 + 3 * HOUR
    assert [(move.at - start, move.by, type(move.action)) for move in record.moves] == [
        (0, ada, GiveClue),
        (60, bram, Guess),
        (end, None, TimeOut),
        (end, cleo, Resign),
    ]
    first, *_, last = positions(record.start, record.moves)
    assert (first, last) == (dealt, await match.game())
    assert record.meant[0].words == [match.red[0]]
    assert await stage.redis.call("TTL", keyspace.record(GameRecord.kind, match.id)) == -1
    assert not await stage.redis.call("EXISTS", keyspace.moves(match.id))


async def test_a_game_with_damaged_moves_still_ends_and_the_host_hears_of_it(stage):
    match, stage.expects_errors = await begun(stage), True
    await stage.redis.call("RPUSH", keyspace.moves(match.id), "damaged")
    assert "Blue wins" in (await match.ada.say("/resign yes", match.group)).text
    assert (await record_of(stage, match.id)).start == await match.game()
    assert (await stage.store.vitals()).faults == ["records"]


async def test_forgetting_erases_the_records_and_moves_of_solo_games(stage):
    ada = Soloist(stage)
    for text in ("/solo operative", "/resign yes", "/solo operative"):
        await ada.say(text)
    names = [keyspace.record(GameRecord.kind, "*"), keyspace.moves("*")]
    assert [len(await stage.redis.call("KEYS", name)) for name in names] == [1, 1]
    await ada.say("/forgetme yes")
    assert [await stage.redis.call("KEYS", name) for name in names] == [[], []]


async def test_an_invited_games_record_goes_when_the_last_of_its_players_is_forgotten(stage):
    couple = await Couple(stage).begin("coop")
    [table] = await stage.tables()
    await couple.ada.say("/resign yes")
    await couple.ada.say("/forgetme yes")
    assert await record_of(stage, table.id)
    await couple.bram.say("/forgetme yes")
    assert await record_of(stage, table.id) is None
