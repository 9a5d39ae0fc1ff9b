"""Who may change a home's settings, and which of its tables follow."""

import pytest

from chatbot.store.tables import Table
from chatbot.usecases.refusals import Why
from chatbot.usecases.tables import groups, quitting, settings
from engine.variant import Coverer
from tests.support.stage import HOUR
from tests.usecases.club import refused
from tests.usecases.playing import begun, change


async def test_during_a_game_only_its_starter_or_an_admin_changes_them(club):
    match = await begun(club)
    with refused(Why.STARTER_OR_ADMIN):
        await change(match.bram, match.group, autotimer=True)
    await change(match.ada, match.group, autotimer=True)
    await change(match.eske, match.group, multiword=True)
    chosen = (await match.stored()).settings
    assert (chosen.autotimer, chosen.multiword) == (True, True)


@pytest.mark.parametrize(("mode", "delayed", "remind"), [("classic", ["remind"], 2), ("coop", [], 1)])
async def test_a_shorter_reminder_waits_for_the_next_game_if_it_could_rush_a_rival(
    club, mode, delayed, remind
):
    match = await begun(club, mode)
    assert await change(match.ada, match.group, remind=HOUR) == delayed
    assert (await match.stored()).settings.remind == remind * HOUR
    await match.ada.do(quitting.resign, match.table)
    assert (await match.again(mode)).table.settings.remind == HOUR


async def test_who_covers_is_fixed_once_a_game_runs(club):
    match = await begun(club, "coop", cover=Coverer.SPYMASTER)
    assert match.table.game.variant.cover is Coverer.SPYMASTER
    with refused(Why.COVERER_IS_FIXED):
        await change(match.ada, match.group, cover=Coverer.BOT)


async def test_the_autotimer_rests_after_running_out_twice(club):
    match = await begun(club, autotimer=True)
    await club.wait(24 * HOUR)
    assert (await match.game()).turn == 3


@pytest.mark.parametrize(("chosen", "deck"), [(None, "nl"), ("da", "da")])
async def test_a_lobbys_words_follow_the_language_unless_others_were_chosen(club, chosen, deck):
    group, ada = await club.group(), await club.person("Ada")
    lobby = await ada.do(groups.new_game, group, "", None, chosen)
    await ada.do(settings.set_language, group, "nl")
    assert (await club.load(Table, lobby.id)).deck.language == deck
