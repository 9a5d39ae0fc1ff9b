"""The page, on a real process: in Chromium, and with a thousand open at once."""

import asyncio
import re
import time
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from statistics import median

from playwright.async_api import async_playwright

from tests.benchmarks.speed.processes import BOT, CHATS, press_times, running, word_buttons
from tests.benchmarks.speed.world import games
from tests.support.browser import FLAGS, MISSING, find_browser
from tests.support.site import free_port, init_data

MARKS, PAGES = 40, 1000
# Both browsers are on one machine, so they share its clock.
NOTE_CLICKS = "window.times = []; addEventListener('click', () => times.push(Date.now()), true)"
# From a tap to the end of the first frame that is drawn with its card chosen.
NOTE_TAPS = """window.taps = []; addEventListener("click", ({ target, timeStamp }) => {
    const isChosen = () => target.closest(".card").getAttribute("aria-pressed") === "true";
    const note = () => setTimeout(() => taps.push(performance.now() - timeStamp));
    const look = () => (isChosen() ? note() : requestAnimationFrame(look));
    requestAnimationFrame(look);
}, true)"""
NOTE_MARKS = """window.times = []; let seen = "";
new MutationObserver(() => {
    const now = [...document.querySelectorAll(".marked .word")].map((each) => each.textContent).join();
    if (now !== seen) times.push(Date.now());
    seen = now;
}).observe(document, { subtree: true, childList: true, characterData: true })"""


async def page_marks(stage):
    [match], port, server = await games(stage, 1), free_port(), stage.server
    await match.eske.say("/join red operative", match.group)
    await match.ada.say("quixotic 2")

    def link(player):
        player.type("/app")
        found = server.wait(
            lambda: [each for each in server.shown if each.chat == player.id and "#t=" in each.text]
        )
        return re.search(r"\S+#t=\w+", found[0].text)[0]

    async with async_playwright() as playwright:
        if (program := find_browser(playwright)) is None:
            return MISSING
        browser = await playwright.chromium.launch(executable_path=program, args=FLAGS)
        with running(stage, BOT, web_listen=port):
            ours, theirs = [await (await browser.new_context()).new_page() for _ in range(2)]
            await ours.add_init_script(NOTE_CLICKS)
            await theirs.add_init_script(NOTE_MARKS)
            network, sizes = await ours.context.new_cdp_session(ours), []
            await network.send("Network.enable")
            network.on("Network.dataReceived", lambda event: sizes.append(event["dataLength"]))
            network.on(
                "Network.responseReceived", lambda event: sizes.append(event["response"]["encodedDataLength"])
            )
            for page, player in ((ours, match.bram), (theirs, match.eske)):
                await page.goto(link(player))
                await page.wait_for_selector(".card")
            first_load = sum(sizes)
            for number in range(MARKS):
                await ours.locator(".card").nth(number % 25).click()
                await asyncio.sleep(0.3)
            clicked, seen = [await page.evaluate("times") for page in (ours, theirs)]
        await ours.evaluate(NOTE_TAPS)  # The server has stopped.
        for number in range(25):
            await ours.locator(".card").nth(number).click()
            await asyncio.sleep(0.1)
        taps = await ours.evaluate("taps")
        await browser.close()
    assert len(taps) == 25
    delays = [end - start for start, end in zip(clicked, seen, strict=True)]
    return (
        f"a mark: median {median(delays):.0f} ms, slowest {max(delays)} ms; "
        f"a tap with no server: median {median(taps):.0f} ms, slowest {max(taps):.0f} ms; "
        f"first load {first_load / 1000:.0f} KB"
    )


async def open_pages(stage):
    """Each of 250 games has a page open for all four players.

    Presses are in 50 other games, and then in 50 of those, where each changes four pages.
    """
    matches, port = await games(stage, PAGES // 4 + CHATS), free_port()
    for match in matches[: 2 * CHATS]:
        await match.ada.say("quixotic 2")
    cases = {
        "in other games": word_buttons(matches[:CHATS]),
        "in theirs": word_buttons(matches[CHATS : 2 * CHATS]),
    }
    await stage.settle()

    def press(rounds):
        return [median(*press_times(buttons[rounds], stage.server)) for buttons in cases.values()]

    async def open_page(stack, player):
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        stack.callback(writer.close)
        launch = init_data(player, time.time())
        writer.write(f"GET /stream HTTP/1.1\r\nHost: bot\r\nAuthorization: tma {launch}\r\n\r\n".encode())
        await reader.readuntil(b"data-step")
        return reader

    with running(stage, BOT, web_listen=port) as [bot]:
        async with AsyncExitStack() as stack:
            press(slice(CHATS))  # Loads what every press needs.
            alone, before = press(slice(CHATS, 4 * CHATS)), _memory(bot)
            players = [player for match in matches[CHATS:] for player in match.players[:4]]
            readers = [await open_page(stack, player) for player in players]
            beside, after = press(slice(4 * CHATS, None)), _memory(bot)
            frames = sum(await asyncio.gather(*map(_frames_waiting, readers[: 4 * CHATS])))
    presses = (
        f"a press {case} {slow:.1f} ms against {fast:.1f}, {slow / fast:.2f} times"
        for case, fast, slow in zip(cases, alone, beside, strict=True)
    )
    pressed = len(cases["in theirs"][4 * CHATS :])
    return "; ".join([f"{after - before:.0f} MB more", *presses, f"{frames / pressed:.1f} frames a press"])


async def _frames_waiting(reader):
    """Count the frames that a page has been sent, to show that the presses did reach it."""
    data = b""
    with suppress(TimeoutError):
        while chunk := await asyncio.wait_for(reader.read(1 << 20), 2):
            data += chunk
    return data.count(b"data: ")


def _memory(process):
    return int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) / 1024
