"""The spymaster's moves: a clue, and a cover."""

from dataclasses import replace

from chatbot.commands.clues import read_clue
from chatbot.commands.grammar import Command, Verb
from chatbot.handlers.play import disputes, meaning, referee
from chatbot.handlers.play.echo import echo_text, is_outside
from chatbot.handlers.play.named_words import word_named
from chatbot.handlers.request.context import Context
from chatbot.handlers.request.find_table import find_game
from chatbot.handlers.request.request import Request
from chatbot.handlers.request.sending import toast
from chatbot.handlers.table import moves
from chatbot.handlers.table.audience import audience_of
from chatbot.handlers.table.scenes import scene_of
from chatbot.handlers.table.words import is_turkish
from chatbot.messages.buttons import DATA_LIMIT, Button, Order
from chatbot.messages.refusal import NearMiss, Refusal
from chatbot.messages.text import lines
from chatbot.render.news import News
from chatbot.store.records import Chat
from chatbot.store.tables import GameTable
from engine.actions import Cover, GiveClue
from engine.clue import Ruling
from engine.errors import Illegal, Reason
from engine.phase import Phase
from engine.rules import require_clue_due


async def clue(request: Request, *, in_doubt: bool = False) -> None:
    table, player = await find_game(request, Phase.CLUE), request.person.id
    action = await weigh(request, table, request.chat, player, request.command.argument)
    given, verdict, audience = action.clue, action.verdict, await audience_of(request, table)
    news = News("clue-forfeits", player, word=verdict.word) if verdict.ruling is Ruling.FORBIDDEN else None
    # Only the button that answers the question below names a step.
    is_sure = bool(request.order and request.order.step) and not request.on_page
    try:
        action = replace(action, in_doubt=in_doubt, waives_cover=is_sure)
        game = (await moves.make(request, table, player, action, news)).game
    except Illegal as illegal:
        if illegal.reason is not Reason.FREE_COVER_DUE:
            raise
        raise _cover_or_not(request, table) from None
    meaning.clear_up(request, table)
    if not audience.includes(request.chat):
        scene = await scene_of(request, table, request.chat)
        details = {"clue": scene.clue(given), "title": scene.title, "names": scene.names.all(game.awaited)}
        doubt = scene.say("clue-doubt", word=verdict.word) if game.proposed and verdict.word else ()
        text = scene.say("clue-asked" if game.proposed else "clue-sent", **details)
        await echo_text(request, table, lines(text, doubt), scene.link_home())


def _cover_or_not(request: Request, table: GameTable) -> Refusal:
    """Return the question whether a clue is really meant to go without the free cover."""
    order = Order(str(request.command), table.id, table.turn, table.game.step)
    label = request.say.label("button-clue-without-cover")
    if len(order.encode().encode()) > DATA_LIMIT or "\n" in order.command:
        order, label = order._replace(command=str(Command(Verb.COVER))), request.say.label("button-no-cover")
    button = Button(label=label, data=order.encode(), typed=order.command)
    return NearMiss(f"illegal-{Reason.FREE_COVER_DUE}", ((button,),))


async def weigh(context: Context, table: GameTable, chat: Chat, player: str, text: str) -> GiveClue:
    """Read a clue that a player has typed in a chat, and return it with the referee's verdict."""
    # Whether they may give a clue at all matters more than how this one is spelt.
    require_clue_due(table.game, player)
    audience = await audience_of(context, table)
    packs = [context.packs[code] for code in (chat.language, audience.home.language, table.language)]
    given = read_clue(text, packs, dotless=is_turkish(context, table))
    verdict = await referee.judge(context.packs[table.language], given.word, table.game.uncovered())
    return GiveClue(given, verdict, audience.allows_phrases, heard=not chat.private)


async def ask(request: Request) -> None:
    """Have the opposing spymaster approve a clue first. As a button in the group, show them that clue."""
    if request.chat.private:
        await clue(request, in_doubt=True)
    elif request.pressed:
        await disputes.show_clue(request)
    else:
        raise Refusal("private-only")


async def cover(request: Request) -> None:
    table = await find_game(request, Phase.COVER)
    word = word_named(request, table)
    await moves.make(request, table, request.person.id, Cover(word))
    text = request.say("cover-made", word=word) if word else request.say("cover-declined")
    toast(request, text)
    if not table.game.awaited and await is_outside(request, table):
        await echo_text(request, table, text)
