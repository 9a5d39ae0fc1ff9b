"""Reading lines: from a prompt with history and completion, or from a pipe."""

import asyncio
import os
import sys
import threading
from collections.abc import AsyncIterator, Callable, Iterator
from queue import SimpleQueue


async def piped_lines() -> AsyncIterator[str]:
    if sys.stdin is None:
        return
    loop, lines = asyncio.get_running_loop(), asyncio.Queue[bytes]()
    wanted: SimpleQueue[None] = SimpleQueue()
    pipe = os.fdopen(sys.stdin.fileno(), "rb", buffering=0, closefd=False)

    def read() -> None:
        while True:
            wanted.get()
            loop.call_soon_threadsafe(lines.put_nowait, pipe.readline())

    # A daemon thread and an unbuffered file, so that a blocked read cannot keep the program from exiting.
    threading.Thread(target=read, daemon=True).start()
    while True:
        wanted.put(None)
        if not (line := await lines.get()):
            return
        yield line.decode("utf-8-sig", errors="replace")


async def prompted_lines(prompt: Callable[[], str], choices: Callable[[], list[str]]) -> AsyncIterator[str]:
    from prompt_toolkit import PromptSession
    from prompt_toolkit.completion import CompleteEvent, Completer, Completion
    from prompt_toolkit.document import Document
    from prompt_toolkit.patch_stdout import patch_stdout

    class Choices(Completer):
        def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
            start = document.get_word_before_cursor(WORD=True).lower()
            yield from (
                Completion(word, -len(start)) for word in choices() if start and word.startswith(start)
            )

    session = PromptSession[str](completer=Choices(), complete_while_typing=False)
    while True:
        try:
            with patch_stdout(raw=True):  # Reminders print above the prompt.
                line = await session.prompt_async([("bold fg:ansicyan", prompt())], handle_sigint=False)
        except (EOFError, KeyboardInterrupt):
            return
        yield line
