"""Plays the games, spreads the faults through them, and says whether everything held."""

import argparse
import shutil
import signal
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from random import Random

from chatbot.store import keyspace
from tests.chaos import faults, verdict
from tests.chaos.cluster import Cluster
from tests.chaos.party import Party
from tests.chaos.processes import PATIENCE, Broken, until
from tests.chaos.traffic import Telegram, Traffic

GAMES_AT_ONCE = 50
BOXES = (("inbox", "telegram"), ("inbox", keyspace.SHARED), ("outbox", "telegram"))
QUEUES = [f"{keyspace.queue(*box)}:{part}" for box in BOXES for part in ("ready", "held")]


class Run:
    def __init__(self, options, cluster, server):
        self.cluster, self.traffic, self.random = cluster, Traffic(server), Random(options.seed)
        self.parties = [Party(n, options.seed, self.traffic, cluster.redis) for n in range(options.games)]
        self.moves = sum(len(party.script.moves) for party in self.parties)
        self.plan, self.done, self.in_play = faults.plan(options.kills, self.random), Counter(), 0
        self.as_scripted = 0

    def play(self):
        self.cluster.start()
        with ThreadPoolExecutor(GAMES_AT_ONCE) as pool:
            try:
                for party in self.parties:
                    pool.submit(party.play)
                self._do_harm()
                pool.shutdown()
            except BaseException as error:
                self.traffic.fail(str(error) or "stopped")
                raise
        self.traffic.require_well()
        until(lambda: not self.cluster.redis.exists(*QUEUES), "the queues to empty")

    def problems(self):
        until(lambda: len(faults.serving(self.cluster)) == len(self.cluster.workers), "every worker")
        for worker in self.cluster.workers:
            worker.require_alive()
            worker.running.terminate()
            if status := worker.running.wait(PATIENCE):
                yield f"{worker.folder.name} answered SIGTERM with status {status}"
        for party in self.parties:
            found = [
                *verdict.of_the_game(party, self.cluster.redis),
                *verdict.of_the_key(party),
                *verdict.of_the_pictures(party),
            ]
            self.as_scripted += not found
            yield from (f"{party.name}: {problem}" for problem in found)
        yield from verdict.of_the_run(self.cluster, self.traffic.server, len(self.parties))

    def summary(self):
        done, over = self.done, Counter(party.mode for party in self.parties if party.is_over)
        return (
            f"games: {over.total()} of {len(self.parties)} over "
            f"({over['classic']} classic, {over['coop']} co-op), {self.as_scripted} checked and as scripted\n"
            f"moves: {self.traffic.sent} sent once each, {self.traffic.confirmed} confirmed\n"
            f"kill -9: {done[faults.kill_worker]} of workers, {done[faults.kill_redis]} of Redis\n"
            f"memory limits: {done[faults.fill_memory]}, full disks: {done[faults.fill_disk]}, "
            f"failovers: {done[faults.fail_over]}\n"
            f"faults with a move unanswered: {self.in_play} of {done.total()}"
        )

    def _do_harm(self):
        # Moves are rationed, so that the games cannot outrun the faults on a fast machine.
        share = self.moves / (len(self.plan) + 1)
        for number, fault in enumerate(self.plan, 1):
            self.traffic.allow(share * (number + 0.5))
            until(lambda due=share * number: self.traffic.has_sent(due), "the players to move")
            time.sleep(self.random.uniform(0, 0.2))
            self.in_play += self.traffic.sent > self.traffic.confirmed
            fault(self.cluster, self.random)
            self.done[fault] += 1
            if number % 20 == 0:
                print(f"{number} faults, {self.traffic.confirmed} of {self.moves} moves", file=sys.stderr)
        self.traffic.allow(self.moves)


def main():
    parser = argparse.ArgumentParser("python -m tests.chaos", description=__doc__)
    parser.add_argument("seed", nargs="?", type=int, default=1, help="picks the scripts and faults")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--kills", type=int, default=100)
    options, began, problems = parser.parse_args(), time.monotonic(), []
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that no process is left behind.
    folder = Path(tempfile.mkdtemp(prefix="codenames-chaos-"))
    with closing(Telegram()) as server, Cluster(folder, server.url) as cluster:
        run = Run(options, cluster, server)
        try:
            run.play()
            problems.extend(run.problems())
        except Broken as broken:
            problems.append(str(broken))
    print(run.summary(), *problems[:10], sep="\n")
    outcome = f"FAILED, with logs and data in {folder}" if problems else "passed"
    print(f"seed {options.seed}, {time.monotonic() - began:.0f} s: {outcome}")
    if problems:
        sys.exit(1)
    shutil.rmtree(folder)


if __name__ == "__main__":
    main()
