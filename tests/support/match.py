"""A begun game in a group. Red starts."""

from engine.board import Identity

SEATS = {
    "classic": ["red spymaster", "red operative", "blue spymaster", "blue operative"],
    "three": ["red spymaster", "operative", "blue spymaster"],
    "coop": ["spymaster", "operative"],
    "duet": ["red", "blue"],
}


class Match:
    """Ada leads red with Bram, and Cleo leads blue with Dorte. Eske watches, and is the group's admin."""

    def __init__(self, stage, players=None, group=None):
        self.stage = stage
        self.players = players or [stage.player(name) for name in ("Ada", "Bram", "Cleo", "Dorte", "Eske")]
        self.ada, self.bram, self.cleo, self.dorte, self.eske = self.players
        self.group = group or stage.group(self.eske)

    async def begin(self, mode="classic", *settings, private=True):
        for spymaster in (self.ada, self.cleo) if private else ():
            spymaster.type("/start")
        await self.stage.settle()
        for command in (*(f"/settings {setting}" for setting in settings), f"/new {mode}"):
            self.ada.type(command, self.group)
        for player, seat in zip(self.players, SEATS[mode.split()[0]], strict=False):
            player.type(f"/join {seat}", self.group)
        await self.stage.settle()
        await self.deal()
        return self

    async def deal(self):
        before = {table.id for table in await self.stage.tables() if table.game}
        self.dealt = await self.ada.say("/begin", self.group)
        [table] = [table for table in await self.stage.tables() if table.game and table.id not in before]
        self.id = table.id
        self.red, self.blue, self.bystanders, [self.assassin] = (
            table.game.uncovered(who) for who in Identity
        )

    async def table(self):
        return next(table for table in await self.stage.tables() if table.id == self.id)

    async def game(self):
        return (await self.table()).game

    async def covered(self):
        return (await self.game()).covered

    async def guess(self, player, *words):
        for word in words:
            player.type(f"/guess {word}", self.group)
        return await self.stage.settle()


async def begun(stage, mode="classic", *settings, **more):
    return await Match(stage).begin(mode, *settings, **more)


def is_key(text):
    return all(any(line.startswith(symbol) for line in text.splitlines()) for symbol in "🟥🟦⬜💀")


async def with_bots(stage, mode, *commands):
    match = Match(stage)
    await match.ada.say("/start")
    for command in (f"/new {mode}", *commands):
        await match.ada.say(command, match.group)
    await match.deal()
    return match
