import json
from pathlib import Path

from playwright.async_api import expect


async def test_the_privacy_screen_has_the_contact_as_text_and_downloads_the_readers_data(stage, site, visit):
    stage.bot.service.contact = "<a href=x>host@example.org</a>"
    page = await visit(await site.link(stage.player("Ada")))
    await expect(page.locator("#sign-out")).to_be_attached()
    await page.goto(f"{site.url}/privacy")
    await expect(page.locator("#contact")).to_have_text("To reach the host: <a href=x>host@example.org</a>")
    async with page.expect_download() as coming:
        await page.get_by_role("button", name="Download my data", exact=True).click()
    download = await coming.value
    assert download.suggested_filename == "codenames-mydata-1.json"
    assert read(await download.path())["person"]["name"] == "Ada"


def read(path):
    return json.loads(Path(path).read_text("utf-8"))


async def test_a_download_needs_a_sign_in_and_shares_the_chats_limit(stage, site):
    ada = stage.player("Ada")
    assert (await site.client.post("/mydata", json={})).status_code == 401
    headers = await site.headers(ada)
    for _ in range(5):
        await ada.say("/mydata")
    answer = (await site.client.post("/mydata", json={}, headers=headers)).json()
    assert answer["is_refusal"]
    assert answer["text"].endswith("Try again in 10 minutes.")
