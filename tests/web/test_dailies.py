"""The calendar, the spymaster's daily and a match alone, in a browser."""

import re

from playwright.async_api import expect

from engine.board import Identity
from tests.support.couple import Couple
from tests.support.solo import Soloist
from tests.web.playing import assert_accessible, button, give, link, reveal


async def test_an_earlier_day_is_played_from_the_calendar_and_ends_with_its_reasons(stage, site, visit):
    ada = Soloist(stage)
    page = await visit(await site.link(ada.player), reduced_motion="reduce")
    await link(page, "Earlier days").click()
    await expect(page.locator(".month a")).to_have_count(61)
    await link(page, "Sunday, 8 March 2026: not played").click()
    await button(page, "Play").click()
    await expect(page.get_by_role("main")).to_contain_text("2026-03-08 · unranked")
    game = await ada.game()
    why = game.board.set_clues[-1].why[-1]
    assert why not in await page.content()
    await reveal(page, *game.uncovered(Identity.ASSASSIN))
    await expect(page.locator("#solution")).to_contain_text(why)
    await link(page, "Earlier days").click()
    await expect(link(page, "Sunday, 8 March 2026: lost")).to_be_visible()
    await assert_accessible(page)
    await page.goto(f"{site.url}/daily?day=2026-03-11")
    await expect(page.get_by_role("main")).to_contain_text("has not come yet")


async def test_the_spymasters_daily_shows_a_partners_clues_as_text_at_the_end(stage, site, visit):
    couple = await Couple(stage).begin()
    await couple.ada.say("/resign yes")
    for said in ("/daily spymaster", "quixotic 1", "/resign yes"):
        await couple.bram.say(said)
    page = await visit(await site.link(couple.ada), reduced_motion="reduce")
    await page.goto(f"{site.url}/daily?role=spymaster")
    await button(page, "Play").click()
    await expect(page.get_by_role("main")).to_contain_text("par 4")
    for turn, each in enumerate((await stage.focus_of(couple.ada)).game.board.set_clues, 1):
        await expect(page.get_by_role("main")).to_contain_text(f"turn {turn},")
        assert "QUIXOTIC" not in await page.content()
        await give(page, f"{each.clue} {len(each.words)}")
    await expect(page.locator("#friends")).to_contain_text("QUIXOTIC 1")
    await expect(button(page, "Share")).to_have_attribute("data-share", re.compile("role=spymaster&from="))
    await assert_accessible(page)


async def test_a_match_and_a_spymasters_level_start_from_practice(stage, site):
    guest = await site.guest()
    for form, title in (
        ({"game": "classic", "role": "spymaster"}, "Match against the AI, as spymaster"),
        ({"game": "practice", "role": "spymaster", "level": "hard"}, "Practice as spymaster, hard"),
    ):
        _, frame = await site.frame(guest, at=(await site.form(guest, "solo", **form))["go"])
        assert title in frame["html"]
