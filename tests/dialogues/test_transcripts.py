"""Plays the files in `transcripts/`, on every front end.

    Ada> text            Ada types in the group
    Ada private> text    Ada types to the bot
    wait 2h              time passes
    restart              the bot is replaced by a new one
      group: text        the step above showed this in the group
      Ada: text          … or to Ada in private
      notifies: Ada Bram and it notified exactly these people

`{red1}`, `{blue1}`, `{bystander1}` and `{assassin1}` are words of the running game. Red starts.
"""

import re
from pathlib import Path

import pytest

from chatbot.parsing.durations import read_duration
from engine.board import Identity
from tests.support.match import is_key

TRANSCRIPTS = sorted(Path(__file__).with_name("transcripts").glob("*.txt"))


@pytest.mark.parametrize("frontend", ["telegram", "signal", "terminal"])
@pytest.mark.parametrize("path", TRANSCRIPTS, ids=lambda path: path.stem)
async def test_transcript(stage, path):
    people = {name: stage.player(name) for name in ("Ada", "Bram", "Cleo", "Dorte", "Eske")}
    chats, words, shown = people | {"group": stage.group(people["Eske"])}, {}, None
    for raw in path.read_text("utf-8").splitlines():
        line = raw.format(**words)
        if said := re.fullmatch(r"(\w+)( private)?> (.*)", line):
            shown = await people[said[1]].say(said[3], None if said[2] else chats["group"])
            words |= await dealt_words(stage)
        elif line.startswith("wait "):
            shown = await stage.wait(read_duration(line[5:]))
        elif line == "restart":
            await stage.start()
        elif line.startswith("  notifies:"):
            assert stage.called(shown) == {people[name].id for name in line.split()[1:]}, line
        elif line.startswith("  "):
            where, text = line.strip().split(": ", 1)
            assert text in shown.to(chats[where]).text
        else:
            assert not line or line.startswith("#"), line
    assert not any(is_key(shown.text) for shown in stage.server.shown if shown.chat == chats["group"].id)


async def dealt_words(stage):
    boards = [table.game.board for table in await stage.tables() if table.running]
    return {
        f"{who}{number}": word
        for board in boards
        for who in Identity
        for number, word in enumerate((word for word in board.words if board.identity(word) is who), 1)
    }
