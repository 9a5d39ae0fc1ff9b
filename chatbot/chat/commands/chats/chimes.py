"""Chimes: the recurring messages that a chat can ask for, a weekly digest or a daily nudge."""

from datetime import UTC, datetime, time, timedelta

from chatbot.chat.commands.request.identity import known_chat
from chatbot.chat.context import ChatContext, catalogue_in
from chatbot.chat.grammar import Command, Verb
from chatbot.chat.posts.scene import command_button
from chatbot.messages.incoming import Chime
from chatbot.messages.outgoing import Post
from chatbot.messages.text import paragraphs
from chatbot.store.homes import Chat, Group, Person
from chatbot.store.records import DAY
from chatbot.usecases.context import Context
from chatbot.usecases.people.quiet_hours import Sleep
from chatbot.usecases.solo.daily import unplayed_today
from chatbot.usecases.standings import leaderboards
from chatbot.usecases.strangers.relations import is_banned
from chatbot.wording.standings import leaderboard_page
from scoring.periods import day_of

DIGEST_AT = time(9, tzinfo=UTC)  # On Monday.


def set_chime(context: Context, chat: Chat, due: float | None) -> None:
    chat.chime_at = due
    context.work.set_alarm(Chime(address=chat.address), due, chat.service)


def next_digest(now: float) -> float:
    today = day_of(now)
    return datetime.combine(today + timedelta(days=7 - today.weekday()), DIGEST_AT).timestamp()


async def ring(context: ChatContext, chime: Chime) -> None:
    chat = await known_chat(context, chime.address)
    if chat is None or chat.chime_at is None or chat.chime_at > context.now:
        return
    context.work.background = True
    if isinstance(chat, Group):
        await _digest(context, chat)
    elif person := await context.work.load(Person, chat.owner):
        await _nudge(context, chat, person, chat.chime_at)


async def _digest(context: Context, group: Group) -> None:
    """Post the top of each of last week's leaderboards, unless nobody played."""
    set_chime(context, group, next_digest(context.now))
    say, tops = catalogue_in(group, group), await leaderboards.tops_of_last_week(context, group)
    shown = [await leaderboard_page(context, say, league, "last-week", page) for league, page in tops.items()]
    if any(shown):
        context.work.send(group.id, Post(text=paragraphs(say("digest"), *shown)))


async def _nudge(context: Context, chat: Chat, person: Person, due: float) -> None:
    """Offer today's daily board at the hour at which they asked for it, or when they wake."""
    wakes = Sleep.of(person).wakes(context.now)
    if wakes > context.now:
        context.work.set_alarm(Chime(address=chat.address), wakes, chat.service)
        return
    set_chime(context, chat, due + DAY * (1 + (context.now - due) // DAY))
    if (pack := await unplayed_today(context, person)) and not await is_banned(context, person):
        say = catalogue_in(chat, person)
        play = command_button(say.label("button-daily"), Command.of(Verb.DAILY, pack), style="green")
        buttons = ((play, command_button(say.label("button-no-nudge"), Command.of(Verb.DAILY, "off"))),)
        context.work.send(chat.id, Post(text=say("daily-nudge"), buttons=buttons, notify=True))
