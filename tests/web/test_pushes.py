"""Being called back: each hand-off and reminder comes once, in one place, and never at night."""

import pytest

from chatbot.site.pusher import is_push_service
from tests.support.couple import Couple
from tests.support.match import begun
from tests.support.push_server import push_service
from tests.support.stage import HOUR


@pytest.fixture
async def pushes(stage, site):
    async with push_service(stage.bot) as server:
        yield server


async def subscribe(site, pushes, player, browser="phone"):
    headers = await site.headers(player)
    assert not (await site.form(headers, "notify", subscription=pushes.subscription(browser)))["is_refusal"]
    return headers


async def test_a_push_takes_the_place_of_the_mention_and_of_the_private_reminder(stage, site, pushes):
    match = await begun(stage)
    await subscribe(site, pushes, match.bram, "old")
    headers = await subscribe(site, pushes, match.bram)
    assert match.bram.id not in (await match.ada.say("quixotic 2")).notified
    assert pushes.taken() == [
        {
            "kind": "push",
            "title": "Game night",
            "body": "It is your move.",
            "path": f"game/{match.id}",
            "to": "phone",
        }
    ]
    assert pushes.headers[0]["ttl"] == "86400"
    assert pushes.headers[0]["authorization"].startswith("vapid t=")
    assert match.bram.id not in (await stage.wait(2 * HOUR)).notified
    assert [push["body"] for push in pushes.taken()] == ["⏰ The game is still waiting for you."]

    await site.form(headers, "notify")
    assert match.bram.id in (await stage.wait(4 * HOUR)).notified
    assert pushes.taken() == []


async def test_a_sleeper_gets_one_push_on_waking_and_a_mover_none(stage, site, pushes):
    couple = await Couple(stage).begin("duet")
    await subscribe(site, pushes, couple.bram)
    await couple.bram.say("/quiet 11:00-15:00")
    await couple.ada.say("quixotic 1")
    await stage.wait(3 * HOUR - 1)
    assert pushes.taken() == []
    await stage.wait(1)
    assert len(pushes.taken()) == 1
    await couple.bram.say(await couple.bystander(couple.ada))  # His clue is due next.
    assert pushes.taken() == []


@pytest.mark.parametrize("status", [404, 410])
async def test_an_ended_subscription_hands_back_to_the_chat(stage, site, pushes, status):
    match = await begun(stage)
    await subscribe(site, pushes, match.bram)
    pushes.answers = [(status, {})]
    await match.ada.say("quixotic 2")
    assert match.bram.id in (await stage.wait(1)).notified
    assert (await match.ada.say("/skip", match.group)).text.count("overdue") == 1
    assert len(pushes.headers) == 1


async def test_signing_out_ends_only_that_browsers_pushes(stage, site, pushes):
    ada = stage.player("Ada")
    headers = await subscribe(site, pushes, ada)
    for browser, is_left in (("old", True), ("phone", False)):
        await site.form(headers, "end-push", endpoint=pushes.subscription(browser)["endpoint"])
        assert bool((await stage.person(ada)).push) is is_left


async def test_a_busy_service_is_waited_for(stage, site, pushes):
    match = await begun(stage)
    await subscribe(site, pushes, match.bram)
    pushes.answers = [(429, {"Retry-After": "120"})]
    await match.ada.say("quixotic 2")
    await stage.wait(119)
    assert pushes.taken() == []
    await stage.wait(1)
    assert len(pushes.taken()) == 1


@pytest.mark.parametrize(
    "answer", [(500, {}), (429, {"Retry-After": "1"}), (307, {"Location": "/elsewhere"})]
)
async def test_a_service_that_keeps_failing_is_given_up_and_shows_in_the_health(stage, site, pushes, answer):
    match, stage.expects_errors = await begun(stage), True
    await subscribe(site, pushes, match.bram)
    pushes.answers = [answer] * 20
    await match.ada.say("quixotic 2")
    await stage.wait(60)
    assert (len(pushes.headers), pushes.taken()) == (6, [])
    assert (await stage.store.vitals()).faults == ["push"]
    assert await stage.store.pushes.is_idle()


@pytest.mark.parametrize(
    ("endpoint", "is_taken"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b", True),
        ("https://web.push.apple.com/Q", True),
        ("https://wns2-am3p.notify.windows.com/w/?token=a%2b", True),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com:8443/a", False),
        ("https://fcm.googleapis.com.example.org/a", False),
        ("https://fcm.googleapis.com@example.org/a", False),
        ("https://example.org\\.push.apple.com/a", False),
        ("https://notpush.apple.com/a", False),
    ],
)
def test_only_the_browsers_own_push_services_count(endpoint, is_taken):
    assert is_push_service(endpoint) is is_taken


async def test_a_subscription_anywhere_else_is_refused(stage, site, pushes):
    elsewhere = pushes.subscription() | {"endpoint": f"{site.url}/move"}
    assert "do not send to" in (await site.form(await site.guest(), "notify", subscription=elsewhere))["text"]
