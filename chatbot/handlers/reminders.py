"""Reminding those who must act: in private where the bot can write, else in the group."""

from chatbot.commands.durations import read_duration
from chatbot.handlers import keys, waiting
from chatbot.handlers.context import Context, Request
from chatbot.handlers.finding import awaits, game_buttons
from chatbot.handlers.identity import known_chat
from chatbot.messages.buttons import Keyboard
from chatbot.messages.incoming import Bounced
from chatbot.messages.outgoing import Post, Secret
from chatbot.messages.refusal import Refusal
from chatbot.messages.text import lines, paragraphs
from chatbot.render.board import board, sand
from chatbot.render.catalogue import Catalogue
from chatbot.render.history import catch_up
from chatbot.render.scene import command_button
from chatbot.store.records import Chat, Person, Table
from engine.seats import Role

SNOOZE = 3600


async def remind(context: Context, table: Table, group: Chat) -> None:
    now, in_group = context.now, []
    for player in await context.awake(list(table.waits), group):
        wait = table.waits[player]
        due = waiting.next_reminder(wait, group)
        if due is None or due > now:
            continue
        has_heard = wait.told and not wait.owed
        wait.reminded(now)
        if has_heard:
            continue
        if private := await context.private_chat(player):
            await _remind_privately(context, table, private)
        else:
            in_group.append(player)
    if in_group:
        await _remind_in_group(context, table, in_group)


async def bounced(context: Context, update: Bounced) -> None:
    chat = await known_chat(context, update.address)
    for table in await context.work.load_all(Table, update.tables):
        if chat and chat.owner and awaits(table, chat.owner):
            await _remind_in_group(context, table, [chat.owner])


async def snooze(request: Request) -> None:
    seconds = read_duration(request.command.argument) if request.command.argument else SNOOZE
    tables = [table for table in await request.tables_of(request.person) if request.player in table.waits]
    if not tables:
        raise Refusal("nothing-to-snooze")
    for table in tables:
        table.waits[request.person.id].snooze(request.now + seconds)
    await waiting.arm_all(request, tables)
    request.confirm(request.say("snoozed", time=request.say.duration(seconds)))


async def _remind_privately(context: Context, table: Table, chat: Chat) -> None:
    """One message for all their waiting games. It serves as the next reminder of the others too."""
    person = await context.work.load(Person, chat.owner)
    assert person is not None
    others = [
        other for other in await context.tables_of(person) if other is not table and person.id in other.waits
    ]
    scene = await context.scene(table, chat)
    say, rest = scene.say, []
    for other in others:
        other.waits[person.id].told_elsewhere()
        await waiting.arm(context, other)
        theirs = await context.scene(other, chat)
        rest.append(
            lines(
                say("reminder-also", title=theirs.title), catch_up(theirs, [person.id], turns=1), sand(theirs)
            )
        )
    lead = lines(say("reminder", title=scene.title), catch_up(scene, [person.id]))
    message: Post | Secret = board(scene, lead=lead, recap_turn=False)
    if scene.view.awaited_seat[1] is Role.SPYMASTER:
        message = await keys.secret(context, table, chat, lead=lead)
    buttons = message.buttons + await game_buttons(context, person, say, others) + _snooze_button(say)
    covers = tuple(each.id for each in (table, *others))
    text = paragraphs(message.text, *rest)
    await context.show_privately(
        chat, message.but(text=text, buttons=buttons, notify=True, reminds_of=covers)
    )


async def _remind_in_group(context: Context, table: Table, players: list[str]) -> None:
    scene = await context.scene(table)
    waited = scene.say.duration(context.now - table.moved_at)
    lead = lines(scene.say("reminder-in-group", waited=waited), catch_up(scene, players))
    post = board(scene, mention=players, lead=lead, recap_turn=False)
    context.post(table, post.but(buttons=post.buttons + _snooze_button(scene.say)))


def _snooze_button(say: Catalogue) -> Keyboard:
    return ((command_button(say.label("button-snooze", time=say.duration(SNOOZE)), "/snooze"),),)
