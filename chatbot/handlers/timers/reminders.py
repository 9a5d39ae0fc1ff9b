"""Reminding those who must act: in private where the bot can write, else in the group."""

from collections.abc import Sequence

from chatbot.commands.durations import read_duration
from chatbot.commands.grammar import Command, Verb
from chatbot.handlers.request.context import Context
from chatbot.handlers.request.find_table import awaits, game_buttons
from chatbot.handlers.request.identity import known_chat
from chatbot.handlers.request.loading import private_chat, tables_of
from chatbot.handlers.request.quiet_hours import awake_among
from chatbot.handlers.request.request import Request
from chatbot.handlers.request.sending import confirm, show_privately
from chatbot.handlers.table import keys, moves, schedule
from chatbot.handlers.table.audience import audience_of
from chatbot.handlers.table.endings import result_at
from chatbot.handlers.table.scenes import scene_of
from chatbot.messages.buttons import Button
from chatbot.messages.incoming import Bounced
from chatbot.messages.outgoing import Post, Secret
from chatbot.messages.refusal import Refusal
from chatbot.messages.text import lines, paragraphs
from chatbot.render.board import board_post, sand
from chatbot.render.catalogue import Catalogue
from chatbot.render.ending import verdict
from chatbot.render.history import catch_up
from chatbot.render.key import key_message
from chatbot.render.scene import Scene, command_button
from chatbot.store.records import Chat, Person
from chatbot.store.tables import GameTable, Table
from engine.views import key_view

SNOOZE = 3600
OTHERS_SHOWN = 4  # Waiting games that a reminder describes beside its own.


async def remind(context: Context, table: GameTable) -> None:
    now, audience, in_group = context.now, await audience_of(context, table), []
    for player in await awake_among(context, list(table.waits), audience.home):
        wait = table.waits[player]
        due = schedule.next_reminder(wait, audience.settings)
        if due is None or due > now:
            continue
        has_heard = wait.told and not wait.owed
        wait.reminded(now)
        if has_heard:
            continue
        person, private = await context.work.load(Person, player), await private_chat(context, player)
        if person and private:
            await _remind_privately(context, table, person, private)
        else:
            in_group.append(player)
    if in_group:
        await _remind_in_group(context, table, in_group)


async def tell_the_end(context: Context, table: GameTable) -> None:
    """Tell those who slept through the end of a game, and have now woken, how it ended."""
    audience, result = await audience_of(context, table), result_at(table)
    woken, in_group = await awake_among(context, table.untold, audience.home), []
    table.untold = [player for player in table.untold if player not in woken]
    await moves.list_players(context, table, woken)
    await schedule.arm(context, table)

    def notice(scene: Scene, call: Sequence[str] = ()) -> Post:
        text = scene.say("ended-meanwhile", title=scene.title, verdict=verdict(scene.say, result))
        text = scene.say("addressed", name=scene.names.all(call, call), text=text) if call else text
        button = command_button(scene.say.label("button-the-end"), Command(Verb.BOARD), table.id)
        return Post(text=text, buttons=((button,),), notify=True)

    for player in woken:
        if chat := await private_chat(context, player):
            context.work.send(chat.id, notice(await scene_of(context, table, chat)))
        else:
            in_group.append(player)
    if in_group and table.has_group:
        await audience.show(table, lambda scene: notice(scene, in_group))


async def bounced(context: Context, update: Bounced) -> None:
    chat = await known_chat(context, update.address)
    for table in await context.work.load_all(Table, update.tables):
        if chat and chat.owner and isinstance(table, GameTable) and awaits(table, chat.owner):
            await _remind_in_group(context, table, [chat.owner])


async def snooze(request: Request) -> None:
    seconds = read_duration(request.command.argument) if request.command.argument else SNOOZE
    tables = [table for table in await tables_of(request, request.person) if request.player in table.waits]
    if not tables:
        raise Refusal("nothing-to-snooze")
    for table in tables:
        table.waits[request.person.id].snooze(request.now + seconds)
    await schedule.arm_all(request, tables)
    confirm(request, request.say("snoozed", time=request.say.duration(seconds)))


async def _remind_privately(context: Context, table: GameTable, person: Person, chat: Chat) -> None:
    """Send one message for all of a person's waiting games. It serves as the others' next reminder too."""
    mine = [other for other in await tables_of(context, person) if isinstance(other, GameTable)]
    # Their games on another chat service are that service's to keep.
    is_here = chat.service in ("", context.platform.name)
    others = [
        other for other in mine if other is not table and person.id in other.waits and (is_here or other.code)
    ]
    for other in others:
        other.waits[person.id].told_elsewhere()
        await schedule.arm(context, other)
    scene, scenes = (
        await scene_of(context, table, chat),
        [await scene_of(context, each, chat) for each in others[:OTHERS_SHOWN]],
    )
    say, news = scene.say, catch_up(scene, [person.id])
    lead, snooze_button = say("reminder", title=scene.title), _snooze_button(say)
    more = say("reminder-more", count=len(others) - len(scenes)) if len(others) > len(scenes) else ()
    message: Post | Secret
    if person.id in table.game.key_readers:
        message = key_message(scene, key_view(table.game, person.id), lead=lines(lead, news))
        also = (
            lines(say("reminder-also", title=s.title), catch_up(s, [person.id], turns=1), sand(s))
            for s in scenes
        )
        buttons = (
            *message.buttons,
            *await game_buttons(context, person, say, others[:OTHERS_SHOWN]),
            (snooze_button,),
        )
        message = message.but(text=paragraphs(message.text, *also, more), buttons=buttons)
    else:  # The guessing board has room only to name the other games, and for one button that lists them.
        lead = lines(
            lead, say("reminder-also", title=say.listing(each.title for each in scenes)) if others else ()
        )
        lead = lines(lead, more)
        games = [command_button(say.label("button-games"), Command(Verb.GAMES))] if others else []
        message = board_post(scene, lead=lead, recap=news, extra=(*games, snooze_button))
        (await audience_of(context, table)).note_board(table, chat)
        has_moved = any(event.by == person.id for event in table.game.log)
        if table.code and person.id in table.game.key_holders and not (has_moved or say.buttons):
            await keys.send(context, table, person.id)  # They may have slept through a Duet's deal.
    covers = tuple(each.id for each in (table, *others))
    await show_privately(context, chat, message.but(notify=True, reminds_of=covers))


async def _remind_in_group(context: Context, table: GameTable, players: list[str]) -> None:
    def compose(scene: Scene) -> Post:
        waited = scene.say.duration(context.now - table.moved_at)
        lead, extra = scene.say("reminder-in-group", waited=waited), [_snooze_button(scene.say)]
        return board_post(scene, players, lead, recap=catch_up(scene, players), extra=extra)

    if table.has_group:
        await (await audience_of(context, table)).show(table, compose)


def _snooze_button(say: Catalogue) -> Button:
    return command_button(say.label("button-snooze", time=say.duration(SNOOZE)), Command(Verb.SNOOZE))
