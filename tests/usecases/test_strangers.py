"""Finding a stranger, and what protects people from one."""

import pytest

from chatbot.hosting.moderation import Moderation
from chatbot.messages.platform import CannotStart
from chatbot.messages.reactions import Reaction
from chatbot.store import keyspace
from chatbot.store.contacts import Ban, Search
from chatbot.store.homes import Person
from chatbot.store.records import Ledger
from chatbot.store.tables import Table
from chatbot.store.work import Conflict
from chatbot.usecases.actor import Actor
from chatbot.usecases.events import GameFinished, SearchLapsed, StrangersMet, WaysOutOffered
from chatbot.usecases.moves import clues
from chatbot.usecases.people import forgetting
from chatbot.usecases.people.merging import merge
from chatbot.usecases.refusals import Why
from chatbot.usecases.standings.stats import set_public_name
from chatbot.usecases.strangers import blocking, lineups, names, relations, reporting, searching
from chatbot.usecases.strangers.searching import Waiting
from chatbot.usecases.tables import friends, quitting, rematches, seats
from chatbot.usecases.tables.friends import Friend
from chatbot.usecases.talk import nudging, talking
from chatbot.usecases.word_lists import choosing
from chatbot.workers.inbox import Inbox
from engine.actions import Join
from engine.clue import Clue
from engine.variant import Mode
from tests.support.stage import DAY, HOUR
from tests.usecases.club import refused
from tests.usecases.playing import Seated, begun, change, come_in, forget, invitation, invited

FIND = searching.find, Mode.COOP, "en"


@pytest.fixture
async def ada(club):
    return await club.person("Ada", reachable=True)


@pytest.fixture
async def bram(club):
    return await club.person("Bram", reachable=True)


async def met(club, waiter, giver):
    assert isinstance(await waiter.do(*FIND), Waiting)
    return Seated(club, await giver.do(*FIND))


async def all_waiting(club, *members):
    """They are put in line directly, or they would match each other."""
    for member in members:
        work = club.store.work()
        work.add(Search(id=member.id, mode=Mode.COOP, pack="en", since=club.now, ready_at=club.now))
        work.lineup(keyspace.searches("coop", "en")).put(member.id, club.now)
        await work.write_unchecked()


async def test_two_who_want_the_same_game_begin_at_once(club, ada, bram):
    cleo = await club.person("Cleo")
    await ada.do(searching.find, Mode.DUET, "en")
    assert isinstance(await bram.do(searching.find, Mode.DUET, "nl"), Waiting)
    assert await club.do(searching.how_many_wait, "cleo", "en") == {"coop": 0, "duet": 1}
    table = await cleo.do(searching.find, None, "en")
    assert (sorted(table.players), table.game.variant.mode) == (["ada", "cleo"], Mode.DUET)
    assert isinstance(club.events[0], StrangersMet)
    assert await club.do(searching.how_many_wait, "cleo", "en") == {"coop": 0, "duet": 0}


async def test_a_search_lasts_a_day_and_can_be_changed_or_withdrawn(club, ada, bram):
    await ada.do(searching.find, Mode.DUET, "en")
    await ada.do(*FIND)
    assert await club.do(searching.how_many_wait, "bram", "en") == {"coop": 1, "duet": 0}
    assert (await club.wait(2 * DAY)).of(SearchLapsed).hours == [24]
    await bram.do(*FIND)
    assert await club.do(lineups.withdraw, "bram")
    assert isinstance(await ada.do(*FIND), Waiting)
    await forget(club, ada)
    assert not [key async for key in club.redis.scan("*search*")]


async def test_whoever_is_awake_at_the_same_hours_and_finishes_games_is_preferred(club):
    far, near = await club.person("Far", zone="UTC+12:00"), await club.person("Near", zone="UTC+01:00")
    quitter = await club.person("Quitter", zone="UTC+01:00")
    await quitter.do(seats.leave, (await met(club, await club.person("Left"), quitter)).table)
    await all_waiting(club, far, quitter, near)
    for name, partner in (("Ada", "near"), ("Bram", "quitter"), ("Cleo", "far")):
        assert partner in (await (await club.person(name, zone="UTC+00:00")).do(*FIND)).players


async def test_whoever_keeps_abandoning_games_waits_longer_and_is_then_matched(club, ada):
    delays = []
    for name in ("Bram", "Cleo", "Dorte"):
        await (await club.person(name)).do(*FIND)
        found = await ada.do(*FIND)
        delays.append(found.search.ready_at - club.now if isinstance(found, Waiting) else 0)
        table = (await club.wait(delays[-1])).of(StrangersMet)[0].table if delays[-1] else found
        await ada.do(seats.leave, table)
    assert [*delays, (await ada.do(*FIND)).search.ready_at - club.now] == [0, 0, HOUR / 2, HOUR]


async def test_two_workers_cannot_match_one_person_twice(club, ada, bram):
    await (await club.person("Cleo")).do(*FIND)
    slow = club._service.transaction(club.store.work())
    assert (
        "cleo" in (await searching.find(slow, Actor(await slow.work.load(Person, "ada")), *FIND[1:])).players
    )
    assert "cleo" in (await bram.do(*FIND)).players
    with pytest.raises(Conflict):
        await club.commit(slow)


async def test_two_who_began_to_wait_at_the_same_moment_meet_within_seconds(club, ada, bram):
    slow = club._service.transaction(club.store.work())
    await searching.find(slow, Actor(await slow.work.load(Person, "ada")), *FIND[1:])
    await bram.do(*FIND)
    await club.commit(slow)
    assert len((await club.wait(2)).of(StrangersMet)) == 1


async def test_a_strangers_words_settings_and_kicks_are_not_pressed_on_the_other(club, ada, bram):
    await ada.do(choosing.keep_words, await ada.record(), [f"WORD{each}" for each in range(25)])
    await change(ada, await ada.record(), remind=60)
    game = await met(club, ada, bram)
    await change(ada, await ada.record(), remind=30)
    assert ((await game.stored()).settings.remind, game.table.deck.is_special) == (2 * HOUR, False)
    for one, other in ((ada, bram), (bram, ada)):
        with refused(Why.STARTER_ONLY):
            await one.do(seats.kick, game.table, other.id)
    await ada.do(quitting.resign, game.table)
    lobby = (await ada.do(rematches.rematch, game.table)).table
    assert lobby.invited == ["bram"]
    await bram.do(rematches.rematch, game.table)
    assert not (await club.load(type(game.table), lobby.id)).deck.is_special


async def test_friends_who_find_each_other_are_no_strangers(club, ada, bram):
    await invited(club, ada, bram)
    assert not (await met(club, ada, bram)).table.among_strangers


async def test_strangers_only_react_until_both_turn_talk_on_and_abuse_never_passes(club, ada, bram):
    game = await met(club, ada, bram)
    await ada.do(talking.react, game.table, next(iter(Reaction)))
    for member in (ada, bram):
        with refused(Why.STRANGERS_REACT):
            await ada.do(talking.say, game.table, "hello")
        await member.do(talking.turn, game.table, is_on=True)
    await ada.do(talking.say, game.table, "hello from Scunthorpe")
    with refused(Why.NOT_FOR_STRANGERS):
        await ada.do(talking.say, game.table, "f u c k off")
    with refused(Why.NOT_FOR_STRANGERS):
        await bram.do(clues.give, game.table, Clue(word="assh0le", number=1))
    await bram.do(talking.turn, game.table, is_on=False)
    with refused(Why.STRANGERS_REACT):
        await ada.do(talking.say, game.table, "hello")


async def test_friends_say_what_they_like(club, ada, bram):
    game = await invited(club, ada, bram)
    await ada.do(clues.give, game.table, Clue(word="asshole", number=1))
    await bram.do(talking.say, game.table, "fuck")
    assert [line.text for line in await ada.do(talking.read, game.table)] == ["fuck"]


async def test_a_nudge_does_not_tell_that_a_stranger_sleeps(club, ada):
    game = await met(club, ada, await club.person("Bram", reachable=True, zone="UTC+12:00"))
    assert await ada.do(nudging.nudge, game.table) == ["bram"]
    assert club.events == []


@pytest.mark.parametrize("stands_in", [True, False])
async def test_whoever_stays_when_a_stranger_vanishes_loses_nothing(club, ada, bram, stands_in):
    game = await met(club, ada, bram)
    assert (await club.wait(3 * HOUR)).of(WaysOutOffered).hours == [2]
    if stands_in:
        await ada.do(seats.seat_the_ai, game.table, Join())
    await (game.guess(ada, game.assassin) if stands_in else ada.do(quitting.resign, game.table))
    result = await game.result()
    assert {who.player: result.counts_for(who) for who in result.people} == {"ada": False, "bram": True}
    for player in ("ada", "bram"):
        assert (await club.do(relations.contacts_of, player)).abandoned == {game.id: player == "bram"}


async def test_a_block_ends_all_that_passes_between_two_and_can_be_undone(club, ada, bram):
    finished, running = await invited(club, ada, bram), await invited(club, ada, bram)
    await ada.do(quitting.resign, finished.table)
    await bram.do(friends.invite, Friend("ada", Mode.COOP), None, None)
    assert await ada.do(blocking.block, "bram")
    assert (await running.stored()).players == ["bram"]
    assert await club.do(friends.asked_into, await ada.record()) == []
    await bram.do(talking.say, finished.table, "hello")
    assert await ada.do(talking.read, finished.table) == []
    assert (await bram.do(rematches.rematch, finished.table)).table.players == ["bram"]
    for one, other in ((ada, bram), (bram, ada)):
        assert await club.do(friends.friends_of, one.id) == []
        with refused(Why.CODE_WITHDRAWN):
            await come_in(one, await invitation(other))
        assert isinstance(await one.do(*FIND), Waiting)
    await ada.do(blocking.unblock, "bram")
    assert len((await club.wait(2)).of(StrangersMet)) == 1


async def test_a_block_outlasts_forgetme_and_leaving_for_it_is_no_fault(club, ada, bram):
    game = await met(club, ada, bram)
    await ada.do(blocking.block, "bram")
    await bram.do(quitting.resign, game.table)
    assert not any((await club.do(relations.contacts_of, "ada")).abandoned.values())
    assert not any(map((await game.result()).counts_for, (await game.result()).people))
    await forget(club, bram)
    await ada.do(*FIND)
    assert isinstance(await (await club.person("Other", reachable=True, account="Bram")).do(*FIND), Waiting)


async def test_a_guest_keeps_their_chosen_name_and_their_blocks_in_a_chat_account(club, ada, bram):
    guest = await club.person("Fox")
    await met(club, bram, guest)
    await guest.do(blocking.block, "bram")
    await ada.do(merge, guest.id)
    assert await club.do(relations.are_apart, "ada", "bram")
    people = [await each.record() for each in (bram, ada)]
    assert await club.do(names.chosen_names, "bram", people) == {"ada": "Fox", "bram": "Bram"}


@pytest.mark.parametrize("guest_blocks", [True, False])
async def test_a_block_that_comes_with_a_guest_takes_the_blocker_out_of_a_game(club, ada, bram, guest_blocks):
    guest = await club.person("Fox")
    await met(club, bram, guest)
    await (guest.do(blocking.block, "bram") if guest_blocks else bram.do(blocking.block, guest.id))
    game = await invited(club, ada, bram)
    await ada.do(merge, guest.id)
    assert (await club.load(Table, game.table.id)).players == ["bram" if guest_blocks else "ada"]


async def test_a_declined_invitation_cannot_be_repeated_for_a_day(club, ada, bram):
    game, ask = await invited(club, ada, bram), (friends.invite, Friend("bram", Mode.COOP), None, None)
    await ada.do(quitting.resign, game.table)
    await bram.do(friends.decline, await ada.do(*ask))
    for again in (ask, (rematches.rematch, game.table)):
        with refused(Why.DECLINED_TODAY):
            await ada.do(*again)
    await club.wait(DAY)
    assert (await ada.do(*ask)).invited == ["bram"]


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("Sh1t head", Why.NAME_IS_OBSCENE),
        ("Admin", Why.NAME_POSES),
        ("0liver", Why.NAME_IS_TAKEN),
        ("Oliver", Why.NAME_IS_TAKEN),
        ("+31612345678", Why.NAME_IS_A_NUMBER),
        ("t.me/ada", Why.NAME_IS_A_NUMBER),
        ("...", Why.NAME_MISSING),
    ],
)
async def test_a_public_name_is_checked(club, ada, bram, name, why):
    await bram.do(set_public_name, "Oliver")
    with refused(why):
        await ada.do(set_public_name, name)
    assert await club.do(names.fit_to_show, await ada.record(), name) == (
        "Oliver" if name == "Oliver" else ""
    )


async def test_a_public_name_is_free_again_once_it_is_changed_or_forgotten(club, ada, bram):
    for name in ("Oliver", "0liver", "Cassandra"):
        await bram.do(set_public_name, name)
    await ada.do(set_public_name, "Oliver")
    await forget(club, bram)
    await ada.do(set_public_name, "Cassandra")
    assert [key async for key in club.redis.scan("*:name:*")] == [keyspace.record("name", "cassandra")]


async def carry_out(club, command):
    """The host's command does not wait for a bot, which then takes the order."""
    await command
    club.events.clear()
    await club._drain(club.store.shared, Inbox(club._service, None))


async def test_a_report_shows_the_host_clues_and_talk_as_text_until_it_is_erased(club, ada, bram):
    game, host = await invited(club, bram, ada), Moderation(club.redis, lambda: club.now, patience=0)
    await change(bram, await bram.record(), multiword=True)
    await bram.do(clues.give, game.table, Clue(word="rude\x1b[2J\u202e", number=1))
    await ada.do(talking.say, game.table, "stop that")
    for _ in range(3):
        await ada.do(reporting.report, "bram")
    with refused(Why.REPORTS_TOO_OFTEN):
        await ada.do(reporting.report, "bram")
    first, _, _ = (await host.reports()).split("\n\n")
    _, clue, talk, _ = first.splitlines()
    assert (clue, talk) == ("  clue, accused: rude\\x1b[2J\\u202e", "  talk, reporter: stop that")
    [key, _, _] = [key async for key in club.redis.scan("*:report:*")]
    assert 29 * DAY < await club.redis.call("TTL", key) <= 30 * DAY
    club.now += 31 * DAY
    assert await host.reports() == "No report is open."


async def test_a_ban_ends_games_at_no_cost_and_takes_the_public_name(club):
    match, host = await begun(club), Moderation(club.redis, lambda: club.now, patience=0)
    await match.clue(match.ada)
    await match.cleo.do(set_public_name, "Cleo")
    await match.cleo.do(*FIND)
    await carry_out(club, host.ban("cleo"))
    [ended] = club.events.of(GameFinished)
    assert (ended.result.outcome.ending, ended.result.outcome.loser) == ("called-off", None)
    assert await club.load(Ledger, f"{match.group.id}:all") is None
    assert (await match.cleo.record()).public_name is None
    assert isinstance(await match.eske.do(*FIND), Waiting)


async def test_a_ban_holds_if_forgetme_is_handled_before_it(club, bram):
    await Moderation(club.redis, lambda: club.now, patience=0).ban("bram")
    await club.do(forgetting.forget, "bram")
    await club._drain(club.store.shared, Inbox(club._service, None))
    assert await club.do(relations.is_banned, await (await club.person("Other", account="Bram")).record())


async def test_a_ban_ends_the_games_of_someone_who_has_come_back_since_the_report(club, ada, bram):
    await met(club, ada, bram)
    await ada.do(reporting.report, "bram")
    await forget(club, bram)
    back = await club.person("Other", account="Bram", reachable=True)
    await back.do(set_public_name, "Otter")
    await invited(club, back, ada)
    await carry_out(club, Moderation(club.redis, lambda: club.now, patience=0).ban("bram"))
    assert [each.result.outcome.ending for each in club.events.of(GameFinished)] == ["called-off"]
    assert (await back.record()).public_name is None


async def test_a_ban_reaches_someone_who_was_forgotten_and_can_be_lifted(club, ada, bram):
    host = Moderation(club.redis, lambda: club.now, patience=0)
    await ada.do(seats.leave, (await met(club, ada, bram)).table)
    await forget(club, bram)
    await ada.do(reporting.report, "bram")
    await ada.do(blocking.block, "bram")
    await carry_out(club, host.ban("bram"))
    assert await host.reports() == "No report is open."
    back = await (await club.person("Other", account="Bram")).record()
    assert await club.do(relations.is_banned, back)
    await host.unban("bram")
    assert not await club.do(relations.is_banned, back)
    assert await club.load(Ban, "bram") is None
    for command in (host.ban, host.unban, host.close):
        with pytest.raises(CannotStart, match="nobody"):
            await command("nobody")


async def test_people_who_cannot_play_do_not_hide_those_behind_them(club, ada, bram):
    absent = [await club.person(f"Away{number}", away_until=club.now + HOUR) for number in range(25)]
    await all_waiting(club, *absent)
    club.now += 1
    for member in (ada, bram):
        await member.do(*FIND)
    assert [
        sorted(each.table.players)
        for each in (*club.events, *await club.wait(5))
        if isinstance(each, StrangersMet)
    ] == [["ada", "bram"]]


async def test_whoever_leaves_a_stranger_who_is_overdue_is_not_the_deserter(club, ada, bram):
    game = await met(club, ada, bram)
    await club.wait(3 * HOUR)
    await ada.do(seats.leave, game.table)
    await bram.do(quitting.resign, game.table)
    result = await game.result()
    assert {who.player: result.counts_for(who) for who in result.people} == {"ada": False, "bram": True}


async def test_only_friends_see_the_own_name_of_someone_who_has_met_a_stranger(club, ada, bram):
    mum, later, accomplice = [await club.person(name) for name in ("Mum", "Later", "Accomplice")]
    await invited(club, ada, mum)
    await ada.do(searching.find, Mode.COOP, "en", "Owl")
    table = await bram.do(*FIND)
    await ada.do(searching.find, Mode.DUET, "en", "pick POWDER")
    await invited(club, ada, later)
    await bram.do(seats.leave, table)
    await come_in(accomplice, table)
    await forget(club, bram)
    people = [await ada.record()]
    seen = {
        who: (await club.do(names.chosen_names, who, people)).get("ada")
        for who in ("mum", "later", "accomplice", None)
    }
    assert seen == {"mum": None, "later": None, "accomplice": "pick POWDER", None: "pick POWDER"}
    with refused(Why.STRANGERS_REACT):
        await ada.do(talking.say, table, "hello")


async def test_a_new_name_does_not_reach_a_stranger_who_was_met_under_the_old_one(club, ada, bram):
    await met(club, ada, bram)
    await bram.do(searching.find, Mode.DUET, "en", "pick POWDER")
    assert await club.do(names.chosen_names, "ada", [await bram.record()]) == {"bram": "Bram"}


async def test_a_stranger_asks_once_a_day_unless_the_answer_is_yes(club, ada, bram):
    game, ask = await met(club, ada, bram), (friends.invite, Friend("ada", Mode.COOP), None, None)
    await ada.do(quitting.resign, game.table)
    await come_in(ada, await bram.do(*ask))
    await bram.do(seats.leave, await bram.do(*ask))
    with refused(Why.DECLINED_TODAY):
        await bram.do(*ask)
