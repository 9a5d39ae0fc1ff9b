"""A Redis that lets the bot in, but does not allow all that it needs."""

import re
import subprocess
from pathlib import Path

import pytest

from chatbot import store
from chatbot.hosting import doctor
from chatbot.hosting.settings import Settings
from chatbot.messages.platform import CannotStart, Outage
from chatbot.store import permissions
from chatbot.store.connection import Connection
from chatbot.store.embedded import find_server
from tests.support.site import free_port
from tests.support.stage import Stage
from tests.support.telegram_server import TOKEN

EVERYTHING = "~* &* +@all"


@pytest.fixture
async def user(redis, redis_url):
    """Gives the user `bot` just these rules, and returns its URL."""

    async def allow(rules):
        await redis.call("ACL", "SETUSER", "bot", "reset", "on", ">hush", *rules.split())
        return redis_url.replace("://", "://bot:hush@")

    await redis.call("CONFIG", "SET", "appendfsync", "always")
    yield allow
    await redis.call("ACL", "DELUSER", "bot")


@pytest.fixture
def other_redis(tmp_path):
    """Starts a Redis with these options, and returns its URL."""
    started = []

    def start(options):
        port = free_port()
        command = [find_server(), *f"--bind 127.0.0.1 --port {port} {options}".split()]
        started.append(subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True))
        assert any("Ready to accept" in line for line in started[-1].stdout)
        return f"redis://127.0.0.1:{port}"

    yield start
    for process in started:
        process.kill()
        process.communicate()


async def finding(url):
    [found] = await doctor._redis(Settings(redis_url=url))
    return found


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ("~* +@all", "the channels codenames:*"),
        (f"{EVERYTHING} -subscribe", "SUBSCRIBE"),
        (f"{EVERYTHING} -publish", "PUBLISH"),
        ("~codenames:format &* +@all", "the keys codenames:*"),
        ("%R~* &* +@all", "the keys codenames:*"),
        (f"{EVERYTHING} -evalsha", "EVALSHA"),
        (f"{EVERYTHING} -script", "SCRIPT"),
        (f"{EVERYTHING} -set", "SET"),
        (f"{EVERYTHING} -get", "GET"),
        (f"{EVERYTHING} -copy -@transaction", "COPY, EXEC, MULTI"),
        (f"{EVERYTHING} -scan", "SCAN"),
    ],
)
async def test_the_doctor_names_what_is_refused_and_its_mend_works(user, rules, cause):
    found = await finding(await user(rules))
    assert found.is_well is False
    assert f"does not let the bot use {cause}. " in found.words
    mend = re.search("`ACL SETUSER NAME (.*)`", found.words)[1]
    assert (await finding(await user(f"{rules} {mend}"))).is_well


@pytest.mark.parametrize("database", [0, 1])
async def test_the_doctor_names_a_cluster(other_redis, database):
    url = other_redis(f"--cluster-enabled yes --cluster-port {free_port()}")
    assert (await finding(f"{url}/{database}")).words.startswith("This Redis is a cluster.")


async def test_a_replica_without_its_primary_is_an_outage_and_no_cluster(other_redis):
    replica = Connection(other_redis(f"--replicaof 127.0.0.1 {free_port()} --replica-serve-stale-data no"))
    with pytest.raises(Outage):
        await replica.check(writable=False)
    await replica.close()


async def test_the_rules_in_the_docs_are_enough(user):
    assert (await finding(await user("~codenames:* &codenames:* +@all"))).is_well


async def test_the_probe_writes_nothing(redis):
    await redis.require_permissions(with_upkeep=True)
    assert await redis.call("DBSIZE") == 0


async def test_the_probe_covers_every_command_in_the_source(redis):
    known = {name.decode().upper() for name in await redis.call("COMMAND LIST")}
    files = (file for file in Path(store.__file__).parent.rglob("*") if file.suffix in (".py", ".lua"))
    named = {word for file in files for word in re.findall(r"""["']([A-Z]+)["']""", file.read_text("utf-8"))}
    probed = {need.command[0] for need in permissions.needs(with_upkeep=True)}
    # The probe really runs the first, and only the private server gets the second.
    assert (named & known) - probed == {"PUBLISH", "BGREWRITEAOF"}


async def test_what_is_probed_is_enough_to_play(user, server):
    rules = " ".join(need.rule for need in (permissions.CHANNELS, *permissions.needs(with_upkeep=False)))
    limited = Connection(await user(f"{rules} +publish +subscribe"))
    await limited.adopt()
    stage = Stage(limited, server)
    await stage.start()
    ada = stage.player("Ada")
    await ada.say("/solo spymaster")
    assert "Score: 0" in (await ada.say("/resign yes")).text
    await stage.platform.close()
    await limited.close()


async def test_the_bot_does_not_start_without_its_channels(user):
    limited = Connection(await user("~* +@all"))
    with pytest.raises(CannotStart, match="the channels"):
        await limited.adopt()
    await limited.close()


async def test_a_bot_that_loses_its_channels_ends_with_one_line_that_says_so(user, redis, start, server):
    bot = start(telegram_token=TOKEN, telegram_api_url=server.url, redis_url=await user(EVERYTHING))
    assert "Serving" in bot.stdout.readline()
    await redis.call("ACL", "SETUSER", "bot", "resetchannels")
    shown = bot.communicate(timeout=60)[0]
    [line] = [line for line in shown.splitlines() if '"level": "warning"' not in line]
    assert line.startswith("Redis does not let the bot use the channels codenames:*.")
    assert bot.returncode == 1
