"""Greetings, help and the rules."""

from chatbot.handlers import looking, waiting
from chatbot.handlers.context import Request
from chatbot.handlers.finding import awaits, find_table
from chatbot.messages.refusal import Refusal
from chatbot.messages.text import Text, lines, paragraphs
from chatbot.render.board import board
from chatbot.render.key import START_KEY
from chatbot.render.scene import command_button
from chatbot.render.stalls import ways_out
from chatbot.store.records import Table
from engine.errors import Illegal, Reason
from engine.seats import Role


async def start(request: Request) -> None:
    say = request.say
    rules_button = command_button(say.label("button-rules"), "/rules")
    if not request.chat.private:
        request.reply(
            say("welcome-group"), ((command_button(say.label("button-new"), "/new"), rules_button),)
        )
        return
    mine = await request.tables_of(request.person)
    leads = [
        table for table in mine if table.game and request.player in table.game.players(role=Role.SPYMASTER)
    ]
    if request.command.argument.startswith(START_KEY):
        # Anyone can follow a link, so it grants nothing: the seat decides.
        leads = [table for table in leads if START_KEY + table.id == request.command.argument]
        if not leads:
            raise Illegal(Reason.NOT_A_SPYMASTER)
    elif not mine:
        offers = (("button-learn", "/campaign go"), ("button-daily", "/daily"), ("button-practice", "/solo"))
        buttons = tuple((command_button(say.label(label), command),) for label, command in offers)
        request.reply(say("welcome"), (*buttons, (rules_button,)))
    elif len(mine) > 1 or not leads:
        request.command = request.command._replace(argument="")
        await looking.games(request)
    if len(leads) == 1:
        await looking.show(request, leads[0], is_new=True)
    if len(leads) == 1 and not leads[0].solo:
        request.post(leads[0], board(await request.scene(leads[0])).but(edit=True))


async def help_(request: Request) -> None:
    request.reply(paragraphs(await _what_now(request), request.say("help-commands")))


async def rules(request: Request) -> None:
    request.reply(request.say("rules"))


async def _what_now(request: Request) -> Text:
    say, player = request.say, request.player or ""
    table: Table | None = None
    try:
        table = await find_table(request)
    except Refusal as refusal:
        if refusal.message != "which-game":
            return say("help-no-game-private" if request.chat.private else "help-no-game")
    if request.chat.private and not (table and awaits(table, player)):
        elsewhere = any(awaits(other, player) for other in await request.tables_of(request.person))
        if elsewhere:
            return say("help-other-game")
    return await _what_in(request, table, player) if table else say("help-waiting")


async def _what_in(request: Request, table: Table, player: str) -> Text:
    say, game = request.say, table.game
    if game is None:
        return say("help-lobby", seated=player in table.players)
    if game.outcome:
        return say("help-over-solo" if table.solo else "help-over")
    if player in game.awaited:
        is_mission = table.solo is not None and table.solo.mission is not None
        return lines(say(f"help-await-{game.phase}"), say("help-hint") if is_mission else ())
    if player not in table.players:
        seat = game.seat(player)
        return say("illegal-seen-the-key" if seat and seat.role is Role.SPYMASTER else "help-watching")
    if game.awaited and not await waiting.is_overdue(request, table):
        return say("help-waiting")
    ways = ways_out(await request.scene(table, request.chat), stalled=table.stalled)
    return tuple(span.but(mention=None) for span in ways.text)
