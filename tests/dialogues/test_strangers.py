"""What strangers read of each other in the chat."""

import pytest

from chatbot.hosting.moderation import Moderation
from chatbot.store.homes import Person
from tests.support.couple import code_in
from tests.support.stage import DAY


async def met(stage, language="en"):
    ada, bram = stage.player("Ada", language), stage.player("Bram", language)
    await ada.say("/find coop as Night Owl")
    return ada, bram, await bram.say("/find")


@pytest.mark.parametrize("language", ["en", "nl", "da"])
async def test_a_stranger_reads_the_chosen_name_everywhere_and_never_the_own_one(stage, language):
    ada, bram, begun = await met(stage, language)
    assert "Night Owl" in begun.to(bram).text
    assert "Bram" in begun.to(ada).text
    await ada.say("/timezone UTC+12")
    await bram.say("quixotic 1")
    commands = (
        "/board",
        "/teams",
        "/games",
        "/nudge",
        "/resign yes",
        "/past",
        "/replay",
        "/pair",
        "/invite",
        "/block x",
    )
    read = "\n".join([(await bram.say(each)).to(bram).text for each in commands])
    assert [each for each in ("Ada", "💤", "UTC") if each in read] == []


async def test_a_wait_says_how_many_wait_offers_the_ai_and_lapses(stage):
    ada, bram = stage.player("Ada"), stage.player("Bram")
    await bram.say("/find duet")
    shown = (await ada.say("/find coop en")).text
    assert "They will see the name Ada" in shown
    assert "0 for co-op, 1 for Duet" in shown
    assert "Practice as operative" in (await ada.tap("Play with the AI meanwhile")).text
    assert "I have stopped looking" in (await bram.tap("Stop looking")).text
    assert "Nobody wanted that game" in (await stage.wait(DAY)).to(ada).text


async def test_a_name_that_strangers_may_not_see_is_refused_with_a_way_to_choose_another(stage):
    admin = stage.player("Admin")
    assert "taken for the host or the bot. Give the name" in (await admin.say("/find")).text
    assert "could offend" in (await admin.say("/public fuck3r")).text
    assert "They will see the name Robin" in (await admin.say("/find as Robin")).text


async def test_talk_needs_both_and_a_block_is_silent(stage):
    ada, bram, _ = await met(stage)
    assert "only reactions, until both" in (await ada.say("hello there, stranger")).text
    assert "Night Owl has turned talk on" in (await ada.say("/talk on")).to(bram).text
    await bram.say("/talk on")
    assert "Night Owl: hello" in (await ada.say("/say hello")).to(bram).text
    await bram.say("/resign yes")
    assert "I have reported Night Owl" in (await bram.say("/report")).text
    assert not (await bram.tap("Block")).to(ada)
    for text in ("/say hello?", "/say 👍", "/rematch", "/invite Bram", "/find"):
        assert not (await ada.say(text)).to(bram)
    assert "Night Owl is no longer blocked" in (await bram.say("/unblock")).text


async def test_a_ban_tells_the_partner_and_outlasts_forgetme(stage):
    ada, bram, _ = await met(stage)
    [id_] = [
        each
        for each in (await stage.focus_of(bram)).players
        if (await stage.store.work().load(Person, each)).name == "Ada"
    ]
    await Moderation(stage.redis, lambda: stage.now, patience=0).ban(id_)
    ending = (await stage.settle()).to(bram).text
    assert "No winner\nThe host has ended this game. It counts for nobody." in ending
    assert "Neither won nor lost" in (await bram.say("/stats")).text
    assert "banned you" in (await ada.say("/daily")).text
    assert "I have forgotten you" in (await ada.say("/forgetme yes")).text
    assert "banned you" in (await ada.say("/find")).text


async def test_the_last_partner_is_whoever_spoke_last_or_is_replied_to(stage):
    ada, bram, _ = await met(stage)
    await bram.say("/resign yes")
    stage.now += 60
    await stage.player("Mum").say(f"/join {code_in(await ada.say('/new coop'))}")
    stage.now += 60
    [line] = (await bram.say("/say 👋")).to(ada)
    assert "I have reported Bram" in (await ada.say("/report")).text
    stage.now += 60
    await ada.say("/resign yes")
    assert "You have blocked Bram" in (await ada.say("/block", reply_to_message=line.message)).text
