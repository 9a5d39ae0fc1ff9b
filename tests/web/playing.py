"""Playing on the site as a person would, by what its controls are called."""

import re

from axe_playwright_python.async_playwright import Axe
from playwright.async_api import expect

FITS = """() => {
    const inside = (box, outer) => box.left >= outer.left - 0.5 && box.right <= outer.right + 0.5
        && box.top >= outer.top - 0.5 && box.bottom <= outer.bottom + 0.5;
    const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    const words = [...document.querySelectorAll(".word")];
    const box = (each) => each.getBoundingClientRect();
    return words.length === 25 && document.documentElement.scrollHeight <= innerHeight
        && words.every((word) => inside(box(word), box(word.closest(".card"))))
        && words.every((word) => box(word.closest(".card")).height >= 44)
        && words.every((word) => word.scrollWidth <= word.clientWidth + 1 && !word.style.transform)
        && [...document.querySelectorAll(".strip > *")].every(
            (sign) => box(sign).bottom <= box(sign.closest(".card").querySelector(".word")).top + 1.5)
        && [...document.querySelectorAll(".game button, .status")].every((each) => inside(box(each), screen));
}"""


def card(page, word):
    return page.get_by_role("group").get_by_role("button", name=re.compile(rf"^{re.escape(word)}\b"))


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


async def reveal(page, *words):
    for word in words:
        await card(page, word).click()
        await button(page, f"Reveal {word}").click()
        await expect(card(page, word)).to_have_accessible_name(re.compile("covered|bystander for"))


async def give(page, clue):
    await page.get_by_role("textbox", name="Clue").fill(clue)
    await page.get_by_role("textbox", name="Clue").press("Enter")


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


async def table_at(stage, page):
    await page.wait_for_url("**/game/*")
    return next(table for table in await stage.tables() if page.url.partition("#")[0].endswith(table.id))


async def create(page, mode, name):
    """Opens a game from the home screen, and returns its invitation link."""
    await link(page, "New game").click()
    await page.get_by_role("radio", name=mode, exact=True).check()
    await page.get_by_label("Your name").fill(name)
    await button(page, "Create").click()
    return await page.get_by_role("textbox", name="Invitation link").input_value()


async def join(page, name):
    await page.get_by_label("Your name").fill(name)
    await button(page, "Join").click()
    await page.wait_for_url("**/game/*")


async def assert_accessible(page):
    """axe finds no serious fault, in light or dark, and nothing sticks out of the screen."""
    await expect(page.get_by_role("heading", level=1)).to_be_visible()
    for theme, rules in (("dark", {"runOnly": ["color-contrast", "link-in-text-block"]}), ("light", {})):
        await page.evaluate("(theme) => document.documentElement.dataset.theme = theme", theme)
        faults = (await Axe().run(page, options={"resultTypes": ["violations"], **rules})).response[
            "violations"
        ]
        assert [
            (each["id"], each["nodes"][0]["html"])
            for each in faults
            if each["impact"] in ("serious", "critical")
        ] == []
    assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")
