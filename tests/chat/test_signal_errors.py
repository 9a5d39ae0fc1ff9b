"""What the bot makes of each way in which a call to Signal can fail."""

import pytest

from chatbot.chat.signal import daemon, platform
from chatbot.messages.outgoing import Post
from chatbot.messages.platform import CannotDownload, Failed, Outage, ServiceDown, Unconfirmed, Unreachable
from chatbot.messages.text import Span
from tests.support.match import begun, is_key
from tests.support.signal_server import HANG_UP, SILENT, error, results
from tests.support.stage import HOUR

TOKEN = "3f1c9a52-7d40-4b6e-9a11-123456789012"
NO_NETWORK = error(-3, "Failed to get linked devices: java.net.UnknownHostException")


@pytest.fixture
def frontend():
    return "signal"


def captcha(token=TOKEN):
    sent = results("RATE_LIMIT_FAILURE", token=token, retryAfterSeconds=86_400)
    return error(-5, "Failed to send message due to rate limiting", sent)


async def failure_of(stage, answer):
    stage.server.answers.append(answer)
    with pytest.raises((Failed, Outage, Unreachable)) as caught:
        await stage.platform.send("ada", "", Post(text=(Span(text="The assassin is MOON"),)))
    return caught.value


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (
            error(-32603, "Failed to send message: [413] for +15550199999 (PushNetworkException)"),
            "-32603: Failed to send message (413, PushNetworkException)",
        ),
        (
            error(-32603, f"Failed to send message: data:image/png;base64,{'MOON' * 999} (IOException)"),
            "-32603: Failed to send message (IOException)",
        ),
        (error(-32600, 'Cannot read String "The assassin is MOON"'), "-32600: Cannot read String"),
        (error(-1, "Invalid mention syntax (0:1:+15550199999)"), "-1: Invalid mention syntax"),
        (error(-99, None), "-99: no description"),
        (error(-3, "Failed to send message", results("NETWORK_FAILURE")), "NETWORK_FAILURE"),
        (results("INVALID_PRE_KEY_FAILURE"), "INVALID_PRE_KEY_FAILURE"),
        (results("IDENTITY_FAILURE", "NEW_FAILURE"), "NEW_FAILURE"),
        (results("+15550199999"), "UNKNOWN"),
        ({"error": "MOON"}, "unknown shape"),
        ({"result": {"results": ["MOON"]}}, "unknown shape"),
        ({}, "unknown shape"),
        (b"[]", "unknown shape"),
        (b"<html>MOON", "JSONDecodeError"),
    ],
)
async def test_an_unmapped_error_fails_that_send_and_quotes_nothing_private(stage, caplog, answer, words):
    failure = await failure_of(stage, answer)
    assert type(failure) is Failed
    assert words in str(failure)
    assert not any(private in f"{failure} {caplog.text}" for private in ("55501", "MOON"))


@pytest.mark.parametrize(
    "answer",
    [
        error(-1, "User is not a member in group: Game night (abc=)"),
        error(-1, "User is not allowed to send message to group: Game night (abc=)"),
        error(-1, "The user +15550199999 is not registered."),
        error(-1, "Failed to send message", results("UNREGISTERED_FAILURE")),
    ],
)
async def test_a_refusal_for_good_closes_the_chat(stage, answer):
    assert type(await failure_of(stage, answer)) is Unreachable


@pytest.mark.parametrize("answer", [SILENT, HANG_UP])
async def test_a_send_that_is_never_answered_is_unconfirmed(stage, monkeypatch, answer):
    monkeypatch.setattr(daemon, "SILENCE", 0.05)
    await stage.start()
    assert type(await failure_of(stage, answer)) is Unconfirmed


async def test_only_a_daemon_that_cannot_be_reached_is_down(stage):
    stage.server.is_up = False
    assert "HTTP 503" in str(failure := await failure_of(stage, {}))
    assert type(failure) is Failed
    with pytest.raises(Outage, match="HTTP 503"):
        await stage.platform.check()
    stage.server.close()
    assert type(await failure_of(stage, {})) is ServiceDown
    assert not await stage.platform.is_up()


@pytest.mark.parametrize("answer", [NO_NETWORK, SILENT, b"{}"])
async def test_a_daemon_that_cannot_reach_signal_is_not_up(stage, monkeypatch, answer):
    assert await stage.platform.is_up()
    monkeypatch.setattr(platform, "PROBE_PATIENCE", 0.05)
    stage.server.overrides["listDevices"] = answer
    await stage.platform.check()
    assert not await stage.platform.is_up()


@pytest.mark.parametrize("answer", [error(-32603, "Failed"), {"result": {"data": "x"}}, {"result": None}])
async def test_a_file_that_cannot_be_fetched_is_refused(stage, answer):
    stage.server.overrides["getAttachment"] = answer
    with pytest.raises(CannotDownload):
        await stage.platform.download("list.txt", 100)


async def test_a_group_listed_without_its_members_is_not_taken_for_empty(stage):
    stage.server.overrides["listGroups"] = {"result": [{"id": "abc=", "isMember": True}]}
    with pytest.raises(Failed):
        await stage.platform.members("group:abc=")


async def test_under_a_captcha_a_private_reminder_waits_and_the_group_reminds_once(stage, caplog):
    stage.expects_errors = True
    match = await begun(stage, "coop")
    stage.server.answers.append(captcha())
    [reminder] = (await stage.wait(2 * HOUR + 1)).reminders
    assert (reminder.chat, reminder.mentions) == (match.group.id, {match.ada.id})
    assert f"submitRateLimitChallenge --challenge {TOKEN} --captcha" in caplog.text
    assert "55501" not in caplog.text
    stage.server.answers.append(captcha())
    assert not await stage.wait(300)
    [key] = (await stage.wait(300)).sent
    assert is_key(key.text)


async def test_under_a_captcha_a_key_waits_and_the_group_repeats_a_reminder_behind_it(stage):
    stage.expects_errors = True
    match = await begun(stage, "coop")
    await stage.wait(2 * HOUR - 100)
    stage.server.answers += [captcha(), captcha()]
    assert not await match.ada.say("/key")
    [reminder] = (await stage.wait(300)).sent
    assert (reminder.chat, reminder.mentions) == (match.group.id, {match.ada.id})
    assert is_key((await stage.wait(300)).to(match.ada).sent[0].text)


@pytest.mark.parametrize("is_private", [True, False])
async def test_under_a_captcha_a_chat_waits_five_minutes_at_a_time(stage, caplog, is_private):
    stage.expects_errors = True
    ada, where = stage.player("Ada"), () if is_private else (stage.group(),)
    stage.server.answers += [captcha(), captcha()]
    assert not await ada.say("/rules", *where)
    assert not await ada.say("/privacy", *where)
    assert caplog.text.count(TOKEN) == 1
    assert not await stage.wait(599)
    rules, privacy = await stage.wait(1)
    assert "/forgetme" in privacy.text
    assert "/forgetme" not in rules.text
    assert caplog.text.count(TOKEN) == 2


async def test_a_captcha_for_part_of_a_group_is_logged_if_its_token_is_plain(stage, caplog):
    stage.expects_errors = True
    stage.server.answers.append(results("SUCCESS", "RATE_LIMIT_FAILURE", token="two words"))
    assert len(await stage.player("Ada").say("/rules", stage.group())) == 1
    assert "--challenge TOKEN --captcha" in caplog.text
