"""Whole games on the page, in real Chromium."""

import re

from playwright.async_api import expect

from engine.board import Identity
from engine.packs import BUILT_IN
from engine.phase import Phase
from tests.support.couple import Couple
from tests.support.match import Match, begun
from tests.support.solo import Soloist
from tests.support.stage import Shows
from tests.web.playing import FITS, button, card, give, link, reveal


async def test_a_team_game_across_three_browsers_and_the_chat_with_a_restart(stage, site, visit):
    match = await begun(stage)
    await match.eske.say("/join red operative", match.group)
    ada, bram = (
        await visit(await site.link(match.ada)),
        await visit(site.launch(match.bram, start_param=match.id)),
    )
    eske = await visit(await site.link(match.eske))

    await expect(card(ada, match.assassin)).to_have_accessible_name(f"{match.assassin} assassin")
    await expect(card(bram, match.assassin)).to_have_accessible_name(match.assassin)
    await button(ada, "Hide the key").click()
    await expect(card(ada, match.assassin)).to_have_accessible_name(match.assassin)
    await ada.get_by_role("textbox", name="Clue").fill(f"{match.blue[0]} 2")
    await expect(ada.get_by_text(f"clashes with {match.blue[0]}")).to_be_visible()
    await give(ada, "quixotic 2")
    await expect(bram.get_by_text("Your guess.")).to_be_visible()
    await stage.settle()
    [board] = [each for each in Shows(stage.server.shown).to(match.group).sent if "QUIXOTIC 2" in each.text]
    assert board.mentions == {match.bram.id, match.eske.id}

    since = len(stage.server.shown)
    await card(bram, match.red[1]).click()
    await expect(card(eske, match.red[1])).to_have_accessible_name(re.compile("marked by Bram"))
    await expect(button(eske, "Reveal")).to_be_disabled()
    assert await stage.wait(60) == stage.server.shown[since:] == []
    await reveal(eske, match.red[0])
    await expect(ada.locator("[aria-live]").first).to_contain_text(f"{match.red[0]} ✓")

    await site.stop()
    await expect(bram.get_by_role("alert")).to_contain_text("Reconnecting")
    await match.guess(match.eske, match.red[2])
    await site.start()
    await expect(card(bram, match.red[2])).to_have_accessible_name(re.compile("red agent, covered"))
    await expect(bram.get_by_role("alert")).to_be_hidden()
    await button(bram, "End turn").click()
    await expect(bram.get_by_text("Waiting for a clue from Cleo")).to_be_visible()

    await match.cleo.say("gloomy 1")
    await button(ada, "Challenge").click()
    await expect(bram.get_by_text("The clue is challenged. Waiting for Cleo")).to_be_visible()
    await match.cleo.say("/concede")
    await expect(button(ada, "No cover")).to_be_visible()
    assert await ada.evaluate(FITS)
    await button(ada, "Show the key").click()
    await card(ada, match.red[1]).click()
    await button(ada, "Yes").click()
    await expect(card(ada, match.red[1])).to_have_accessible_name(re.compile("covered"))
    await give(ada, "whimsy 6")
    await expect(bram.get_by_text("WHIMSY 6").first).to_be_visible()
    await reveal(bram, *match.red[3:])
    await expect(eske.get_by_text("Red wins")).to_be_visible()
    await button(eske, "Rematch").click()
    await link(bram, "To the rematch").click()
    await button(bram, "Begin").click()
    await expect(bram.get_by_role("group").get_by_role("button")).to_have_count(25)
    await expect(button(bram, "Hide the key")).to_be_visible()


async def test_a_duet_by_link_and_in_telegrams_frame(stage, site, visit):
    couple = await Couple(stage).begin("duet")
    theme = {"bg_color": "#102030", "text_color": "#ffffff"}
    ada, bram = (
        await visit(await site.link(couple.ada)),
        await visit(site.launch(couple.bram, theme), framed=True),
    )
    await expect(bram.locator("body")).to_have_css("background-color", "rgb(16, 32, 48)")
    hers, missed = await couple.words(couple.ada), await couple.bystander(couple.ada)
    await card(ada, hers[0]).click()
    await expect(card(ada, hers[0])).to_have_attribute("aria-pressed", "true")
    await give(ada, "quixotic 1")
    await expect(bram.get_by_text("Your guess.")).to_be_visible()
    await reveal(bram, hers[0], missed)
    await expect(card(ada, missed)).to_have_accessible_name(re.compile("bystander for Bram"))
    await give(bram, "gloomy 9")
    await expect(ada.get_by_text("Your guess.")).to_be_visible()
    assert await ada.evaluate(FITS)
    await reveal(ada, *await couple.words(couple.bram))
    await give(ada, "whimsy 5")
    await expect(bram.get_by_text("Your guess.")).to_be_visible()
    await reveal(bram, *await couple.words(couple.ada))
    await expect(ada.get_by_text("Score: 8")).to_be_visible()
    await button(bram, "Debrief").click()
    await expect(bram.get_by_text(f"Ada meant {hers[0]}")).to_be_visible()
    await button(ada, "Rematch").click()
    await expect(ada.get_by_role("textbox", name="Clue")).to_be_visible()


async def test_a_daily_board_by_keyboard_alone_and_without_motion(stage, site, visit):
    ada = Soloist(stage)
    await ada.say("/daily")
    page = await visit(site.launch(ada.player), reduced_motion="reduce")
    await expect(page.get_by_text("Your guess.")).to_be_visible()
    for _ in ("Home", "the reader", "Sign out", "the first card"):
        await page.keyboard.press("Tab")
    at = 0
    while not (game := await ada.game()).outcome:
        assert game.phase is Phase.GUESS
        await expect(page.locator("main")).to_have_attribute("data-step", str(game.step))
        word = game.uncovered(game.team.agent)[0]
        for _ in range(abs(ahead := game.board.words.index(word) - at)):
            await page.keyboard.press("ArrowRight" if ahead > 0 else "ArrowLeft")
        await page.keyboard.press("Space")
        await expect(button(page, f"Reveal {word}")).to_be_enabled()
        await expect(card(page, word)).to_be_focused()
        for _ in range(25 - at - ahead):
            await page.keyboard.press("Tab")
        await page.keyboard.press("Enter")
        await expect(card(page, word)).to_have_accessible_name(re.compile("covered"))
        assert await page.evaluate("document.getAnimations().length") == 0
        if not (await ada.game()).outcome:
            await expect(card(page, word)).to_be_focused()
        at += ahead
        await stage.settle()
    await expect(page.get_by_text("You won")).to_be_visible()
    assert "Codenames daily" in Shows(stage.server.shown).text


async def test_the_longest_words_fit_a_phone_and_what_people_type_stays_text(stage, site, visit):
    markup = "<img src=x onerror=a()>"
    match = Match(stage, [stage.player(name, "nl") for name in (markup, "Bram", "Cleo", "Dorte", "Eske")])
    longest = sorted(
        {word for pack in BUILT_IN.values() for word in pack.deck}, key=lambda word: (len(word), word)
    )[-22:]
    await match.ada.say(
        "/words " + "\n".join([*longest, "W" * 24, "THE VERY LONGEST PHRASES", "<Q&X>"]), match.group
    )
    await match.begin()
    spymaster, operative = [await visit(await site.link(player)) for player in (match.ada, match.bram)]
    await expect(operative.get_by_text(f"aanwijzing van {markup}")).to_be_visible()
    await expect(spymaster.get_by_text("<Q&X>")).to_be_visible()
    assert await spymaster.evaluate(FITS)
    await match.ada.say("a" * 40 + " 2")
    await expect(operative.get_by_text("Raden maar.")).to_be_visible()
    assert await operative.evaluate(FITS)
    assert await operative.locator("img").count() == 0


async def test_my_games_lead_to_another_and_an_ended_link_loses_its_board_at_once(stage, site, visit):
    match = await begun(stage)
    await match.cleo.say("/solo spymaster")
    page = await visit(await site.link(match.cleo))
    await expect(page.get_by_role("heading", name="Practice as spymaster")).to_be_visible()
    await button(page, "Teams and more").click()
    await button(page, "Hint").click()
    await button(page, "Yes").click()
    await expect(page.get_by_role("dialog")).to_contain_text("I would say")
    await page.keyboard.press("Escape")
    await link(page, "Home").click()
    await expect(page.get_by_role("listitem").get_by_role("link")).to_have_text(
        [re.compile("your move"), re.compile("Game night")]
    )
    await page.get_by_role("link", name="Game night").click()
    await expect(card(page, (await match.game()).uncovered(Identity.ASSASSIN)[0])).to_have_accessible_name(
        re.compile("assassin")
    )
    await match.cleo.say("/app off")
    await expect(page.get_by_text("You are not signed in")).to_be_visible()
    await expect(page.get_by_role("group")).to_have_count(0)


async def test_a_refused_clue_says_so_and_a_clue_sent_twice_is_not_called_stale(stage, site, visit):
    match = await begun(stage)
    ada = await visit(await site.link(match.ada))
    box, moves = ada.get_by_role("textbox", name="Clue"), []
    await box.fill("quixotic 2")
    await button(ada, "Ask first").click()
    await expect(ada.get_by_text("A clue needs approval.")).to_be_visible()
    await match.cleo.say("/refuse")
    await expect(ada.get_by_text("does not allow that clue")).to_be_visible()
    await expect(box).to_be_empty()
    await box.fill("gloomy 2")
    ada.on("request", lambda request: request.url.endswith("/move") and moves.append(request))
    await box.evaluate("(box) => { box.form.requestSubmit(); box.form.requestSubmit(); }")
    await expect(ada.get_by_text("Waiting for Bram")).to_be_visible()
    await expect(ada.get_by_text("does not allow that clue")).to_have_count(0)
    await expect(ada.get_by_role("group").locator(":focus")).to_have_count(1)
    assert len(moves) == 1


async def test_a_move_goes_to_the_board_that_shows_and_too_many_requests_only_delay_the_next(
    stage, site, visit
):
    match = await begun(stage)
    await match.ada.say("quixotic 2")
    page = await visit(site.launch(match.bram, start_param=match.id))
    await card(page, match.red[0]).click()
    await expect(button(page, f"Reveal {match.red[0]}")).to_be_enabled()
    too_fast = {"status": 429, "json": {"text": "Too fast", "is_refusal": True}}
    await page.route("**/move", lambda route: route.fulfill(**too_fast), times=1)
    await card(page, match.red[1]).click()
    await expect(page.get_by_text("Too fast")).to_be_visible()

    await page.route("**/stream*", lambda route: route.fulfill(**too_fast))
    await card(page, match.red[0]).click()
    await page.get_by_role("link", name="Home").click()
    await expect(page.get_by_text("Reconnecting")).to_be_visible()
    async with page.expect_response(lambda response: '"guess"' in (response.request.post_data or "")):
        await button(page, f"Reveal {match.red[0]}").click()
    assert (await match.game()).covered == {match.red[0]}
    await page.unroute("**/stream*")
    await expect(page.get_by_role("heading", name="My games")).to_be_visible()


async def test_a_shared_tablet_names_its_reader_and_keeps_the_key_face_down(stage, site, visit):
    match = await begun(stage)
    sign_in = await site.link(match.ada)
    first = await visit(sign_in)
    await expect(card(first, match.assassin)).to_have_accessible_name(f"{match.assassin} assassin")
    assert first.url == f"{site.url}/game/{match.id}"

    second = await first.context.new_page()
    for address in (first.url, sign_in):  # A link that has ended leaves the sign-in as it was.
        await second.goto(address)
        await expect(button(second, "Show the key")).to_be_visible()
        await expect(second.get_by_text("Signed in as Ada")).to_be_visible()
        assert "assassin" not in await second.content()
    await expect(second.get_by_text("This link no longer works")).to_be_visible()
    await button(second, "Show the key").click()
    await expect(card(second, match.assassin)).to_have_accessible_name(f"{match.assassin} assassin")

    await button(second, "Sign out").click()
    await expect(first.get_by_text("You are not signed in")).to_be_visible()
    await expect(link(second, "New game")).to_be_visible()


async def test_an_old_tab_never_shows_the_next_readers_key(stage, site, visit):
    match = await begun(stage)
    old = await visit(await site.link(match.bram))
    await expect(card(old, match.assassin)).to_be_visible()
    new = await old.context.new_page()
    await new.goto(await site.link(match.cleo))
    await expect(new.get_by_role("button", name="Hide the key")).to_be_visible()
    await old.evaluate("dispatchEvent(new Event('online'))")
    await expect(old.get_by_role("button", name="Show the key")).to_be_visible()
    assert "assassin" not in await old.content()


async def test_pictures_are_large_on_a_small_phone_and_named_in_the_readers_language(stage, site, visit):
    ada = await visit(await site.link(stage.player("Ada")), {"width": 320, "height": 568})
    await link(ada, "New game").click()
    await ada.get_by_role("radio", name="Co-op", exact=True).check()
    await ada.get_by_role("combobox").select_option(label="🦊 Pictures")
    await button(ada, "Create").click()
    code = (await ada.get_by_role("textbox", name="Invitation link").input_value()).rpartition("/")[2]
    await (bram := stage.player("Bram", "nl")).say(f"/join {code}")
    [table], page = await stage.tables(), await visit(await site.link(bram), {"width": 320, "height": 568})
    await give(ada, "quixotic 1")
    word = table.game.uncovered(table.game.team.agent)[0]
    await expect(page.get_by_text("Raden maar.")).to_be_visible()
    await button(page, f"{word} {BUILT_IN['nl'].picture_names[word]}").click()
    assert await page.evaluate("parseFloat(getComputedStyle(document.querySelector('.word')).fontSize)") > 30
    assert await page.evaluate(
        "document.fonts.load(`20px 'Our Pictures'`, '🦊').then((found) => found.length)"
    )
    assert await page.evaluate(FITS)
    assert await ada.evaluate(FITS)
    await page.get_by_role("button", name=re.compile(rf"^\w+ {word}$")).click()
    await expect(ada.get_by_role("button", name=re.compile(f"^{word} .*covered"))).to_be_visible()
