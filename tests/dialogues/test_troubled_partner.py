"""A slow or failing AI holds up nobody."""

import asyncio

import pytest

from chatbot.partners.offline import OfflinePartner
from chatbot.workers import thinker
from tests.support.match import with_bots
from tests.support.solo import Soloist
from tests.support.stage import HOUR, MINUTE


class Troubled(OfflinePartner):
    def __init__(self):
        self.is_broken, self.tries = False, 0
        self.has_begun, self.may_answer = asyncio.Event(), asyncio.Event()
        self.may_answer.set()

    async def move(self, *given):
        await self._hesitate()
        return await super().move(*given)

    async def debrief(self, *given):
        await self._hesitate()
        return await super().debrief(*given)

    async def _hesitate(self):
        self.tries += 1
        self.has_begun.set()
        await self.may_answer.wait()
        if self.is_broken:
            raise RuntimeError


@pytest.fixture
async def partner(stage):
    stage.partner = Troubled()
    await stage.start()
    return stage.partner


async def left_thinking(stage, partner, player, text, group=None):
    partner.may_answer.clear()
    saying = asyncio.create_task(player.say(text, group))
    await partner.has_begun.wait()
    return saying


async def test_a_slow_partner_holds_up_no_move_in_its_own_chat(stage, partner):
    match = await with_bots(stage, "coop", "/join spymaster", "/addbot operative")
    thinking = await left_thinking(stage, partner, match.ada, "/clue gloomy 2", match.group)
    await match.bram.say("/join", match.group)
    await match.guess(match.bram, match.red[0])
    assert await match.covered() == {match.red[0]}
    partner.may_answer.set()
    await thinking
    assert await match.covered() == {match.red[0]}, "its move came too late to count"


async def test_a_slow_debrief_holds_up_nothing(stage, partner):
    match = await with_bots(stage, "coop", "/join spymaster", "/addbot operative")
    await match.ada.say("/stop yes", match.group)
    thinking = await left_thinking(stage, partner, match.ada, "/debrief", match.group)
    assert "A co-op game" in (await match.ada.say("/rematch", match.group)).text
    partner.may_answer.set()
    assert "No clue has been given" in (await thinking).text


async def test_a_failing_partner_says_so_once_and_is_tried_ever_less_often(stage, partner):
    match = await with_bots(stage, "coop", "/join spymaster", "/addbot operative")
    stage.expects_errors = partner.is_broken = True
    told = (await match.ada.say("gloomy 2")).to(match.group).text
    assert "can’t come up with a move" in told
    assert "/join operative" in told
    assert (await stage.store.vitals()).faults == ["partner"]
    assert "can’t come up with a move" in (await match.ada.say("/board", match.group)).text
    assert await stage.wait(2 * HOUR) == []
    assert partner.tries == 3 * len([0, 1, 2, 4, 8, 16, 32, 64])
    partner.is_broken = False
    assert "GLOOMY 2 →" in (await stage.wait(HOUR)).text


async def test_a_partner_that_never_answers_counts_as_failing(stage, partner, monkeypatch):
    monkeypatch.setattr(thinker, "LONGEST_THOUGHT", 0)
    partner.may_answer.clear()
    stage.expects_errors, ada = True, Soloist(stage)
    assert "wait for me, or /resign" in (await ada.say("/solo operative")).text
    monkeypatch.undo()
    partner.may_answer.set()
    assert "your guess" in (await stage.wait(MINUTE)).text


async def test_a_failed_debrief_is_owned_up_to(stage, partner):
    match = await with_bots(stage, "coop", "/join spymaster", "/addbot operative")
    await match.ada.say("/stop yes", match.group)
    stage.expects_errors = partner.is_broken = True
    assert "Something went wrong" in (await match.ada.say("/debrief", match.group)).text


async def test_a_hint_for_a_position_that_has_passed_costs_nothing(stage):
    ada = Soloist(stage)
    await ada.say("/campaign go")
    ada.player.type("/hint")
    assert "costs you nothing" in (await ada.move()).text
    assert not (await ada.table()).solo.hints


async def test_the_ai_plays_on_at_once_when_its_last_person_comes_back(stage):
    ada, group = stage.player("Ada"), stage.group()
    for command in ("/new coop", "/join operative", "/addbot spymaster"):
        await ada.say(command, group)
    ada.type("/begin", group)
    ada.type("/leave", group)  # Before the AI has thought.
    await stage.settle()
    await stage.wait(8 * 3600)
    assert "your guess" in (await ada.say("/join", group)).text
