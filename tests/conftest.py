import os
import ssl
import tempfile
from functools import cache
from pathlib import Path

import pytest
from hypothesis import settings
from redis import Redis

from chatbot.store.connection import Connection
from chatbot.store.embedded import EmbeddedRedis
from chatbot.support.tuning import tune
from tests.support.other_stages import SignalStage, TerminalStage
from tests.support.signal_server import SignalServer
from tests.support.stage import Stage
from tests.support.telegram_server import TelegramServer

tune()
# Each new HTTP client would load every root certificate again, which takes longer than most tests.
ssl.create_default_context = cache(ssl.create_default_context)
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_xdist_auto_num_workers():
    """One more than there are cores, since the tests of processes and browsers mostly wait."""
    return min(os.cpu_count() + 1, 8)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Gives one worker all the tests of a language, which takes seconds to load. Every worker has English."""
    for item in items:
        given = item.callspec.params if hasattr(item, "callspec") else {}
        if (language := given.get("language", "en")) != "en":
            item.add_marker(pytest.mark.xdist_group(language))


@pytest.fixture(scope="session")
def redis_server():
    with tempfile.TemporaryDirectory() as folder, EmbeddedRedis(Path(folder)) as server:
        yield server


@pytest.fixture
def redis_url(redis_server):
    """The address of an empty Redis, whatever the test before left in it or set on it."""
    with Redis.from_url(redis_server.url) as redis:
        redis.config_set("appendfsync", "no", "maxmemory", "0")
        redis.flushall()
    return redis_server.url


@pytest.fixture
async def redis(redis_url):
    connection = Connection(redis_url)
    yield connection
    await connection.close()


@pytest.fixture
def server():
    server = TelegramServer()
    yield server
    server.close()
    assert not server.faults, "Telegram would refuse these calls"


@pytest.fixture
def daemon():
    daemon = SignalServer()
    yield daemon
    daemon.close()
    assert not daemon.faults, "signal-cli would refuse these calls"


@pytest.fixture
def frontend():
    return "telegram"


@pytest.fixture
async def stage(redis, server, daemon, frontend, caplog):
    stages = {
        "telegram": Stage(redis, server),
        "signal": SignalStage(redis, daemon),
        "terminal": TerminalStage(redis),
    }
    stage = stages[frontend]
    await stage.start()
    yield stage
    await stage.platform.close()
    errors = [record.getMessage() for record in caplog.get_records("call") if record.levelname == "ERROR"]
    assert bool(errors) == stage.expects_errors, errors
