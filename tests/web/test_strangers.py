"""Two guests who find each other on the site."""

from playwright.async_api import expect

from chatbot.hosting.moderation import Moderation
from tests.support.couple import Couple, code_in
from tests.web.playing import assert_accessible, button, link


async def search(page, name):
    await page.get_by_role("textbox", name="Your name").fill(name)
    await button(page, "Find a partner").click()


async def test_two_guests_meet_turn_talk_on_and_one_reports_and_blocks_the_other(stage, site, visit):
    ada = await visit(f"{site.url}/find", reduced_motion="reduce")
    await search(ada, "Admin")
    await expect(ada.get_by_role("main")).to_contain_text("taken for the host")
    await search(ada, "<i>Ada")
    await expect(ada.locator("#waiting")).to_contain_text("They will see the name <i>Ada")
    await assert_accessible(ada)
    bram = await visit(site.url, reduced_motion="reduce")
    await link(bram, "No friend free? Find a partner (1 waiting)").click()
    await search(bram, "Bram")
    for page in (bram, ada):
        await button(page, "Talk" if page is bram else "Talk ●").click()
        await expect(page.get_by_role("textbox", name="Say something")).to_have_count(0)
        await button(page, "Turn talk on").click()
    await expect(ada.get_by_role("textbox", name="Say something")).to_be_visible()

    await ada.goto(f"{site.url}/partners")
    for act, answer in (("Report", "I have reported Bram"), ("Block", "You have left your games")):
        await button(ada, act).click()
        await button(ada, "Yes").click()
        await expect(ada.get_by_role("main")).to_contain_text(answer)
    await assert_accessible(ada)
    await button(ada, "Unblock").click()
    await expect(button(ada, "Block")).to_be_visible()


async def test_the_invitation_of_someone_who_has_blocked_the_reader_looks_withdrawn(stage, site):
    couple = await Couple(stage).begin()
    await couple.ada.say("/block")
    at = f"join/{code_in(await couple.ada.say('/new coop'))}"
    for headers, is_open in ((await site.headers(couple.bram), False), (await site.guest(), True)):
        assert ("Ada" in (await site.frame(headers, at=at))[1]["html"]) is is_open


async def test_a_banned_players_home_says_so_and_offers_no_game(stage, site):
    await (ada := stage.player("Ada")).say("/start")
    headers, host = await site.headers(ada), Moderation(stage.redis, stage.clock, patience=0)
    for order, is_banned in ((host.ban, True), (host.unban, False)):
        await order((await stage.person(ada)).id)
        await stage.settle()
        home = (await site.frame(headers, at=""))[1]["html"]
        assert ("The host has banned you" in home) is is_banned
        assert ("New game" in home) is not is_banned
        assert 'href="privacy"' in home
