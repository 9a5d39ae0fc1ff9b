import os
from contextlib import nullcontext

import pytest
from playwright.async_api import async_playwright, expect

from tests.support.browser import FLAGS, MISSING, find_browser
from tests.support.site import Served

SANDBOX = "allow-scripts allow-same-origin allow-forms"
PHONE = {"width": 360, "height": 640}
expect.set_options(timeout=20_000)


@pytest.fixture
async def site(stage):
    served = await Served(stage).start()
    yield served
    await served.stop()


@pytest.fixture
async def visit(site):
    """Opens an address in a browser of its own. A script's error or a breach of the policy fails the test."""
    problems = []

    async def open_(address, viewport=PHONE, *, framed=False, **options):
        context = await browser.new_context(viewport=viewport, **options)
        page = await context.new_page()
        page.on("pageerror", lambda error: problems.append(str(error)))
        page.on("console", lambda line: "Content Security Policy" in line.text and problems.append(line.text))
        if not framed:
            # Leaving before a link's sign-in is answered would lose it.
            async with page.expect_response("**/sign-in") if "#t=" in address else nullcontext():
                await page.goto(address)
            return page
        frame = f'<iframe src="{address}" width="340" height="620" sandbox="{SANDBOX}"></iframe>'
        await page.route(
            "https://web.telegram.org/", lambda route: route.fulfill(body=frame, content_type="text/html")
        )
        await page.goto("https://web.telegram.org/")
        return page.frame_locator("iframe")

    async with async_playwright() as playwright:
        if (program := find_browser(playwright)) is None:
            (pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip)(MISSING)
        browser = await playwright.chromium.launch(executable_path=program, args=FLAGS)
        yield open_
        await browser.close()
    assert problems == []
