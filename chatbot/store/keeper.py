"""Runs the embedded Redis until its last user has gone. A program of its own: see `embedded`."""

import fcntl
import subprocess
import sys
import threading
from pathlib import Path


def keep(users_lock: str, server_lock: str, *command: str) -> int:
    server = subprocess.Popen(command, pass_fds=[int(server_lock)])

    def stop_when_unused() -> None:
        with Path(users_lock).open("a") as users:
            fcntl.flock(users, fcntl.LOCK_EX)
            server.terminate()
            server.wait()  # Newcomers wait at the lock, so none attaches to a server that is stopping.

    threading.Thread(target=stop_when_unused, daemon=True).start()
    # A server that was killed can be started again. One that gave up by itself would give up again.
    return max(server.wait(), 0)


if __name__ == "__main__":
    sys.exit(keep(*sys.argv[1:]))
