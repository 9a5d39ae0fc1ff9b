"""Settings of the Python process itself."""

import ctypes
import gc
import os
import resource
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pydantic import BaseModel

OPEN_FILES = 16_384  # Each open page holds a socket, and many systems start a process with 1,024.
M_TRIM_THRESHOLD, M_MMAP_THRESHOLD, M_ARENA_MAX = -1, -3, -8  # From glibc's malloc.h.
LARGE = 2 << 20  # Bytes.


def tune() -> None:
    """Set the process up for the bot. Call it before the large imports, which it speeds up."""
    # Our matrices are small. NumPy's threads would only cost memory, and fight the bot for its cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(20_000)  # Moves make many objects and few cycles.
    _allow_open_files()
    _keep_the_heap_small()


@cache
def warm_up(*bases: "type[BaseModel]") -> None:
    """Do now what would otherwise pause the first moves. Call it once the bot's modules are imported.

    That is building the validators of these models and their subclasses, and collecting garbage.
    """
    models = list(bases)
    for model in models:
        model.model_rebuild()
        models += model.__subclasses__()
    gc.collect()
    gc.freeze()  # What is left lives as long as the process, so later collections need not look at it.


def _allow_open_files() -> None:
    """Raise the soft limit on open files to `OPEN_FILES`, or as near to it as the hard limit allows."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
    if soft != resource.RLIM_INFINITY and soft < wanted:
        with suppress(ValueError, OSError):  # The kernel can have a lower limit of its own.
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _keep_the_heap_small() -> None:
    """Have glibc share one heap among the threads, and give large blocks back when they are freed.

    Otherwise each thread would keep as much as its largest matrices took.
    """
    if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):
        mallopt(M_ARENA_MAX, 1)
        mallopt(M_MMAP_THRESHOLD, LARGE)
        mallopt(M_TRIM_THRESHOLD, 2 * LARGE)
