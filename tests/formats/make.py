"""Saves a store with a game in every phase: `python -m tests.formats.make FILE`.

Run it once for each new format. The files of released formats are never made again.
"""

import asyncio
import sys
import tempfile
from pathlib import Path

from chatbot.store.backup import back_up
from chatbot.store.connection import Connection
from chatbot.store.embedded import EmbeddedRedis
from tests.support.match import begun
from tests.support.solo import Soloist
from tests.support.stage import HOUR, Stage
from tests.support.telegram_server import TelegramServer

# Who says what in a group's game: 0 is Ada, who leads red with Bram, and 2 is Cleo, who leads blue.
GAMES = [
    ("classic", ["digest on", "timezone Amsterdam"], [(1, "/timer")]),
    ("three nl", [], [(0, "/clue quixotic 2"), (1, "/guess {red}"), (1, "/mark {blue}")]),
    ("coop da", ["cover spymaster"], [(0, "/clue quixotic 1"), (1, "/guess {red}"), (1, "/pass")]),
    ("classic", [], [(0, "deja vu 2")]),
    ("classic", [], [(0, "/clue quixotic 0"), (2, "/challenge")]),
    ("classic", [], [(0, "/clue {red} 1")]),
    ("classic", [], [(0, "/clue quixotic unlimited"), (1, "/guess {assassin}")]),
    ("coop", [], [(1, "/resign yes"), (1, "/rematch"), (1, "/addbot operative")]),
]
ALONE = [
    "/public Fox",
    "/daily on",
    "/quiet 22-7",
    "/daily",
    None,
    "/campaign go",
    None,
    "/campaign 4 go",
    "/hint",
]


async def fill(stage):
    for mode, settings, moves in GAMES:
        match = await begun(stage, mode, *settings)
        words = {"red": match.red[0], "blue": match.blue[0], "assassin": match.assassin}
        for who, text in moves:
            await match.players[who].say(text.format(**words), match.group if text.startswith("/") else None)
    alone = Soloist(stage, "Freja")
    for text in (*ALONE, "/words " + ",".join((await match.game()).board.words), "/solo spymaster"):
        await (alone.say(text) if text else alone.finish())
    await stage.wait(HOUR)
    alone.player.type("/stats")  # One waits in the outbox, and one in the inbox.
    await stage.hear()
    await stage.bot.inbox.drain()
    alone.player.type("/rules")
    await stage.hear()


async def main(file):
    with tempfile.TemporaryDirectory() as folder, EmbeddedRedis(Path(folder)) as embedded:
        stage = Stage(Connection(embedded.url), TelegramServer())
        await stage.start()
        await fill(stage)
        await back_up(stage.redis, file)
        await stage.redis.close()


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1])))
