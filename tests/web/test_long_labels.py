"""The longest languages fit the narrowest phone."""

import pytest

from tests.support.couple import Couple
from tests.support.solo import Soloist
from tests.web.playing import FITS

SHEETS = ("", "new", "find", "daily?role=spymaster", "calendar", "practice", "campaign", "campaign/1", "past",
          "leaderboards", "record", "settings", "partners", "privacy", "rules")  # fmt: skip
# The text of every control that is cut off, or that lies outside the screen.
CUT_OFF = """() => [document.documentElement, ...document.querySelectorAll("button:not(.card), a, label, h2")]
    .filter((each) => each.checkVisibility() && !each.closest(".top, .tabs, .unseen"))
    .filter((each) => each.getBoundingClientRect().right > innerWidth + 1
        || (each.clientWidth && each.scrollWidth > each.clientWidth + 1))
    .map((each) => each.textContent.trim().slice(0, 40))"""


async def screens(stage, language):
    """Plays a little, and returns a player with the addresses of their boards and of every other screen."""
    couple = await Couple(stage).begin()
    await couple.ada.say(f"/language {language}")
    ada, boards = Soloist(stage, player=couple.ada), [(await stage.focus_of(couple.ada)).id]
    await ada.say("/daily")
    await ada.finish()
    ended = (await ada.table()).id
    for command in ("/solo duet", "/campaign go"):
        await ada.say(command)
        boards.append((await ada.table()).id)
    await ada.say("/new classic")
    others = (*SHEETS, f"game/{(await ada.table()).id}", f"game/{ended}", f"replay/{ended}")
    return ada.player, [f"game/{id_}" for id_ in boards], others


@pytest.mark.parametrize("language", ["de", "ru"])
async def test_no_label_is_cut_off_at_320_px(stage, site, visit, language):
    player, boards, others = await screens(stage, language)
    page = await visit(await site.link(player), {"width": 320, "height": 568}, reduced_motion="reduce")
    await page.locator("#sign-out").wait_for()
    cut_off = {}
    for address in (*boards, *others):
        await page.goto(f"{site.url}/{address}")
        await page.locator("#sign-out").wait_for()
        cut_off[address] = await page.evaluate(CUT_OFF)
        if address in boards:
            cut_off[address] += [] if await page.evaluate(FITS) else ["the board"]
    assert {address: labels for address, labels in cut_off.items() if labels} == {}
