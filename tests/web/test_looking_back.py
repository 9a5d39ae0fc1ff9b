"""Talk, slips, the story and replays on the site."""

import re
from types import SimpleNamespace

from playwright.async_api import expect

from chatbot.chat.posts.ending import story_picture
from chatbot.chat.posts.scene import ChatScene
from chatbot.language.catalogue import Catalogue
from chatbot.usecases.moves.endings import result_at
from chatbot.wording.gathering import scene_for
from engine.board import Identity
from tests.support.couple import Couple
from tests.support.match import begun
from tests.support.solo import Soloist, sure_clue
from tests.support.stage import DAY
from tests.web.playing import assert_accessible, button, card, give, link, reveal


async def test_a_pair_talks_takes_a_clue_back_and_looks_back_on_their_game(stage, site, visit):
    couple = await Couple(stage).begin()
    red, [assassin] = await couple.words(couple.ada), await couple.words(couple.ada, Identity.ASSASSIN)
    ada, bram = [
        await visit(await site.link(each), reduced_motion="reduce") for each in (couple.ada, couple.bram)
    ]
    await button(bram, "Talk").click()
    await bram.get_by_role("textbox", name="Say something").fill("<i>ready")
    await button(bram, "Send").click()
    await expect(ada.get_by_role("main")).to_contain_text("Bram: <i>ready")
    await button(ada, "Talk ●").click()
    await expect(ada.get_by_role("textbox", name="Say something")).to_have_count(0)
    await button(ada, "👋 Hello!").click()
    await expect(bram.get_by_role("dialog")).to_contain_text("Ada: 👋 Hello!")
    for page in (ada, bram):
        await button(page, "Close").click()

    await give(ada, "gloomy 1")
    await button(ada, "↩ Take it back").click()
    await give(ada, "quixotic 2")
    await expect(bram.get_by_role("main")).to_contain_text("GLOOMY 1 → taken back")
    await reveal(bram, red[0], assassin)
    await expect(ada.locator("#story")).to_contain_text(f"Bram chose {assassin} for QUIXOTIC 2")
    await ada.get_by_text("What I meant").click()
    await ada.locator("#story").get_by_role("button", name=red[1], exact=True).click()
    await expect(bram.locator("#story .meant")).to_have_text(f"◎ {red[1]}")

    await link(bram, "Replay").click()
    for step in range(1, 5):
        await link(bram, "Next").click()
        await expect(bram.locator(".headline small")).to_have_text(f"{step} / 5")
    await expect(bram.locator(".card.covered")).to_have_count(1)
    await expect(bram.locator(".card.keyed")).to_have_count(0)
    await link(bram, "Show the key").click()
    await expect(card(bram, assassin)).to_have_accessible_name(re.compile("assassin"))
    await button(bram, "Share this replay").click()
    await expect(button(bram, "Stop sharing")).to_be_visible()
    await assert_accessible(bram)
    assert assassin in (await site.frame({}, at=bram.url.removeprefix(site.url)))[1]["html"]


async def test_the_debrief_is_drawn_on_the_board(stage, site, visit):
    ada = Soloist(stage)
    await ada.say("/solo spymaster")
    await ada.say(sure_clue("en", await ada.game()))
    word = next(event.word for event in (await ada.game()).log if event.kind == "guess")
    await ada.say("/resign yes")
    page = await visit(await site.link(ada.player))
    await button(page, "Debrief").click()
    await expect(card(page, word).locator(".marks")).to_have_text("1")
    await expect(card(page, word).locator(".link")).to_have_text(re.compile("^[a-z]+$"))
    await assert_accessible(page)


async def test_not_this_one_reaches_a_teammate_and_disarms_reveal(stage, site, visit):
    match = await begun(stage)
    await match.eske.say("/join red operative", match.group)
    await match.ada.say("quixotic 2")
    page = await visit(await site.link(match.bram))
    await card(page, match.assassin).click()
    await button(page, "Not this one").click()
    await expect(card(page, match.assassin)).to_have_accessible_name(re.compile("“not this one” from Bram"))
    await expect(button(page, "Reveal")).to_be_disabled()


async def test_a_wrong_a_foreign_and_a_running_games_replay_get_one_answer(stage, site):
    couple, gus = await Couple(stage).begin(), await site.guest()
    ada, id_ = await site.headers(couple.ada), (await couple.table()).id
    running = (await site.frame(ada, at=f"replay/{id_}"))[1]["html"]
    assert running == (await site.frame(ada, at="replay/nothing"))[1]["html"]
    await couple.ada.say("/resign yes")
    assert await site.frame(gus, at=f"replay/{id_}") == (
        200,
        (await site.frame(gus, at="replay/x"))[1] | {"path": f"replay/{id_}"},
    )
    assert f'href="replay/{id_}"' in (await site.frame(ada, at="past"))[1]["html"]
    partner = (await stage.person(couple.bram)).id
    assert "won 0 of 1" in (await site.frame(ada, at=f"pair/{partner}"))[1]["html"]
    assert "Bram" not in (await site.frame(gus, at=f"pair/{partner}"))[1]["html"]


async def test_what_is_meant_and_said_reaches_no_guesser_or_watcher_while_the_game_runs(stage, site):
    couple = await Couple(stage).begin()
    await couple.ada.say(f"/mean {(await couple.words(couple.ada))[0]}")
    await couple.ada.say("quixotic 1")
    await couple.bram.say("/say between us")
    his = (await site.frame(await site.headers(couple.bram)))[1]["html"]
    assert ("between us" in his, "◎" in his) == (True, False)
    assert "between us" not in (await site.frame({}, at=f"join/{couple.code}"))[1]["html"]


async def test_the_guesses_of_sudden_death_are_in_the_story_and_the_debrief(stage, site):
    couple = Couple(stage)
    await couple.ada.say("/settings turns 6")
    await couple.begin("duet")
    for giver, guesser in [(couple.ada, couple.bram), (couple.bram, couple.ada)] * 3:
        await couple.turn(giver, guesser, (await couple.words(giver))[:1])
        await guesser.say("/pass")
    right, wrong = (await couple.words(couple.ada))[0], await couple.bystander(couple.bram)
    await couple.bram.say(f"/guess {right}")
    await couple.ada.say(f"/guess {wrong}")
    table = await couple.table()
    scene = await scene_for(
        SimpleNamespace(work=stage.store.work(), now=stage.now), table, Catalogue("en"), None
    )
    assert [str(row) for row in story_picture(ChatScene(**vars(scene)), result_at(table)).story[6:]] == [
        f"Sudden death (Bram) → {right} ✓",
        f"Sudden death (Ada) → {wrong} ✗",
    ]
    assert f"Sudden death → {right} ✓, {wrong} ✗" in (await couple.ada.say("/debrief")).text
    html = (await site.frame(await site.headers(couple.ada), table.id))[1]["html"]
    assert re.findall(r"Sudden death</b>.*?<bdi>(\w+)</bdi> ([✓✗])", html, re.DOTALL) == [
        (right, "✓"),
        (wrong, "✗"),
    ]


async def test_a_shared_replay_says_you_only_to_its_players(stage, site):
    couple = await Couple(stage).begin()
    await couple.ada.say("/resign yes")
    id_ = (await couple.table()).id
    await couple.ada.say(f"/replay {id_} share")
    assert "You lost" in (await couple.ada.say(f"/replay {id_} 9")).text
    assert "\nLost · Score: 0" in (await stage.player("Gus").say(f"/replay {id_} 9 key")).text
    assert "Lost · Score: 0. They gave up." in (await site.frame({}, at=f"replay/{id_}"))[1]["html"]


async def test_sharing_a_daily_board_says_who_can_watch_it(stage, site):
    ada = Soloist(stage)
    await ada.say("/daily")
    await ada.lose()
    id_, headers = (await ada.table()).id, await site.headers(ada.player)
    for is_held_back in (True, False):
        answer = (await ada.say(f"/replay {id_} share")).text
        html = (await site.frame(headers, at=f"replay/{id_}"))[1]["html"]
        assert {"only those who have finished" in text for text in (answer, html)} == {is_held_back}
        await stage.wait(63 * DAY)


async def test_the_settings_keep_an_absence_that_they_do_not_change(stage, site):
    ada = stage.player("Ada")
    await ada.say("/away 3h")
    headers, form = await site.headers(ada), {"language": "en", "quiet_from": "23:00", "quiet_until": "08:00"}
    for day, hours in (("2026-03-10", 3), ("2026-03-12", 36), ("", None)):
        await site.form(headers, "preferences", **form, away_until=day, quiet_weekends=True)
        person = await stage.person(ada)
        assert (person.away_until and (person.away_until - stage.now) / 3600, person.quiet_weekends) == (
            hours,
            True,
        )
