"""Settings, time zones, quiet hours and the language: tapped, chosen by number, and typed."""

import pytest

from chatbot.chat.commands.chats.settings import READERS
from chatbot.language.catalogue import LANGUAGES, Catalogue
from chatbot.messages.buttons import LOBBY_TURN, Order
from chatbot.messages.incoming import Said, Sender
from chatbot.store.homes import Chat
from tests.support.match import begun

everywhere = pytest.mark.parametrize("frontend", ["telegram", "signal", "terminal"])
without_buttons = pytest.mark.parametrize("frontend", ["signal", "terminal"])


async def press_on_lobby(stage, player, lobby, command):
    [table] = await stage.tables()
    return await player.press(lobby.message, {"callback_data": Order(command, table.id, LOBBY_TURN).encode()})


async def test_a_setting_is_changed_by_taps_on_one_message(stage):
    ada, group = stage.player("Ada"), stage.group()
    [first] = await ada.say("/settings", group)
    [values] = (await ada.tap("Remind", group)).to(group)
    assert "✓ 2 hours" in [button["text"] for button in values.buttons]
    assert "Saved" in (await ada.tap("30 minutes", group)).to(ada).text
    assert "after 30 minutes" in (await ada.tap("‹ All settings", group)).text
    assert list(stage.server.chats[group.id].messages) == [first.message["message_id"]]


@pytest.mark.parametrize("language", LANGUAGES)
async def test_each_setting_can_be_typed_as_its_button_reads_and_each_value_can_be_tapped(stage, language):
    ada, group = stage.player("Ada"), stage.group()
    await ada.say(f"/language {language}", group)
    saved = Catalogue(language).label("settings-changed", setting="").split()[0]
    for name in READERS:
        label = Catalogue(language).label(f"setting-name-{name}")
        [values] = (await ada.say(f"/settings {label}", group)).sent
        assert values.text.partition(":")[0].strip() == label
        for button in values.buttons:
            assert saved in (await ada.press(values.message, button)).text


async def test_the_autotimer_is_stored(stage):
    match = await begun(stage, "classic", "autotimer on")
    chat = await stage.store.work().load(Chat, (await match.table()).home)
    assert chat.settings.autotimer


async def test_during_a_game_a_tap_by_another_player_changes_nothing(stage):
    match = await begun(stage)
    await match.bram.say("/settings autotimer", match.group)
    [answer] = await match.bram.tap("On", match.group)
    assert "Only the person who started" in answer.text


@without_buttons
async def test_without_buttons_a_setting_is_chosen_by_number(stage):
    ada, group = stage.player("Ada"), stage.group()
    assert "/4 Timezone" in (await ada.say("/settings", group)).text
    assert "/2 Amsterdam 13:00" in (await ada.say("/4", group)).text
    assert "in Europe/Amsterdam" in (await ada.say("/2", group)).text
    assert "/1 After 10 minutes" in (await ada.say("/settings remind", group)).text


async def test_solo_reminders_can_be_tapped(stage):
    ada = stage.player("Ada")
    await ada.say("/settings")
    await ada.tap("Remind")
    assert "after 1 day" in (await ada.tap("1 day")).text
    shown = await ada.tap("Off")
    assert "no reminders" in shown.text
    assert shown.sent == []


async def test_a_lobbys_time_zone_button_posts_the_zones_anew(stage):
    ada, group = stage.player("Ada"), stage.group()
    await ada.say("/settings", group)
    [lobby] = await ada.say("/new", group)
    [zones] = (await press_on_lobby(stage, ada, lobby, "/settings timezone")).sent
    assert "Where are most of you?" in zones.text
    shown = await ada.tap("New York 08:00", group)
    assert "It is 08:00 there now" in shown.text
    assert shown.sent == []


async def test_ones_own_time_zone_can_be_tapped(stage):
    ada = stage.player("Ada", "da")
    await ada.say("/timezone")
    assert (await ada.tap("København 13:00")).sent == []
    assert (await stage.person(ada)).zone == "Europe/Copenhagen"


async def test_in_a_group_the_zones_stay_for_the_others_to_tap(stage):
    ada, bram, group = stage.player("Ada"), stage.player("Bram"), stage.group()
    await ada.say("/timezone", group)
    assert "Europe/London" in (await bram.tap("London 12:00", group)).to(bram).text
    await ada.tap("Sydney 23:00", group)
    assert (await stage.person(ada)).zone == "Australia/Sydney"
    assert (await stage.person(bram)).zone == "Europe/London"


@everywhere
@pytest.mark.parametrize("command", ["/timezone Tucson", "/settings timezone Tucson"])
async def test_a_city_is_answered_with_its_zone_and_time(stage, command):
    assert "America/Phoenix, where it is 05:00" in (await stage.player("Ada").say(command)).text


@pytest.mark.parametrize(
    ("label", "hours"), [("23:00–07:00 (8 hours)", (1380, 420)), ("11:00–07:00 (20 hours)", (660, 420))]
)
async def test_doubtful_quiet_hours_are_asked_about(stage, label, hours):
    ada = stage.player("Ada")
    assert "Did you mean from 23:00" in (await ada.say("/quiet 11-7")).text
    assert (await stage.person(ada)).quiet is None
    await ada.tap(label)
    assert (await stage.person(ada)).quiet == hours


async def test_a_lobbys_language_button_only_redraws_the_lobby(stage):
    ada, group = stage.player("Ada"), stage.group()
    [lobby] = await ada.say("/new", group)
    [redrawn] = (await press_on_lobby(stage, ada, lobby, "/language nl")).to(group)
    assert redrawn.message["message_id"] == lobby.message["message_id"]
    assert "Meedoen" in [button["text"] for button in redrawn.buttons]


@everywhere
async def test_a_typed_language_is_confirmed_and_redraws_the_lobby(stage):
    ada, group = stage.player("Ada"), stage.group()
    await ada.say("/new", group)
    reply, lobby = await ada.say("/language nl", group)
    assert "Ik spreek hier Nederlands" in reply.text
    assert "/1" not in reply.text
    assert "Er doet nog niemand mee" in lobby.text


@pytest.mark.parametrize("word", ["spionnenchef", "hoofd"])
async def test_both_dutch_words_for_spymaster_are_understood(stage, word):
    ada, group = stage.player("Ada"), stage.group()
    await ada.say("/new", group)
    await ada.say(f"/join {word}", group)
    [table] = await stage.tables()
    assert table.lobby.wishes[0].role == "spymaster"


async def test_a_senders_handle_is_kept(stage):
    ada = stage.player("Ada")
    sender = Sender(account=str(ada.id), name="Ada", handle="ada_l")
    await stage.store.accept([("1", Said(address=str(ada.id), private=True, sender=sender, text="/rules"))])
    await stage.settle()
    assert (await stage.person(ada)).handle == "ada_l"
