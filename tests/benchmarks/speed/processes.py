"""Real processes against the loopback server, beside a bare program."""

import os
import pty
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from copy import copy
from pathlib import Path
from random import Random
from statistics import median, quantiles

from tests.benchmarks.speed.world import games, script
from tests.support.telegram_server import TOKEN, TelegramServer

BOT = [str(Path(sys.executable).with_name("codenames-bot"))]
BARE = [sys.executable, str(Path(__file__).with_name("bare.py"))]
CHATS, PRESSES, PRESSES_A_SECOND = 50, 400, 20


def environment(**settings):
    others = {name: value for name, value in os.environ.items() if not name.startswith("CODENAMES_")}
    return others | {f"CODENAMES_{name.upper()}": str(value) for name, value in settings.items()}


@contextmanager
def running(stage, *commands, server=None, **more):
    server = server or stage.server
    settings = environment(
        telegram_token=TOKEN, telegram_api_url=server.url, redis_url=stage.redis_url, pacing="off", **more
    )
    since = len(server.calls)
    started = [
        subprocess.Popen(each, env=settings, cwd=stage.folder, stderr=subprocess.DEVNULL) for each in commands
    ]
    try:
        server.wait(
            lambda: sum(method == "deleteWebhook" for method, _ in server.calls[since:]) >= len(commands)
        )
        time.sleep(1)
        yield started
    finally:
        for process in started:
            process.terminate()
            process.wait()


def word_buttons(matches):
    return [
        (match.bram, *match.bram.button(match.red[place], match.group))
        for place in range(PRESSES // CHATS)
        for match in matches
    ]


def press_times(buttons, *servers):
    """For each server, the milliseconds from each press to its answer. The servers take turns."""
    since, pushed = [len(server.shown) for server in servers], {server: [] for server in servers}
    random = Random(0)
    for player, message, button in buttons:
        for server in servers:
            there = copy(player)
            there.server = server
            pushed[server].append((player.id, time.perf_counter()))
            there.push(message, button)
            # With even gaps, every press would meet the delayed edit of an earlier one, or none would.
            time.sleep(random.uniform(0.5, 1.5) / PRESSES_A_SECOND / len(servers))
    return [_delays(server, first, pushed[server]) for server, first in zip(servers, since, strict=True)]


def _delays(server, since, pushed):
    server.wait(lambda: not server.presses)
    answered = sorted((shown.chat, shown.at) for shown in server.shown[since:] if shown.kind == "alert")
    return [1000 * (end - start) for (_, start), (_, end) in zip(sorted(pushed), answered, strict=True)]


async def presses(stage):
    """Each marks a word, which the bot commits, answers, and shows on the board.

    The bot and the bare program get their presses in turn, so that both meet the same load on the machine.
    """
    matches = await games(stage, CHATS)
    for match in matches:
        await match.ada.say("quixotic 2")
    buttons = word_buttons(matches)
    await stage.settle()
    with closing(TelegramServer()) as other, running(stage, BOT), running(stage, BARE, server=other):
        other.clock = time.perf_counter
        ours, bare = press_times(buttons, stage.server, other)
    figures = (
        f"median {median(each):.1f} ms, 99th percentile {quantiles(each, n=100)[-1]:.1f} ms"
        for each in (ours, bare)
    )
    return "{}; bare {}; ".format(*figures) + f"{median(ours) / median(bare):.2f} times the bare median"


async def whole_moves(stage):
    """A chat's next move waits until the last has shown, so that no picture is skipped for a newer one."""
    rates = {}
    for name, commands in (("bare", [BARE]), ("one worker", [BOT]), ("two workers", [BOT, BOT])):
        matches = await games(stage, CHATS)
        await stage.settle()
        with running(stage, *commands):
            rates[name] = _play(stage.server, matches, wants_picture=name != "bare")
    figures = ", ".join(f"{name} {rate:.0f} a second" for name, rate in rates.items())
    return f"{figures}; one worker is {rates['one worker'] / rates['bare']:.0%} of bare"


def _play(server, matches, *, wants_picture):
    scripts = {match.group.id: (match.group, script(match, turns=4)) for match in matches}
    pictures, seen, moves, start = dict.fromkeys(scripts), len(server.shown), 0, time.perf_counter()
    due = list(scripts)
    while True:
        for chat in due:
            group, steps = scripts[chat]
            if step := next(steps, None):
                step[0].type(step[1], group)
                moves += 1
            else:
                del scripts[chat]
        if not scripts:
            return moves / (time.perf_counter() - start)
        server.wait(lambda seen=seen: len(server.shown) > seen)
        news, due = server.shown[seen:], []
        seen += len(news)
        for shown in news:
            is_new_board = (
                shown.picture and shown.picture != pictures.get(shown.chat) and "Agents left" in shown.text
            )
            if (
                shown.chat in scripts
                and (shown.kind == "send" or shown.buttons)
                and (is_new_board or not wants_picture)
            ):
                pictures[shown.chat] = shown.picture
                due.append(shown.chat)


async def first_prompt(stage):
    """On a terminal, with an empty data folder each time, so that it also starts its own Redis."""
    times = []
    for run in range(5):
        ours, theirs = pty.openpty()
        settings, shown, start = (
            environment(data_dir=stage.folder.resolve() / str(run)),
            b"",
            time.perf_counter(),
        )
        process = subprocess.Popen([*BOT, "play"], stdin=theirs, stdout=theirs, stderr=theirs, env=settings)  # noqa: ASYNC220
        while "›".encode() not in shown:
            shown += os.read(ours, 4096)
        times.append(time.perf_counter() - start)
        process.terminate()
        process.wait()
        os.close(ours)
        os.close(theirs)
    return f"median {median(times):.2f} s"
