"""Reminders in chats: in private where the bot can write, and otherwise in the group."""

from collections.abc import Sequence

from chatbot.chat.grammar import Command, Verb
from chatbot.chat.posts.board import board_post
from chatbot.chat.posts.key import key_message
from chatbot.chat.posts.scene import ChatScene, command_button
from chatbot.chat.presenters import keys, talk
from chatbot.chat.presenters.audience import Audience
from chatbot.chat.presenters.group import GroupAudience
from chatbot.chat.presenters.scenes import scene_of
from chatbot.chat.presenters.sending import game_buttons, show_privately
from chatbot.language.catalogue import Catalogue
from chatbot.messages.buttons import Button
from chatbot.messages.outgoing import Post, Secret
from chatbot.messages.text import lines, paragraphs
from chatbot.store.homes import Person
from chatbot.store.tables import GameTable
from chatbot.usecases.events import ReminderDue
from chatbot.usecases.moves.endings import result_at
from chatbot.usecases.people.reach import private_chat
from chatbot.usecases.reminders.reminding import SNOOZE
from chatbot.wording.endings import verdict
from chatbot.wording.history import catch_up
from chatbot.wording.waiting import sand
from engine.views import key_view

OTHERS_SHOWN = 4  # Waiting games that a reminder describes beside its own.


async def remind_privately(audience: Audience, reminder: ReminderDue) -> None:
    """Send one message for all of a person's waiting games."""
    context, table, player, others = audience.context, reminder.table, reminder.player, reminder.others
    person, chat = await context.work.load(Person, player), await private_chat(context, player)
    if not (person and chat):
        return
    scene = await scene_of(context, table, chat)
    scenes = [await scene_of(context, each, chat) for each in others[:OTHERS_SHOWN]]
    say, news = scene.say, catch_up(scene, [player])
    lead, snooze = say("reminder", title=scene.title), _snooze_button(say)
    more = say("reminder-more", count=len(others) - len(scenes)) if len(others) > len(scenes) else ()
    message: Post | Secret
    if player in table.game.key_readers:
        message = key_message(scene, key_view(table.game, player), lead=lines(lead, news))
        also = (
            lines(say("reminder-also", title=s.title), catch_up(s, [player], turns=1), sand(s))
            for s in scenes
        )
        buttons = (
            *message.buttons,
            *await game_buttons(context, person, say, others[:OTHERS_SHOWN]),
            (snooze,),
        )
        message = message.but(text=paragraphs(message.text, *also, more), buttons=buttons)
    else:  # The guessing board has room only to name the other games, and for one button that lists them.
        named = say("reminder-also", title=say.listing(each.title for each in scenes)) if others else ()
        games = [command_button(say.label("button-games"), Command(Verb.GAMES))] if others else []
        board = board_post(scene, lead=lines(lead, named, more), recap=news, extra=(*games, snooze))
        message = keys.own_board(scene, table.game, board)
        await audience.note_board(table, chat)
    await talk.catch_up(context, table, chat)
    covers = tuple(each.id for each in (table, *others))
    await show_privately(context, chat, message.but(notify=True, reminds_of=covers))


async def remind_in_group(audience: Audience, table: GameTable, players: Sequence[str]) -> None:
    def compose(scene: ChatScene) -> Post:
        lead = scene.say(
            "reminder-in-group", waited=scene.say.duration(audience.context.now - table.waiting.moved_at)
        )
        return board_post(
            scene, players, lead, recap=catch_up(scene, players), extra=[_snooze_button(scene.say)]
        )

    if isinstance(audience, GroupAudience):
        await audience.show(table, compose)


async def tell_the_end(audience: Audience, table: GameTable, players: Sequence[str]) -> None:
    """Tell those who slept through the end of a game how it ended."""
    context, in_group = audience.context, list[str]()

    def notice(scene: ChatScene, call: Sequence[str] = ()) -> Post:
        text = scene.say("ended-meanwhile", title=scene.title, verdict=verdict(scene.say, result_at(table)))
        text = scene.say("addressed", name=scene.names.all(call, call), text=text) if call else text
        button = command_button(scene.say.label("button-the-end"), Command(Verb.BOARD), table.id)
        return Post(text=text, buttons=((button,),), notify=True)

    for player in players:
        if chat := await private_chat(context, player):
            await talk.catch_up(context, table, chat)
            context.work.send(chat.id, notice(await scene_of(context, table, chat)))
        else:
            in_group.append(player)
    if in_group and isinstance(audience, GroupAudience):
        await audience.show(table, lambda scene: notice(scene, in_group))


def _snooze_button(say: Catalogue) -> Button:
    return command_button(say.label("button-snooze", time=say.duration(SNOOZE)), Command(Verb.SNOOZE))
