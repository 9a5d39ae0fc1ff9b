import os
import subprocess
import sys
from pathlib import Path

import pytest

COMMAND = str(Path(sys.executable).with_name("codenames-bot"))


@pytest.fixture
def start(tmp_path):
    started = []

    def start(*arguments, program=(COMMAND,), **settings):
        environment = {name: value for name, value in os.environ.items() if not name.startswith("CODENAMES_")}
        environment |= {
            f"CODENAMES_{k.upper()}": str(v) for k, v in ({"data_dir": tmp_path} | settings).items()
        }
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        started.append(
            subprocess.Popen([*program, *arguments], env=environment, cwd=tmp_path, text=True, **pipes)
        )
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.wait()
