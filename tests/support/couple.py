"""Two people in a game of Duet or co-op, with or without a group, and a look at the key."""

import re

from engine.board import Identity


def code_in(shown):
    return re.search(r"/join (\d\w+)", shown.text)[1]


def is_side(text):
    return all(any(line.startswith(symbol) for line in text.splitlines()) for symbol in "🟩⬜💀")


class Couple:
    """Ada starts the game, and Bram comes in."""

    def __init__(self, stage, bram=None):
        self.stage, self.group = stage, None
        self.ada, self.bram = stage.player("Ada"), bram or stage.player("Bram")

    async def invite(self, mode=""):
        self.code = code_in(await self.ada.say(f"/new {mode}"))
        return self

    async def begin(self, mode=""):
        await self.invite(mode)
        self.dealt = await self.bram.say(f"/join {self.code}")
        return self

    async def begin_in_a_group(self, mode):
        self.group = self.stage.group()
        for player in (self.ada, self.bram):
            await player.say("/start")
        for player, text in ((self.ada, f"/new {mode}"), (self.ada, "/join"), (self.bram, "/join")):
            await player.say(text, self.group)
        self.dealt = await self.ada.say("/begin", self.group)
        return self

    async def table(self):
        tables = [table for table in await self.stage.tables() if table.game]
        return max(tables, key=lambda table: (table.running, table.waiting.moved_at))

    async def game(self):
        return (await self.table()).game

    async def words(self, player, identity=None):
        """The uncovered words on a player's side of the key: their agents, unless another is named."""
        game = await self.game()
        side = game.seat((await self.stage.person(player)).id).team
        return game.uncovered(identity or side.agent, side)

    async def bystander(self, player):
        return (await self.words(player, Identity.BYSTANDER))[0]

    async def turn(self, giver, guesser, words=None):
        """The giver gives a clue, and the guesser guesses these words, or all the giver's agents."""
        await giver.say("/clue quixotic 9")
        return await guesser.say("/guess " + ", ".join(words or await self.words(giver)), self.group)

    async def win_duet(self):
        await self.turn(self.ada, self.bram)
        return await self.turn(self.bram, self.ada)
