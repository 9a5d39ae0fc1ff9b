"""Every way of running the bot allows a socket for each page that it may have open."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from chatbot.site.limits import STREAMS_IN_ALL
from chatbot.support.tuning import OPEN_FILES

DEPLOY = Path(__file__).parents[2] / "deploy"


def test_the_limit_has_room_for_a_proxys_two_sockets_a_page():
    assert OPEN_FILES > 2 * STREAMS_IN_ALL


@pytest.mark.parametrize(("soft", "hard"), [(256, 1024), (512, 512)])
def test_the_bot_raises_its_own_limit_as_far_as_it_may(soft, hard):
    program = (
        f"from resource import *; setrlimit(RLIMIT_NOFILE, ({soft}, {hard}));"
        "from chatbot.support.tuning import tune; tune(); print(*getrlimit(RLIMIT_NOFILE))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == f"{hard} {hard}\n"


def test_every_container_and_the_unit_get_the_limit():
    limits = {}
    for file in DEPLOY.glob("compose*.yaml"):
        shared, _, services = file.read_text("utf-8").partition("\nservices:\n")
        for name, body in re.findall(r"^  (\w+):\n((?:    .*\n)+)", services, re.MULTILINE):
            if re.search("^    (image|build):", body, re.MULTILINE):
                whole = body.replace("<<: *confined", shared)
                limits[name] = re.findall(r"ulimits:\n +nofile: (\d+)", whole)
    assert limits == {name: [str(OPEN_FILES)] for name in ("bot", "redis", "signal", "caddy")}
    assert f"LimitNOFILE={OPEN_FILES}\n" in (DEPLOY / "systemd/codenames-bot.service").read_text("utf-8")
