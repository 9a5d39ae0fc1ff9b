"""The memory of a real bot, with its site, once people have played in every language."""

import re
import time
from pathlib import Path

import httpx

from engine.packs import BUILT_IN
from tests.benchmarks.speed.processes import BOT, running
from tests.support.people import Player
from tests.support.site import free_port

GAMES = ("/daily", "/daily spymaster", "/solo operative", "/solo spymaster random", "/solo duet")
QUIET = 1.5  # Seconds without a message, after which the bot has finished its answer.


def say(server, player, text):
    seen = len(server.shown)
    player.type(text)
    server.wait(lambda seen=seen: len(server.shown) > seen)
    while len(server.shown) > seen:
        seen = len(server.shown)
        time.sleep(QUIET)


def play(server, port, language):
    """Someone opens the site, and begins five solo games. Their clues are misspelt, which costs most."""
    page = httpx.get(f"http://127.0.0.1:{port}/", headers={"Accept-Language": language}, trust_env=False)
    assert f'lang="{language}"' in page.text
    player, word = (
        Player(server, "Ada", language=language),
        max(BUILT_IN[language].theme_decks["food"], key=len),
    )
    for command in GAMES:
        say(server, player, command)
        if "spymaster" in command:
            say(server, player, f"/clue {word[:-2]}{word[-1]}{word[-2]} 2")


def peak_bytes(process):
    return 1024 * int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1])


async def all_languages(stage):
    port = free_port()
    with running(stage, BOT, web_listen=port, guests="open") as [bot]:
        for language in BUILT_IN.with_partner:
            play(stage.server, port, language)
        return f"peak {peak_bytes(bot) / 1e6:.0f} MB"
