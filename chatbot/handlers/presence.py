"""Chats that open and close to the bot."""

from chatbot.handlers.context import Context
from chatbot.handlers.identity import known_chat
from chatbot.messages.incoming import Closed
from chatbot.render.key import key_offer
from chatbot.store.records import Person
from engine.seats import Role


async def closed(context: Context, update: Closed) -> None:
    chat = await known_chat(context, update.address)
    if chat is None or not chat.reachable:
        return
    chat.reachable = False
    person = await context.work.load(Person, chat.owner)
    if person is None:
        return
    for table in await context.tables_of(person):
        if table.game and person.id in table.game.players(role=Role.SPYMASTER):
            context.post(table, key_offer(await context.scene(table), person.id))
