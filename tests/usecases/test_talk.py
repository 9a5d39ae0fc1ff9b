"""Table talk and nudges, and being left alone at weekends."""

from datetime import date

from chatbot.messages.reactions import Reaction
from chatbot.store import keyspace
from chatbot.store.game_records import Draft, Talk
from chatbot.usecases.events import Nudged, ReminderDue
from chatbot.usecases.moves import stalls
from chatbot.usecases.people import merging, preferences
from chatbot.usecases.refusals import Why
from chatbot.usecases.reminders import schedule
from chatbot.usecases.tables import quitting, seats
from chatbot.usecases.talk import nudging, talking
from engine.board import Team
from engine.errors import Reason
from tests.support.stage import DAY, HOUR
from tests.usecases.club import refused
from tests.usecases.playing import begun, forget, invited


async def couple_of(club, mode="coop"):
    ada, bram = [await club.person(name, reachable=True) for name in ("Ada", "Bram")]
    return ada, bram, await invited(club, ada, bram, mode)


async def seconds_left(club, game):
    return await club.redis.call("TTL", keyspace.record(Talk.kind, game.id))


async def test_whoever_has_seen_a_key_has_only_reactions_until_the_end(club):
    for mode, silent in (("coop", ["ada"]), ("duet", ["ada", "bram"])):
        await club.redis.call("FLUSHDB")
        ada, bram, game = await couple_of(club, mode)
        for member in (each for each in (ada, bram) if each.id in silent):
            with refused(Why.KEY_HOLDERS_REACT):
                await member.do(talking.say, game.table, "not the whale")
            await member.do(talking.react, game.table, Reaction.CLAP)
        await bram.do(quitting.resign, game.table)
        await ada.do(talking.say, game.table, "the\n\x00whale")
        said = await bram.do(talking.read, game.table)
        assert [(line.by, line.text) for line in said] == [
            *((each, "") for each in silent),
            ("ada", "the whale"),
        ]


async def test_a_key_holder_has_only_reactions_at_every_table_that_one_of_their_guessers_hears(club):
    ada, bram, old = await couple_of(club)
    await bram.do(quitting.resign, old.table)
    cleo = await club.person("Cleo")
    with_cleo, with_bram = await invited(club, cleo, ada), await invited(club, bram, ada)
    new = await invited(club, ada, bram)
    for game in (old, with_bram):
        with refused(Why.KEY_HOLDERS_REACT):
            await ada.do(talking.say, game.table, "not the whale")
        await ada.do(talking.react, game.table, Reaction.CLAP)
    await ada.do(talking.say, with_cleo.table, "hello")
    await ada.do(seats.leave, new.table)
    with refused(Why.KEY_HOLDERS_REACT):
        await ada.do(talking.say, old.table, "not the whale")
    await bram.do(quitting.stop, new.table)
    await ada.do(talking.say, old.table, "it was the whale")


async def test_talk_is_for_the_seats_of_a_game_without_a_group(club):
    _, _, game = await couple_of(club)
    with refused(Reason.NOT_SEATED):
        await (await club.person("Gus")).do(talking.read, game.table)
    await club.redis.call("FLUSHDB")
    match = await begun(club)
    with refused(Why.NO_TALK_HERE):
        await match.bram.do(talking.say, match.table, "hello")


async def test_talk_has_a_limit_on_length_and_rate(club):
    _, bram, game = await couple_of(club)
    with refused(Why.TOO_LONG, limit=200):
        await bram.do(talking.say, game.table, "a" * 201)
    for sent in range(40):
        if sent and sent % 6 == 0:
            with refused(Why.TALKS_TOO_FAST, seconds=60):
                await bram.do(talking.react, game.table, Reaction.HELLO)
            await club.wait(60)
        await bram.do(talking.say, game.table, "a" * 200)
    with refused(Why.TALKS_TOO_FAST, seconds=HOUR - 6 * 60):
        await bram.do(talking.say, game.table, "one more")


async def test_talk_is_erased_thirty_days_after_the_game_however_late_its_last_line(club):
    ada, bram, game = await couple_of(club)
    await bram.do(talking.say, game.table, "hello")
    assert await seconds_left(club, game) == -1
    await ada.do(quitting.resign, game.table)
    assert 29 * DAY < await seconds_left(club, game) <= 30 * DAY
    await club.wait(29 * DAY)
    await ada.do(talking.say, game.table, "still there?")
    assert 0 < await seconds_left(club, game) <= DAY
    await club.wait(DAY)
    with refused(Why.TALK_IS_OVER):
        await ada.do(talking.read, game.table)


async def test_forgetting_erases_ones_lines_also_at_a_table_that_one_has_left_or_as_a_guest(club):
    ada, guest, account = (
        await club.person("Ada"),
        await club.person("Gus"),
        await club.person("Bram", account="b"),
    )
    game = await invited(club, ada, guest)
    await guest.do(talking.say, game.table, "hello")
    await ada.do(talking.react, game.table, Reaction.HELLO)
    await guest.do(seats.leave, game.table)
    await account.do(merging.merge, guest.id)
    assert [line.by for line in (await club.load(Talk, game.id)).lines] == ["bram", "ada"]
    await forget(club, account)
    talk = await club.load(Talk, game.id)
    assert [line.by for line in talk.lines] == ["ada"]


async def test_a_sentence_that_is_not_passed_on_is_kept_for_an_hour_or_until_its_writer_is_forgotten(club):
    _, bram, game = await couple_of(club)
    await bram.do(talking.keep_draft, game.table, "unsent")
    assert await club.load(Talk, game.id) is None
    assert 0 < await club.redis.call("TTL", keyspace.record(Draft.kind, bram.id)) <= HOUR
    await forget(club, bram)
    assert await club.load(Draft, bram.id) is None


async def test_a_move_gets_one_nudge_which_wakes_nobody_and_makes_nothing_overdue(club):
    ada, bram, game = await couple_of(club)
    with refused(Why.NOBODY_TO_NUDGE):
        await ada.do(nudging.nudge, game.table)
    await ada.do(preferences.set_away, 60)
    with refused(Why.NUDGE_WOULD_WAKE, player="ada"):
        await bram.do(nudging.nudge, game.table)
    await club.wait(60)
    await bram.do(nudging.nudge, game.table)
    assert [event.players for event in club.events.of(Nudged)] == [["ada"]]
    assert not await club.do(schedule.is_overdue, game.table)
    with refused(Why.NUDGED_ALREADY):
        await bram.do(nudging.nudge, game.table)
    await game.clue(ada)
    assert await ada.do(nudging.nudge, game.table) == ["bram"]


async def test_a_quiet_weekend_runs_on_into_monday_morning_and_the_timer_stands_still(club):
    club.now += 3 * DAY + 9 * HOUR  # Friday, at 22:00 in Amsterdam.
    match = await begun(club)
    await match.ada.do(preferences.set_zone, "Europe/Amsterdam")
    await match.ada.do(preferences.set_quiet_weekends, is_on=True)
    await match.cleo.do(stalls.turn_timer, match.table)
    assert await club.wait(2 * DAY + 10 * HOUR - 1) == []
    assert len((await club.wait(1)).of(ReminderDue)) == 1
    await club.wait(2 * HOUR - 1)  # One of its three hours ran on Friday.
    assert (await match.game()).team is Team.RED
    await club.wait(1)
    assert (await match.game()).team is Team.BLUE


async def test_being_away_until_a_day_ends_as_that_day_begins_for_the_player(club):
    ada = await club.person("Ada", zone="Asia/Tokyo")
    await ada.do(preferences.set_away_until, date(2026, 3, 12))
    assert (await ada.record()).away_until - club.now == 27 * HOUR
