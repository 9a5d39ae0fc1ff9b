"""What a thumb, a slow network or a small screen must never do to a game."""

import asyncio
import re

from playwright.async_api import expect

from engine.phase import Phase
from tests.support.couple import Couple
from tests.support.match import Match, begun
from tests.support.solo import Soloist
from tests.web.playing import FITS, button, card, give, reveal

SCREENS = [(320, 568), (390, 844), (640, 360), (1280, 800)]


async def guessing(stage, site, visit, **options):
    match = await begun(stage)
    await match.ada.say("quixotic 9")
    return match, await visit(await site.link(match.bram), **options)


async def double_tap(page, control):
    """Two taps in one place. The second comes just after the screen has answered the first."""
    await control.click(trial=True)
    box, step = await control.bounding_box(), await page.locator("main").get_attribute("data-step")
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    await page.clock.install()
    await page.clock.pause_at(await page.evaluate("Date.now() / 1000 + 5"))  # A moment past is refused.
    await page.mouse.click(*spot)
    await expect(page.locator("main")).not_to_have_attribute("data-step", step)
    sent = []
    page.on("request", lambda request: request.method == "POST" and sent.append(request.url))
    await page.mouse.click(*spot)
    await page.evaluate("fetch('static/icon.svg')")
    assert sent == []


async def test_a_tap_that_closes_a_panel_does_nothing_else(stage, site, visit):
    match, page = await guessing(stage, site, visit)
    box = await page.locator(".card").first.bounding_box()
    await button(page, "History").click()
    await page.mouse.dblclick(box["x"] + 20, box["y"] + 20)
    await expect(page.get_by_role("dialog")).to_have_count(0)
    await expect(button(page, "Reveal")).to_be_disabled()
    assert (await match.game()).marks == ()


async def test_a_double_tap_on_the_last_reveal_starts_no_rematch(stage, site, visit):
    match, page = await guessing(stage, site, visit, reduced_motion="reduce")
    await match.guess(match.bram, *match.red[1:])
    await expect(page.locator(".card.covered")).to_have_count(8)
    await card(page, match.red[0]).click()
    await double_tap(page, page.locator("#reveal"))
    await expect(button(page, "Rematch")).to_be_visible()


async def test_a_double_tap_on_challenge_does_not_withdraw_it(stage, site, visit):
    match = await begun(stage)
    await match.ada.say("quixotic 2")
    page = await visit(await site.link(match.cleo))
    await double_tap(page, button(page, "Challenge"))
    assert (await match.game()).phase is Phase.CHALLENGE


async def test_on_a_slow_network_a_tap_shows_at_once_and_reveal_sends_the_word_that_it_names(
    stage, site, visit
):
    match, page = await guessing(stage, site, visit)
    held = asyncio.Queue()
    await page.route("**/move", held.put)
    for word in (match.assassin, match.red[0]):
        await card(page, word).click()
        assert await page.locator("#reveal").text_content() == f"Reveal {word}"
    await (await held.get()).continue_()
    await expect(card(page, match.assassin)).to_have_accessible_name(re.compile("marked by Bram"))
    await button(page, f"Reveal {match.red[0]}").click()
    await card(page, match.red[1]).click()
    await button(page, f"Reveal {match.red[1]}").click()
    for _ in ("the second mark", "the guess", "the third mark"):
        await (await held.get()).continue_()
    await expect(card(page, match.red[1])).to_have_accessible_name(re.compile("marked by Bram"))
    await expect(page.get_by_text("that one was not sent")).to_be_visible()
    assert await match.covered() == {match.red[0]}


async def test_a_reveal_in_an_outage_says_that_it_waits_and_then_counts_or_says_that_it_did_not(
    stage, site, visit
):
    match, page = await guessing(stage, site, visit, reduced_motion="reduce")
    await page.clock.install()
    for word, seconds in ((match.red[0], 25), (match.red[1], 125)):
        await card(page, word).click()
        await expect(card(page, word)).to_have_accessible_name(re.compile("marked"))
        await page.route("**/move", lambda route: route.abort())
        await button(page, f"Reveal {word}").click()
        await expect(page.get_by_text("I keep trying")).to_be_visible()
        await page.clock.fast_forward(seconds * 1000)
        if seconds > 120:
            await expect(page.get_by_text("did not get through")).to_be_visible()
        await page.unroute("**/move")
        await expect(page.locator(".card.covered")).to_have_count(1)
    assert await match.covered() == {match.red[0]}


async def test_cards_turn_one_at_a_time_also_for_someone_who_comes_back(stage, site, visit):
    match, page = await guessing(stage, site, visit)
    await expect(card(page, match.red[0])).to_be_visible()
    address = page.url
    await page.goto("about:blank")
    await match.guess(match.bram, *(order := [match.red[2], match.red[0], match.red[1]]))
    await page.add_init_script("""window.turned = new Set();
        new MutationObserver(() => {
            const words = document.querySelectorAll(".covered:not(.waiting) .word");
            for (const word of words) turned.add(word.textContent);
        }).observe(document, { subtree: true, attributes: true, childList: true });""")
    await page.goto(address)
    await page.wait_for_function("() => turned.size === 3")
    assert await page.evaluate("[...turned]") == order


async def test_a_mission_shows_the_ais_guesses_beside_its_tip_and_says_when_a_clue_comes_back(
    stage, site, visit
):
    ada = Soloist(stage)
    await ada.say("/campaign 3 go")
    page = await visit(await site.link(ada.player))
    await give(page, "zzxqy 1")
    await expect(page.locator("#notes")).to_contain_text("ZZXQY 1 → not understood")
    await expect(page.get_by_text("on the table")).to_have_count(0)
    await ada.move()
    await expect(page.locator("#notes")).to_contain_text(re.compile("✓.*\\n.+"))


async def test_two_dailies_have_two_names(stage, site, visit):
    ada = Soloist(stage)
    for pack in ("en", "nl"):
        await ada.say(f"/daily {pack}")
    page = await visit(await site.link(ada.player))
    await page.get_by_role("link", name="Home").click()
    await expect(page.get_by_role("listitem")).to_have_text(
        [re.compile("10 your move"), re.compile("10 · Dutch your move")]
    )


async def test_words_stay_whole_and_the_buttons_in_reach_on_every_screen(stage, site, visit):
    match = Match(stage, [stage.player(name) for name in ("Ada", "Anna", "Cleo", "Dorte", "Anders")])
    long = ["KRANKENVERSICHERUNG", "THE VERY LONGEST PHRASES", "W" * 24, "ONE TWO THREE"]
    await match.ada.say(
        "/words " + ",".join([*long, *(f"word{each}" for each in "abcdefghijklmnopqrstu")]), match.group
    )
    await match.begin()
    await match.eske.say("/join red operative", match.group)
    spymaster, anna = [await visit(await site.link(player)) for player in (match.ada, match.bram)]
    await give(spymaster, "quixotic 2")
    await expect(anna.get_by_text("Your guess.")).to_be_visible()
    await match.eske.say(f"/mark {long[1]}", match.group)
    for word in ("WORDA", *long):
        await card(anna, word).click()
    await expect(anna.get_by_text("your mark is off WORDA")).to_be_visible()
    await expect(card(anna, long[1]).locator(".marks")).to_have_text("And Ann")
    for page in (spymaster, anna):
        for width, height in SCREENS:
            await page.set_viewport_size({"width": width, "height": height})
            await page.wait_for_function(FITS)


async def test_a_refusal_covers_no_control_and_leaves_nothing_behind(stage, site, visit):
    match = await begun(stage)
    page = await visit(await site.link(match.ada))
    await give(page, f"{match.red[0]} 1")
    await expect(page.locator("#message")).to_contain_text(match.red[0])
    message = await page.locator("#message").bounding_box()
    header, board = [await page.locator(each).bounding_box() for each in (".top", ".board")]
    assert header["y"] + header["height"] <= message["y"] < board["y"] - 20
    await give(page, "quixotic 1")
    await expect(page.locator("#message")).to_be_hidden()


async def test_in_duet_solid_green_is_always_found_and_sudden_death_shows_the_clues(stage, site, visit):
    couple = Couple(stage)
    await couple.ada.say("/settings turns 6")
    await couple.begin("duet")
    found = (await couple.words(couple.ada))[0]
    page = await visit(await site.link(couple.bram), reduced_motion="reduce")
    is_green = """() => [...document.querySelectorAll(".card")]
        .filter((card) => getComputedStyle(card).backgroundColor === "rgb(23, 112, 61)")
        .map((card) => card.querySelector(".word").textContent)"""
    await couple.ada.say("quixotic 1")
    await expect(page.get_by_text("Your guess.")).to_be_visible()
    await reveal(page, found)
    await expect(page.get_by_text("guess on for earlier clues")).to_be_visible()
    assert await page.evaluate(is_green) == [found]
    await reveal(page, await couple.bystander(couple.ada))
    await expect(page.get_by_role("textbox", name="Clue")).to_be_visible()
    assert await page.evaluate(is_green) == [found]
    assert await page.locator(".tab").evaluate("(tab) => parseFloat(getComputedStyle(tab).fontSize)") >= 11

    for turn in range(5):
        giver, guesser = (couple.ada, couple.bram) if turn % 2 else (couple.bram, couple.ada)
        await giver.say("gloomy 2")
        await guesser.say((await couple.words(giver))[0])
        await guesser.say("/pass")
    await expect(page.locator("main.sudden-death")).to_contain_text("QUIXOTIC 1, GLOOMY 2, GLOOMY 2")


async def test_with_seven_tabs_open_a_move_goes_through_and_a_hidden_one_learns_of_it(stage, site, visit):
    match = await begun(stage)
    first = await visit(await site.link(match.bram))
    await expect(card(first, match.red[0])).to_be_visible()
    await first.clock.install()
    await first.evaluate("""() => {
        Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }""")
    for _ in range(6):
        last = await first.context.new_page()
        await last.goto(first.url)
        await expect(card(last, match.red[0])).to_be_visible()
    await match.ada.say("quixotic 2")
    await expect(last.get_by_text("Your guess.")).to_be_visible()
    await reveal(last, match.red[0])
    await first.clock.fast_forward(21_000)
    await expect(first).to_have_title("● Your move · Game night")
