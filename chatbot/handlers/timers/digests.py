"""What a chat asked to hear regularly: a group's weekly digest, or a person's daily nudge."""

from datetime import UTC, datetime, time, timedelta

from chatbot.commands.grammar import Command, Verb
from chatbot.handlers.request.context import Context
from chatbot.handlers.request.identity import known_chat
from chatbot.handlers.request.quiet_hours import Sleep
from chatbot.handlers.standings import days, leaderboard
from chatbot.messages.incoming import Chime
from chatbot.messages.outgoing import Post
from chatbot.render.scene import command_button
from chatbot.store.records import DAY, Chat, Person
from chatbot.store.tables import Table
from scoring.periods import day_of

DIGEST_AT = time(9, tzinfo=UTC)  # On Monday.


def set_chime(context: Context, chat: Chat, due: float | None) -> None:
    chat.chime_at = due
    context.work.set_alarm(Chime(address=chat.address), due)


def next_digest(now: float) -> float:
    today = day_of(now)
    return datetime.combine(today + timedelta(days=7 - today.weekday()), DIGEST_AT).timestamp()


async def ring(context: Context, chime: Chime) -> None:
    chat = await known_chat(context, chime.address)
    if chat is None or chat.chime_at is None or chat.chime_at > context.now:
        return
    context.work.background = True
    if person := await context.work.load(Person, chat.owner):
        await _nudge(context, chat, person, chat.chime_at)
        return
    set_chime(context, chat, next_digest(context.now))
    if text := await leaderboard.digest(context, chat):
        context.work.send(chat.id, Post(text=text))


async def _nudge(context: Context, chat: Chat, person: Person, due: float) -> None:
    """Offer today's daily board at the hour at which they asked for it, or when they wake."""
    wakes = Sleep.of(person, chat).wakes(context.now)
    if wakes > context.now:
        context.work.set_alarm(Chime(address=chat.address), wakes)
        return
    set_chime(context, chat, due + DAY * (1 + (context.now - due) // DAY))
    tables = await context.work.load_all(Table, list(chat.tables.values()))
    dailies = [table for table in tables if table.solo and table.solo.day]
    if not any(table.solo and table.solo.day == days.today(context, person) for table in dailies):
        say = context.catalogue(chat)
        language = max(dailies, key=lambda table: table.moved_at).language if dailies else chat.language
        play = command_button(say.label("button-daily"), Command.of(Verb.DAILY, language), style="green")
        buttons = ((play, command_button(say.label("button-no-nudge"), Command.of(Verb.DAILY, "off"))),)
        context.work.send(chat.id, Post(text=say("daily-nudge"), buttons=buttons, notify=True))
