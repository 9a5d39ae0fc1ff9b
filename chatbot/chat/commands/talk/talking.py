"""`/say`, `/talk` and `/nudge`, and the offer to pass on a sentence that was no command."""

from zlib import crc32

from chatbot.chat.commands.request.find_table import find_talk
from chatbot.chat.commands.request.request import Request
from chatbot.chat.commands.request.sending import confirm, reply_with
from chatbot.chat.grammar import Command, Verb, parse
from chatbot.chat.options import Options
from chatbot.chat.posts.scene import command_button
from chatbot.chat.posts.talk import reaction_row
from chatbot.messages.incoming import Said
from chatbot.messages.outgoing import Post
from chatbot.messages.reactions import EMOJI
from chatbot.messages.refusal import Refusal
from chatbot.messages.text import Text, lines, paragraphs
from chatbot.store.game_records import Line
from chatbot.store.tables import GameTable
from chatbot.usecases.talk import nudging, talking
from chatbot.wording.names import names_of
from chatbot.wording.talk import spoken
from engine.spelling import tidy

LINES_SHOWN = 10
REACTIONS = {emoji: reaction for reaction, emoji in EMOJI.items()}


async def say(request: Request) -> None:
    table = await find_talk(request, or_before_rematch=True)
    text, player = tidy(request.command.argument), request.person.id
    if not text:
        await _show(request, table)
        return
    if reaction := REACTIONS.get(text.strip("\ufe0f")):
        await talking.react(request, request.actor, table, reaction)
    elif talking.is_open(request, table, player) and (
        why := await talking.why_only_reactions(request, table, player)
    ):
        raise Refusal(why, (reaction_row(request.say, table.id),))
    elif request.order and text.startswith("#"):
        await _send_draft(request, table, text)
    elif isinstance(request.update, Said) and not request.order and parse(request.update.text) is None:
        await _offer(request, table, text)
        return
    else:
        await talking.say(request, request.actor, table, text)
    confirm(request, request.say("talk-sent", names=await _others(request, table)))


async def turn(request: Request) -> None:
    options = Options(request.command)
    is_on = options.take(["on", "off"]) != "off"
    options.finish("usage-talk")
    await talking.turn(request, request.actor, await find_talk(request, or_before_rematch=True), is_on=is_on)
    confirm(request, request.say("talk-turned", on=is_on))


async def nudge(request: Request) -> None:
    players = await nudging.nudge(request, request.actor, await find_talk(request))
    confirm(
        request, request.say("nudge-sent", names=(await names_of(request, request.say, players)).all(players))
    )


async def _show(request: Request, table: GameTable) -> None:
    """Show the latest lines, and what the sender can send."""
    said, say, player = await talking.read(request, request.actor, table), request.say, request.person.id
    names = await names_of(request, say, [*table.players, *(line.by for line in said)])
    how = say(await talking.why_only_reactions(request, table, player) or "talk-how")
    text = paragraphs(lines(*(spoken(say, names, line) for line in said[-LINES_SHOWN:])), how)
    may_nudge = nudging.may_nudge(table, player) and not table.waiting.is_nudged
    nudge_row = (command_button(say.label("button-nudge-them"), Command(Verb.NUDGE), table.id),)
    buttons = (reaction_row(say, table.id), *[nudge_row] * may_nudge)
    reply_with(request, Post(text=text, buttons=buttons, table=table.id))


async def _offer(request: Request, table: GameTable, text: str) -> None:
    line, say = await talking.keep_draft(request, request.actor, table, text), request.say
    send = command_button(say.label("button-pass-on"), Command(Verb.SAY, _mark(line)), table.id, "green")
    help_ = command_button(say.label("button-help"), Command(Verb.HELP))
    question = say("talk-offer", names=await _others(request, table), text=line.text)
    reply_with(
        request, Post(text=question, buttons=((send, help_),), table=table.id, slot=f"{table.id}:offer")
    )


async def _send_draft(request: Request, table: GameTable, mark: str) -> None:
    draft = await talking.draft_of(request, request.actor, table)
    if draft is None or _mark(draft) != mark:
        raise Refusal("stale-button")
    await talking.say(request, request.actor, table, draft.text)
    if request.pressed:
        sent = request.say("talk-sent", names=await _others(request, table))
        reply_with(request, Post(text=sent, slot=f"{table.id}:offer", edit=True, table=table.id))


def _mark(draft: Line) -> str:
    """Return what a button carries in place of a sentence, which would not fit."""
    return f"#{crc32(draft.text.encode())}"


async def _others(request: Request, table: GameTable) -> Text:
    others = [player for player in table.players if player != request.player]
    return (await names_of(request, request.say, others)).all(others) or request.say("talk-the-table")
