"""What a host runs: two services at once, the webhook, the monitor, the doctor, and stopping."""

import json
import re
import sys
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import pytest
from redis import Redis

from chatbot.hosting.doctor import examine
from chatbot.hosting.settings import Settings
from engine.packs import BUILT_IN
from tests.support.people import Player
from tests.support.signal_server import ACCOUNT, SignalPlayer
from tests.support.site import free_port
from tests.support.telegram_server import TOKEN, ApiError

SECRET = "a-secret-of-some-length"
# The command without the other packs. They take long to load, and the tests' own processes have them loaded.
WITH_ONE_PACK = (
    sys.executable,
    "-c",
    """
from functools import partial
from chatbot import cli
from chatbot.hosting import doctor
from engine.packs import BUILT_IN
doctor.examine = partial(doctor.examine, packs={"en": BUILT_IN["en"]})
cli.main()
""",
)


def on_telegram(server):
    return {"telegram_token": TOKEN, "telegram_api_url": server.url}


def on_signal(daemon):
    return {"signal_url": daemon.url, "signal_account": ACCOUNT}


def logged(bot, event):
    return next(line for line in map(json.loads, bot.stdout) if event in line["event"])


def test_an_outage_of_one_service_does_not_touch_the_other(start, server, daemon):
    daemon.is_up = False
    bot, ada, bram = (
        start(**on_telegram(server), **on_signal(daemon)),
        Player(server, "Ada"),
        SignalPlayer(daemon, "Bram"),
    )
    ada.type("/rules")
    server.wait(lambda: server.shown)
    bram.type("/rules")
    daemon.push(None)
    daemon.is_up = True
    daemon.wait(lambda: daemon.shown)
    server.fail("getUpdates", ApiError(401, "Unauthorized"))
    ada.type("/help")
    assert logged(bot, "CODENAMES_TELEGRAM_TOKEN")["level"] == "error"
    bram.type("/help")
    daemon.wait(lambda: len(daemon.shown) == 2)
    bot.terminate()
    assert ACCOUNT[1:] not in bot.communicate(timeout=60)[0]
    assert bot.returncode == 0


def test_of_two_workers_one_listens_to_signal_and_the_other_takes_over(start, daemon):
    first, ada = start(**on_signal(daemon)), SignalPlayer(daemon, "Ada")
    daemon.wait(lambda: daemon.streams)
    logged(start(**on_signal(daemon)), "Serving")
    ada.type("/rules")
    daemon.wait(lambda: daemon.shown)
    assert daemon.streams == 1
    first.terminate()
    daemon.wait(lambda: daemon.streams == 2)
    ada.type("/help")
    daemon.wait(lambda: len(daemon.shown) == 2)


def test_the_webhook_needs_its_secret_and_the_monitor_counts(start, server):
    hook, monitor = free_port(), free_port()
    webhook = {"webhook_url": "https://bot.invalid/in", "webhook_secret": SECRET, "webhook_listen": hook}
    bot = start(**on_telegram(server), **webhook, monitor_listen=monitor)
    assert logged(bot, "Serving")["service"] == "telegram"
    update = Player(server, "Ada").type("/rules")
    with httpx.Client(trust_env=False, timeout=30) as client:

        def post(secret, **body):
            headers = {"X-Telegram-Bot-Api-Secret-Token": secret}
            return client.post(f"http://127.0.0.1:{hook}/in", headers=headers, **body).status_code

        assert post("", json=update) == 403
        assert post("wrong", json=update) == 403
        assert post(SECRET, content=b"[") == 400
        assert [
            post(SECRET, json=update),
            post(SECRET, json=update),
            post(SECRET, json={"update_id": 1}),
        ] == [200] * 3
        server.wait(lambda: server.shown)
        scraped = client.get(f"http://127.0.0.1:{monitor}/metrics").text
        assert client.get(f"http://127.0.0.1:{monitor}/health").json()["redis"] == "ok"
    assert 'codenames_alarms{service="telegram"} 0.0' in scraped
    calls = dict(server.calls)
    assert calls["setWebhook"]["secret_token"] == SECRET
    assert "getUpdates" not in calls
    bot.terminate()
    assert bot.wait(60) == 0
    assert len(server.shown) == 1


def test_the_page_shares_the_webhooks_address_and_a_second_worker_serves_it_too(start, server, redis_url):
    ports, ada = (free_port(), free_port()), Player(server, "Ada")
    shared = on_telegram(server) | {
        "redis_url": redis_url,
        "webhook_url": "https://bot.invalid/in",
        "webhook_secret": SECRET,
    }
    for bot in [start(**shared, webhook_listen=port, web_listen=port) for port in ports]:
        logged(bot, "Serving")
    first, second = (f"http://127.0.0.1:{port}" for port in ports)
    with httpx.Client(trust_env=False, timeout=30) as client:
        for text in ("/solo spymaster", "/app"):
            client.post(
                f"{first}/in", headers={"X-Telegram-Bot-Api-Secret-Token": SECRET}, json=ada.type(text)
            )
        [link] = server.wait(lambda: [shown.text for shown in server.shown if "#t=" in shown.text])
        headers, token = {"Origin": first}, link.partition("#t=")[2]
        client.post(f"{first}/sign-in", headers=headers, json={"token": token})
        with client.stream("GET", f"{second}/stream", headers=headers) as stream:
            frames = (json.loads(line[5:]) for line in stream.iter_lines() if line.startswith("data:"))
            move = {
                "id": "a",
                "table": next(frames)["path"].removeprefix("game/"),
                "step": 1,
                "act": "resign",
            }
            assert not client.post(f"{first}/move", headers=headers, json=move).json()["is_refusal"]
            assert "Score: 0" in next(frames)["html"]
            bot.terminate()
            assert list(frames) == []
    log = bot.communicate(timeout=60)[0]
    assert "error" not in log
    assert token not in log
    assert client.cookies["codenames"] not in log


def test_app_in_the_terminal_starts_the_page(start):
    terminal = start("play")
    terminal.stdin.write("/solo spymaster\n/app\n")
    terminal.stdin.flush()
    address, token = next(
        filter(None, (re.search(r"(http://\S+)#t=(\w+)", line) for line in terminal.stdout))
    ).groups()
    with httpx.Client(base_url=address, headers={"Origin": address}, trust_env=False, timeout=30) as client:
        client.post("sign-in", json={"token": token})
        with client.stream("GET", "stream") as stream:
            assert "Practice as spymaster" in next(stream.iter_lines())
    terminal.communicate(timeout=60)
    assert terminal.returncode == 0


def test_sigterm_finishes_the_message_in_hand(start, server, redis_url):
    with Redis.from_url(redis_url) as redis:
        bot, send = start(**on_telegram(server), redis_url=redis_url), server._send

        def stop_in_mid_send(params):
            bot.terminate()
            server.changed.wait_for(lambda: bot.poll() is not None, 0.5)
            return send(params)

        server._send = stop_in_mid_send
        Player(server, "Ada").type("/rules")
        assert bot.wait(60) == 0
        assert len(server.shown) == 1
        assert redis.keys("codenames:outbox:*") == []


def test_the_doctor_passes_a_sound_set_up(start, server, daemon):
    server.privacy_mode = False
    doctor = start("doctor", program=WITH_ONE_PACK, **on_telegram(server), **on_signal(daemon))
    lines = doctor.communicate(timeout=120)[0].splitlines()
    assert doctor.returncode == 0
    assert [line[:2] for line in lines[:4]] == ["ok"] * 4
    assert lines[3].startswith("ok Pack en: ")
    assert [line.partition(":")[0] for line in lines[-2:]] == ["-- Page", "-- Language model"]
    assert "mode is off" in lines[0]
    assert [method for method, _ in server.calls] == ["getMe"]


async def findings(*codes, **settings):
    """What the doctor says, of the packs with these codes and of everything else."""
    packs = {code: BUILT_IN[code] for code in codes}
    return "\n".join([str(finding) async for finding in examine(Settings(**settings), packs)])


@pytest.mark.parametrize("language", BUILT_IN)
async def test_the_doctor_passes_every_pack(language, redis_url):
    assert f"ok Pack {language}: " in await findings(language, redis_url=redis_url)


async def test_the_doctor_says_how_to_turn_privacy_mode_off(server, redis, redis_url):
    server.privacy_mode = True
    assert "/setprivacy" in await findings(**on_telegram(server), redis_url=redis_url)


async def test_the_doctor_says_how_to_mend_each_fault(server, daemon, redis, redis_url):
    wrong = {"telegram_token": "1:wrong", "signal_account": "+15550100001", "redis_url": redis_url}
    shown = await findings(**(on_telegram(server) | on_signal(daemon) | wrong))
    assert shown.count("!!") == 3
    assert "1:wrong" not in shown
    assert all(mend in shown for mend in ("@BotFather", "Register the number", "Put `appendfsync always`"))


@pytest.mark.parametrize(
    ("settings", "says"),
    [
        ({"signal_url": "http://127.0.0.1:1"}, "needs CODENAMES_SIGNAL_ACCOUNT"),
        ({"webhook_url": "https://bot.invalid"}, "needs CODENAMES_WEBHOOK_SECRET"),
        ({"monitor_listen": "yes"}, "must be a port"),
        ({"redis_url": "redis+sentinel://127.0.0.1:1"}, "must look like"),
    ],
)
def test_half_a_setting_is_named(start, settings, says):
    bot = start("play", **settings)
    assert says in bot.communicate(timeout=60)[0]
    assert bot.returncode == 1


async def test_a_page_on_the_daemons_port_is_named(start, daemon, redis_url):
    port = urlsplit(daemon.url).port
    clash = f"CODENAMES_WEB_LISTEN and CODENAMES_SIGNAL_URL both use port {port}."
    bot = start(**on_signal(daemon), web_listen=port)
    assert clash in bot.communicate(timeout=60)[0]
    assert bot.returncode == 1
    assert f"!! Signal: {clash}" in await findings(
        **on_signal(daemon), web_listen=str(port), redis_url=redis_url
    )


@pytest.mark.parametrize(
    ("signal_url", "listen", "clashes"),
    [
        ("http://localhost:8080", {"web_listen": "8080"}, True),
        ("http://127.0.0.1:8080", {"monitor_listen": "0.0.0.0:8080"}, True),
        ("http://127.0.0.1:8443", {"webhook_url": "https://bot.invalid"}, True),
        ("http://127.0.0.1:8443", {}, False),
        ("http://signal:8080", {"web_listen": "0.0.0.0:8080"}, False),  # As with Compose.
        (None, {"web_listen": "8080"}, False),
    ],
)
def test_only_the_daemons_own_address_clashes(signal_url, listen, clashes):
    assert bool(Settings(signal_url=signal_url, **listen).port_clash) is clashes


def test_the_docs_give_the_page_and_the_daemon_a_port_each():
    docs = "".join(file.read_text("utf-8") for file in (Path(__file__).parents[2] / "docs").glob("*.md"))
    pages = set(re.findall(r"CODENAMES_WEB_LISTEN(?:`, such as `|=)(\d+)", docs))
    daemons = set(re.findall(r"CODENAMES_SIGNAL_URL=http://[\w.]+:(\d+)", docs))
    assert pages
    assert daemons
    assert not pages & daemons


def test_the_commands_back_up_restore_and_rebuild(start, tmp_path):
    def run(*arguments, typed=None, **settings):
        process = start(*arguments, **settings)
        return process.communicate(typed, 60)[0], process.returncode

    run("play", typed="/daily\n/resign yes\n")
    assert run("backup", "saved")[1] == 0
    assert run("restore", "saved") == (
        "This store is not empty. Restore into a new CODENAMES_DATA_DIR or an empty database.\n",
        1,
    )
    assert run("restore", "saved", data_dir=tmp_path / "new")[1] == 0
    assert run("rebuild", data_dir=tmp_path / "new") == ("Rebuilt the tables from 1 results.\n", 0)
    assert "You have played today’s board" in run("play", typed="/daily\n", data_dir=tmp_path / "new")[0]


@pytest.mark.parametrize(("arguments", "is_set_up"), [((), False), (("--site",), False), ((), True)])
def test_with_no_chat_service_the_site_runs_for_anyone(start, arguments, is_set_up):
    bot = start(*arguments, **{"web_listen": free_port()} if is_set_up else {})
    announced = next(line for line in bot.stdout if "Codenames is at" in line)
    url = re.search(r"http://127.0.0.1:\d+", announced)[0]
    with httpx.Client(base_url=url, headers={"Origin": url}, trust_env=False, timeout=30) as client:
        client.post("/guest", json={})
        game = client.post("/form", json={"id": "a", "form": {"kind": "solo", "game": "daily"}}).json()["go"]
        with client.stream("GET", "/stream", params={"at": game}) as stream:
            assert any("Your guess" in line for line in stream.iter_lines())
    bot.terminate()
    assert bot.wait(60) == 0
