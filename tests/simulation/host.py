"""The host, who reads the reports and has one person banned at a time. Their commands run between steps."""

import re

from chatbot.hosting.moderation import Moderation
from tests.support.stage import HOUR, MINUTE

SENTENCES = (MINUTE, 10 * MINUTE, 3 * HOUR)
ACCUSED = re.compile(r"^Report .*?, about (\w+)", re.MULTILINE)


class Host:
    def __init__(self, world, bans):
        self._world, self._bans = world, bans
        self._commands = Moderation(world.redis, world.clock.host, patience=0)
        self._suspect, self._banned, self._until = None, None, 0

    def suspect(self, player):
        """Have the host look in. They ban someone who is reported, or else this player."""
        self._suspect = player

    async def catch_up(self):
        world, suspect, self._suspect = self._world, self._suspect, None
        if self._banned and world.clock.now >= self._until and not self._bans.is_under_way:
            await self._commands.unban(self._banned)
            self._banned = None
            world.rifts.lift_ban()
            world.tally["strangers: bans lifted"] += 1
        elif suspect in world.mirror.people and not self._banned:
            self._banned = world.random.choice(ACCUSED.findall(await self._commands.reports()) or [suspect])
            self._until = world.clock.now + world.random.choice(SENTENCES)
            self._bans.order(self._banned)
            await self._commands.ban(self._banned)
            await world.mirror.catch_up()
