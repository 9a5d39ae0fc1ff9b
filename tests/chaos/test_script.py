"""The chaos run waits for words that the bot really says."""

import re

import pytest

from tests.chaos.script import Script
from tests.support.match import SEATS, begun


@pytest.mark.parametrize("mode", ["classic", "coop"])
async def test_the_group_sees_each_scripted_move_confirmed_and_the_end_no_sooner(stage, mode):
    match = await begun(stage, mode)
    players = dict(zip(SEATS[mode], match.players, strict=False))
    moves = Script(1, (await match.game()).board, is_coop=mode == "coop").moves
    for move in moves:
        before = len(stage.server.shown)
        await players[move.seat].say(move.command, None if move.private else match.group)
        seen = "\n".join(each.text for each in stage.server.shown[before:] if each.chat == match.group.id)
        assert re.search(move.confirmed_by, seen)
        assert (moves[-1].confirmed_by in seen) is (move is moves[-1])
