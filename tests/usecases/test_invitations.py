"""Games without a group: codes, earlier partners and rematches."""

import pytest

from chatbot.store.tables import Table
from chatbot.usecases.events import InvitationDeclined, LobbyChanged, PlayerGone, ReminderDue, WaysOutOffered
from chatbot.usecases.people import preferences
from chatbot.usecases.refusals import Why
from chatbot.usecases.tables import friends, invitations, lobbies, quitting, rematches, seats
from chatbot.usecases.tables.friends import Friend
from chatbot.usecases.tables.invitations import FREE_MISSES, MOST_OPEN
from engine.seats import Role
from engine.variant import Coverer, Mode
from tests.support.stage import DAY, HOUR, MINUTE
from tests.usecases.club import refused
from tests.usecases.playing import change, come_in, invitation, invited, seat

WRONG = "9ZZZZZZZZZ"


@pytest.fixture
async def ada(club):
    return await club.person("Ada", reachable=True)


@pytest.fixture
async def bram(club):
    return await club.person("Bram", reachable=True)


@pytest.fixture
async def played(club, ada, bram):
    couple = await invited(club, ada, bram)
    await ada.do(quitting.resign, couple.table)
    return couple


async def roles(club, table):
    return {each.player: each.role for each in (await club.load(Table, table.id)).game.seats}


async def test_two_people_without_any_chat_play_a_game_by_a_code(club):
    cleo, dorte = await club.person("Cleo"), await club.person("Dorte")
    couple = await invited(club, cleo, dorte)
    await couple.turn(cleo, dorte, *couple.red)
    result = await couple.result()
    assert (result.score, result.team) == (8, ["cleo", "dorte"])


async def test_the_starter_gives_the_clues_and_a_rematch_swaps_the_roles(club, ada, played):
    assert await roles(club, played.table) == {"ada": Role.SPYMASTER, "bram": Role.OPERATIVE}
    again = await ada.do(rematches.rematch, played.table)
    assert await roles(club, again.table) == {"ada": Role.OPERATIVE, "bram": Role.SPYMASTER}


async def test_a_seat_that_was_asked_for_is_given(club, ada, bram):
    lobby = await invitation(ada)
    await come_in(bram, lobby, "spymaster")
    assert (await roles(club, lobby))["bram"] is Role.SPYMASTER


async def test_the_starters_settings_apply(club, ada, bram):
    await change(ada, await ada.record(), cover=Coverer.SPYMASTER, remind=HOUR)
    await change(bram, await bram.record(), remind=MINUTE)
    couple = await invited(club, ada, bram)
    assert couple.table.game.variant.cover is Coverer.SPYMASTER
    assert (await club.wait(2 * HOUR)).of(ReminderDue).hours == [1]


async def test_a_team_game_waits_for_begin_and_only_its_starter_stops_it(club, ada):
    lobby = await invitation(ada, "classic")
    for name in ("Bram", "Cleo", "Dorte"):
        await come_in(last := await club.person(name), lobby)
    assert (await club.load(Table, lobby.id)).lobby
    await last.do(lobbies.begin, lobby)
    with refused(Why.STARTER_ONLY):
        await last.do(quitting.stop, lobby)


async def test_ones_own_code_and_a_used_one_are_refused(club, ada, bram):
    lobby = await invitation(ada)
    with refused(Why.CODE_THEIR_OWN):
        await come_in(ada, lobby)
    await come_in(bram, lobby)
    with refused(Why.CODE_USED):
        await come_in(await club.person("Cleo"), lobby)


async def test_a_withdrawn_code_is_told_from_a_lapsed_one(club, ada, bram):
    withdrawn, lapsed = await invitation(ada), await invitation(ada)
    await ada.do(quitting.stop, withdrawn)
    await club.wait(7 * DAY)
    for lobby, why in ((withdrawn, Why.CODE_WITHDRAWN), (lapsed, Why.CODE_LAPSED)):
        with refused(why):
            await come_in(bram, lobby)


async def test_guessing_codes_is_slowed(club, ada, bram):
    lobby = await invitation(ada)
    for misses, pause in ((FREE_MISSES, MINUTE), (1, 2 * MINUTE)):
        for _ in range(misses):
            assert await bram.do(invitations.table_for, WRONG) is None
        with refused(Why.CODE_TOO_SOON, seconds=pause):
            await come_in(bram, lobby)
        await club.wait(pause)
    await come_in(bram, lobby)
    assert (await club.load(Table, lobby.id)).running


async def test_open_invitations_have_a_limit(ada):
    assert len({(await invitation(ada)).venue.code for _ in range(MOST_OPEN)}) == MOST_OPEN
    with refused(Why.TOO_MANY_INVITATIONS, limit=MOST_OPEN):
        await invitation(ada)


async def test_an_invitation_for_two_has_no_seat_for_the_ai(ada):
    with refused(Why.AI_NOT_FOR_TWO):
        await ada.do(seats.seat_the_ai, await invitation(ada), seat("operative"))


@pytest.mark.usefixtures("played")
async def test_only_earlier_partners_are_asked_and_a_sleeper_when_they_wake(club, ada, bram):
    with refused(Why.NO_EARLIER_PARTNER):
        await (await club.person("Cleo")).do(friends.invite, Friend("ada", Mode.COOP), None, None)
    await ada.do(preferences.set_quiet_hours, (11 * 60, 15 * 60))
    lobby = await bram.do(friends.invite, Friend("ada", Mode.COOP), None, None)
    assert [event.asked for event in club.events.of(LobbyChanged)] == [[]]
    assert [(event.asked, event.hour) for event in await club.wait(DAY)] == [(["ada"], 3)]
    await ada.do(friends.decline, lobby)
    assert [event.player for event in club.events.of(InvitationDeclined)] == ["ada"]
    with refused(Why.NOTHING_TO_DECLINE):
        await ada.do(friends.decline, lobby)


async def test_both_asking_for_a_rematch_starts_one_game(ada, bram, played):
    hers, his = [await each.do(rematches.rematch, played.table) for each in (ada, bram)]
    assert (his.table.id, hers.was_under_way, his.was_under_way) == (hers.table.id, False, True)


async def test_a_rematch_is_not_dealt_again_to_someone_who_ignored_the_last(club, ada, played):
    ignored = (await ada.do(rematches.rematch, played.table)).table
    await ada.do(quitting.resign, ignored)
    lobby = await club.load(Table, (await ada.do(rematches.rematch, ignored)).table.id)
    assert (lobby.players, lobby.invited) == (["ada"], ["bram"])


async def test_someone_who_left_can_come_back_and_the_last_to_leave_ends_the_game(club, ada, bram):
    couple = await invited(club, ada, bram)
    await bram.do(seats.leave, couple.table)
    assert [(event.player, event.was_kicked) for event in club.events.of(PlayerGone)] == [("bram", False)]
    await bram.do(seats.join, couple.table, seat(""))
    await ada.do(seats.leave, couple.table)
    assert (await couple.stored()).running
    await bram.do(seats.leave, couple.table)
    assert (await couple.game()).outcome


async def test_someone_who_was_kicked_stays_out(club, ada, bram):
    couple = await invited(club, ada, bram, "duet")
    await ada.do(seats.kick, couple.table, "bram")
    for use_case in (seats.join, invitations.come_in):
        with refused(Why.CODE_KICKED):
            await bram.do(use_case, couple.table, seat(""))


async def test_whoever_is_kept_waiting_can_let_the_ai_stand_in(club, ada, bram):
    couple = await invited(club, ada, bram)
    assert (await club.wait(DAY)).of(WaysOutOffered).hours == [6]
    await bram.do(seats.seat_the_ai, couple.table, seat(""))
    table = await couple.stored()
    assert (table.replaced, table.game.awaited) == (["ada"], ["bram"])
