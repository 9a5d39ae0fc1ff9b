"""The processes of a run, and waiting on them."""

import socket
import subprocess
import time
from contextlib import ExitStack, suppress

from redis import RedisError

PATIENCE = 240  # Seconds. It only keeps a failure from hanging, so it allows for a very busy machine.


class Broken(Exception):
    """The run has failed."""


def until(found, what, pause=0.05):
    """Asks until there is an answer, also while Redis is away."""
    give_up = time.monotonic() + PATIENCE
    while time.monotonic() < give_up:
        with suppress(RedisError):
            if answer := found():
                return answer
        time.sleep(pause)
    raise Broken(f"waited {PATIENCE} s for {what}")


def free_ports(count):
    with ExitStack() as stack:
        held = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [each.getsockname()[1] for each in held]


class Process:
    """A program in a folder of its own, with one log for all its lives."""

    def __init__(self, folder, command, environment=None):
        self.folder, self.log = folder, folder / "log"
        self._command, self._environment = command, environment
        self.running, self._born_at = None, 0
        folder.mkdir()

    def start(self):
        with self.log.open("ab") as log:
            self._born_at = log.tell()
            self.running = subprocess.Popen(
                self._command,
                cwd=self.folder,
                env=self._environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                # SIGXFSZ stays ignored, so a file size limit fails a write as a full disk does.
                restore_signals=False,
            )

    def has_said(self, words):
        """In this life."""
        return words.encode() in self.log.read_bytes()[self._born_at :]

    def require_alive(self):
        if (status := self.running.poll()) is not None:
            raise Broken(f"{self.folder.name} ended by itself, with status {status}")

    def kill(self):
        if self.running:
            self.running.kill()
            self.running.wait()

    def crash_and_restart(self):
        self.require_alive()
        self.kill()
        self.start()
