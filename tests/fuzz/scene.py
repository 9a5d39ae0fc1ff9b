"""A place in which to try one update after another, each on the store as it was."""

from tests.fuzz.arguments import WORD
from tests.support.match import Match

PLACES = ("lobby", "game", "solo", "private")


class Scene:
    def __init__(self, stage, caplog):
        self._stage, self._caplog = stage, caplog

    async def set_up(self, place):
        match = Match(self._stage)
        # A spymaster and an operative of each side, and an admin who only watches.
        self._people, self._group = match.players, match.group if place in ("lobby", "game") else None
        if place == "lobby":
            await match.ada.say("/new", match.group)
            await match.bram.say("/join", match.group)
        elif place == "solo":
            self._people = [match.ada]
            await match.ada.say("/campaign 1 go")
        else:
            await match.begin()
            if place == "game":
                await match.ada.say("river 2")
        [self.table] = await self._stage.tables()
        redis = self._stage.redis
        names = await redis.call("KEYS", "*")
        self._saved = [("RESTORE", name, 0, await redis.call("DUMP", name)) for name in names]
        return self

    async def say(self, who, text, **extra):
        word = self.table.game.board.words[0] if self.table.game else "word"
        return await self._survive(self._person(who).say(text.replace(WORD, word), self._group, **extra))

    async def press(self, who, data):
        """`press` itself fails unless the bot answers."""
        person = self._person(who)
        chat = self._stage.server.chats[(self._group or person).id]
        message = {"message_id": 1, "date": 1, "chat": chat.info}
        return await self._survive(person.press(message, {"callback_data": data}))

    def upload(self, content):
        self._stage.server.files["list"] = content
        return {"file_id": "list", "file_unique_id": "list", "file_size": len(content)}

    async def reset(self):
        await self._stage.redis.transact([("FLUSHDB",), *self._saved])
        self._caplog.clear()
        self._stage.server.faults.clear()

    def _person(self, who):
        return self._people[who % len(self._people)]

    async def _survive(self, action):
        shown = await action
        assert not [record for record in self._caplog.records if record.levelname == "ERROR"], (
            self._caplog.text
        )
        assert not self._stage.server.faults
        return shown
