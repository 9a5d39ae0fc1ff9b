"""The whole game in a browser, for people who have nothing but a link."""

import json
import re

from playwright.async_api import expect

from engine.board import Identity
from tests.web.playing import assert_accessible, button, create, give, join, link, reveal, table_at

WORDS = [f"word{letter}" for letter in "abcdefghijklmnopqrstuvwxy"]


async def finish(stage, page):
    """Finds every agent of a solo game."""
    while not (game := (await table_at(stage, page)).game).outcome:
        await expect(page.locator("main")).to_have_attribute("data-step", str(game.step))
        await reveal(page, game.uncovered(game.team.agent)[0])
        await stage.settle()


async def test_the_daily_is_two_taps_away_and_ends_with_a_result_to_share(stage, site, visit):
    page = await visit(
        site.url,
        permissions=["clipboard-read", "clipboard-write"],
        timezone_id="Asia/Tokyo",
        reduced_motion="reduce",
    )
    await assert_accessible(page)
    await button(page, "Play").click()
    await expect(page).to_have_title(re.compile("^● Your move · Daily board"))
    await expect(page.locator("link[rel=icon]")).to_have_attribute("href", "static/icon-turn.svg")
    await assert_accessible(page)
    await finish(stage, page)
    await expect(page.get_by_text("1 day in a row")).to_be_visible()
    await expect(page).to_have_title(re.compile("^Daily board"))
    await assert_accessible(page)
    await button(page, "Share").click()
    await expect(page.get_by_text("Copied.")).to_be_visible()
    table = await table_at(stage, page)
    assert (await page.evaluate("navigator.clipboard.readText()")).endswith(
        f"{site.url}/daily?pack=en&from={table.id}"
    )

    await page.goto(f"{site.url}/daily")
    await expect(button(page, "Share")).to_be_visible()
    await page.goto(f"{site.url}/settings")
    await expect(page.get_by_label("Time zone")).to_have_value("Asia/Tokyo")
    await page.get_by_label("Public name").fill("Fox")
    await page.get_by_label("Language").select_option("nl")
    await button(page, "Save").click()
    await expect(page.get_by_role("heading", name="Instellingen")).to_be_visible()
    await page.locator("#add-device").click()
    await expect(page.locator(".qr")).to_be_visible()
    await assert_accessible(page)
    for address, text in (
        ("leaderboards?pack=en", "Fox"),
        ("record", "🔥 1"),
        ("rules", "Duet"),
        ("privacy", "cookie"),
        ("practice", "Duet"),
        ("campaign", "90"),
    ):
        await page.goto(f"{site.url}/{address}")
        await expect(page.get_by_role("main")).to_contain_text(text)
        await assert_accessible(page)


async def test_two_newcomers_play_with_a_link_a_name_and_their_own_words(stage, site, visit):
    ada = await visit(site.url, reduced_motion="reduce")
    await ada.goto(f"{site.url}/new")
    await assert_accessible(ada)
    await link(ada, "Home").click()
    invitation = await create(ada, "Teams", "Ada")
    await assert_accessible(ada)
    await ada.get_by_role("radio", name="Co-op", exact=True).check()
    await expect(ada.get_by_text("begins as soon as they join")).to_be_visible()
    await ada.get_by_label("Theme").select_option("food")
    await ada.get_by_text("Play with your own words").click()
    await ada.get_by_label("Paste at least").fill("one, two")
    await button(ada, "Use these words").click()
    await expect(ada.get_by_role("status")).to_contain_text("25")
    lists = json.dumps({"mine": WORDS, "others": [word + "s" for word in WORDS]}).encode()
    await ada.get_by_label("Or choose a file").set_input_files(
        {"name": "lists.json", "mimeType": "text/plain", "buffer": lists}
    )
    await button(ada, "Use these words").click()
    await ada.get_by_role("dialog").get_by_role("button", name="mine").click()
    await expect(ada.get_by_label("Theme")).to_contain_text("Own list, 25 words")
    await expect(ada.get_by_label("Theme")).to_have_value("")

    bram = await visit(invitation, reduced_motion="reduce")
    await assert_accessible(bram)
    await join(bram, "<i>Bram")
    game = (await table_at(stage, bram)).game
    assert sorted(game.board.words) == [word.upper() for word in WORDS]
    await give(ada, "quixotic 9")
    await expect(ada.get_by_text("Waiting for <i>Bram")).to_be_visible()
    await assert_accessible(ada)
    await expect(bram.get_by_text("Your guess.")).to_be_visible()
    await reveal(bram, assassin := game.uncovered(Identity.ASSASSIN)[0])
    await expect(ada.locator("main.assassin")).to_contain_text(f"The assassin was {assassin}")
    await assert_accessible(ada)

    await button(bram, "Rematch").click()  # It begins at once, and says nothing of a lobby.
    await expect(bram.get_by_role("textbox", name="Clue")).to_be_visible()
    await expect(bram.get_by_text("lobby")).to_have_count(0)
    await bram.go_back()
    await expect(link(bram, "To the rematch")).to_be_visible()


async def test_a_lobby_has_seats_the_ai_a_theme_a_kick_and_a_way_to_close(stage, site, visit):
    ada = await visit(site.url)
    invitation = await create(ada, "Teams", "Ada")
    bram = await visit(invitation)
    await join(bram, "Bram")
    await button(bram, "Blue operative").click()
    await expect(ada.get_by_role("listitem").filter(has_text="Bram")).to_contain_text("blue operative")
    await expect(bram.get_by_label("Theme")).to_have_count(0)
    await ada.get_by_label("Theme").select_option("food")
    await ada.get_by_text("Reminders, timer and more").click()
    await ada.get_by_label("First reminder after").select_option("600")
    await ada.get_by_text("Let the AI take a seat").click()
    await button(ada, "AI as blue spymaster").click()
    await button(ada, "Begin").click()
    await expect(ada.get_by_role("status")).to_contain_text("empty")
    table = await table_at(stage, ada)
    assert (table.deck.theme, table.settings.remind, len(table.lobby.players)) == ("food", 600, 3)
    await ada.get_by_role("button", name="Take out Bram").click()
    await button(ada, "Yes").click()
    await expect(bram.get_by_text("no seat in that game")).to_be_visible()
    await button(ada, "Close the lobby").click()
    await button(ada, "Yes").click()
    await expect(link(ada, "New game")).to_be_visible()
    await bram.goto(invitation)
    await expect(bram.get_by_text("withdrawn")).to_be_visible()


async def test_a_mission_keeps_its_goals_and_its_hint_in_reach_and_leads_to_the_next(stage, site, visit):
    page = await visit(site.url, reduced_motion="reduce")
    await link(page, "Next mission").click()
    await assert_accessible(page)
    await button(page, "Start the mission").click()
    await button(page, "Briefing").click()
    await expect(page.get_by_role("dialog")).to_contain_text("★★★ 6+ opposing agents left")
    await button(page, "Close").click()
    for name in ("Teams and more", "Hint", "Yes", "Close"):
        await button(page, name).click()
    first = page.url
    await page.reload()
    await expect(page.get_by_text("One word that I meant")).to_be_visible()
    await finish(stage, page)
    await expect(page.get_by_text("With a hint, a mission earns one star")).to_be_visible()

    await button(page, "Play again").click()
    await expect(page).not_to_have_url(first)
    await page.goto(first)  # A reload stays on its game, and the mission under way is no dead end.
    await link(page, "Next mission").click()
    await button(page, "Start the mission").click()
    await page.get_by_role("dialog").get_by_role("button", name="Give").click()
    await expect(page.get_by_role("heading", name="Mission 2")).to_be_visible()
