"""What goes when a person is forgotten, and what the others keep."""

from chatbot.store import keyspace
from chatbot.store.game_records import GameRecord
from chatbot.usecases.people import forgetting, merging
from chatbot.usecases.refusals import Why
from chatbot.usecases.solo import practice
from chatbot.usecases.tables import quitting, seats
from engine.board import Team
from engine.seats import Role
from tests.support.stage import DAY
from tests.usecases.club import refused
from tests.usecases.playing import begun, forget, invited, play_daily, seat


async def test_of_someone_who_played_alone_only_the_daily_board_and_a_hash_are_left(club):
    ada = await club.person("Ada", public_name="Fox")
    await play_daily(club, ada, wins=True)
    await ada.do(practice.practise, Role.OPERATIVE, None, None)

    async def kinds():
        return {name.split(b":")[1].decode() for name in await club.redis.call("KEYS", "*")} - {"accepted"}

    assert await kinds() >= {"person", "table", "result", "record", "moves", "ledger", "ranking", "alarms"}
    await forget(club, ada)
    assert await kinds() == {"daily", "played", "seed", "usage"}
    assert await club.wait(100 * DAY) == []


async def test_the_others_play_on_and_the_ending_starts_no_list_of_results_for_the_forgotten(club):
    match = await begun(club)
    await forget(club, match.bram)
    await match.eske.do(seats.join, match.table, seat("red"))
    await match.turn(match.ada, match.eske, *match.red)
    assert (await match.result()).outcome.winner is Team.RED
    assert not await club.redis.call("EXISTS", keyspace.results("bram"))


async def test_a_spymaster_cannot_come_back_as_a_stranger_to_guess(club):
    match = await begun(club)
    await forget(club, match.ada)
    stranger = (await club.person("Stranger", account="Ada")).in_(match.group)
    with refused(Why.PLAYED_BEFORE):
        await stranger.do(seats.join, match.table, seat("red operative"))


async def test_an_invited_games_record_goes_when_the_last_of_its_players_is_forgotten(club):
    ada, bram = await club.person("Ada"), await club.person("Bram")
    couple = await invited(club, ada, bram)
    await ada.do(quitting.resign, couple.table)
    await forget(club, ada)
    assert await club.load(GameRecord, couple.id)
    await forget(club, bram)
    assert (await club.load(GameRecord, couple.id), await couple.stored()) == (None, None)


async def test_an_invited_game_also_goes_if_forgetting_its_last_player_is_what_ends_it(club):
    ada, bram = await club.person("Ada"), await club.person("Bram")
    couple = await invited(club, ada, bram)

    async def in_one_step(context, player):
        await forgetting.leave_everything(context, player)
        await forgetting.forget(context, player)

    for member in (ada, bram):
        await club.do(in_one_step, member.id)
    assert await club.redis.call("KEYS", f"*:{couple.id}") == []


async def test_a_guest_who_held_the_key_cannot_come_back_to_guess_by_merging(club):
    guest, bram, account = (
        await club.person("Gus"),
        await club.person("Bram"),
        await club.person("Ada", account="a"),
    )
    couple = await invited(club, guest, bram)
    await guest.do(seats.leave, couple.table)
    await account.do(merging.merge, guest.id)
    with refused(Why.PLAYED_BEFORE):
        await account.do(seats.join, couple.table, seat("operative"))
