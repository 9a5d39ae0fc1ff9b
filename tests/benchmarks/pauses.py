"""How long loading a language holds up other chats: `python -m tests.benchmarks.pauses [PACKS]`.

It uses the referee, the AI and the setters in every language that the AI plays, through the calls that the
bot makes. Meanwhile a task wakes every millisecond, to see how long other chats would have to wait.
PACKS is a folder of packs to use instead of the project's own.
"""

import asyncio
import sys
import time
from pathlib import Path
from random import Random

from chatbot.partners.offline import OfflinePartner
from chatbot.support.tuning import tune, warm_up
from chatbot.usecases.moves.referee import judge
from engine import rules
from engine.actions import GiveClue
from engine.board import deal
from engine.clue import Clue, Verdict
from engine.packs import BUILT_IN, Packs
from engine.seats import Role
from engine.setting import Setting, Style
from engine.solo import solo_game
from engine.variant import Mode, Variant
from engine.views import view_for

COOP = Variant(mode=Mode.COOP)
GAMES = 10


async def ai_move(pack, game):
    view = view_for(game, game.awaited[0])
    return await OfflinePartner().move(pack, view.public, view.key, game.luck())


async def use(pack):
    random = Random(pack.code)
    for _ in range(GAMES):
        words = random.sample(pack.deck, 26)
        misspelt = words.pop() + words[0][-1]
        board = deal(words, COOP, random)
        await judge(pack, misspelt, words)
        await ai_move(pack, solo_game(COOP, board, "player", Role.OPERATIVE))
        game = solo_game(COOP, board, "player", Role.SPYMASTER)
        game = rules.apply(game, "player", GiveClue(Clue(word=misspelt, number=2), Verdict())).game
        await ai_move(pack, game)
        for style in Style:
            await OfflinePartner().set_board(pack, COOP, Setting(style, random.random()), random)


async def longest_pause(work):
    """By the clock, and in the process's own CPU time, which leaves out what a busy machine adds."""
    task, by_clock, by_cpu = asyncio.ensure_future(work), 0.0, 0.0
    while not task.done():
        clock, cpu = time.perf_counter(), time.process_time()
        await asyncio.sleep(0.001)
        by_clock, by_cpu = max(by_clock, time.perf_counter() - clock), max(by_cpu, time.process_time() - cpu)
    await task
    return f"longest pause {1000 * by_clock:.0f} ms, or {1000 * by_cpu:.0f} ms of CPU"


async def main(folder=None):
    tune()
    warm_up()
    packs = Packs(Path(folder)) if folder else BUILT_IN
    print(f"Idle: {await longest_pause(asyncio.sleep(3))}")
    for code in packs.with_partner:
        print(f"{code}: {await longest_pause(use(packs[code]))}", flush=True)


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
