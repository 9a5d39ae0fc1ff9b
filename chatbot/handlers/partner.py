"""The AI partner at a table: seating it, and making its moves one stored step at a time."""

from chatbot.commands.options import Options
from chatbot.handlers import flow, lobby, thinking, waiting
from chatbot.handlers.context import Context, Request
from chatbot.handlers.finding import find_table
from chatbot.messages.outgoing import Post
from chatbot.messages.refusal import Refusal
from chatbot.store.records import OwnWords, Table
from engine import rules
from engine.actions import ReturnClue, StandIn
from engine.board import Team
from engine.game import Game
from engine.lobby import Lobby, Wish
from engine.seats import Role, is_ai, new_ai
from engine.views import key_view, public_view

UNKNOWN_SHOWN = 10


async def add(request: Request) -> None:
    request.require_group()
    options = Options(request.command)
    team, role, off = options.take(Team), options.take(Role), options.take(["off"])
    options.finish("usage-addbot")
    table = await find_table(request)
    if table.game and not off:
        await _stand_in(request, table, table.game, team, role)
    elif table.lobby and off:
        await lobby.change(request, table, table.lobby.without_ai())
    elif table.lobby:
        await _seat(request, table, table.lobby, team, role)
    else:
        raise Refusal("bot-stays")


async def move(context: Context, table: Table) -> None:
    game = table.game
    assert game is not None
    player = game.awaited[0]
    key = key_view(game, player) if game.awaited_seat[1] is Role.SPYMASTER else None
    action = await thinking.next_action(table.language, public_view(game), key, game.luck())
    scene = await context.scene(table)
    lead = (
        scene.say("bot-cannot-read", word=game.clue.word)
        if game.clue and isinstance(action, ReturnClue)
        else ()
    )
    await flow.play(context, table, player, action, lead)


async def _seat(
    request: Request, table: Table, waiting_room: Lobby, team: Team | None, role: Role | None
) -> None:
    if role is None:
        raise Refusal("addbot-which")
    seated = waiting_room.join(Wish(player=new_ai(waiting_room.players), team=team, role=role))
    if own := await request.work.load(OwnWords, table.chat):
        await admit_ignorance(request, table, own.words)
    await lobby.change(request, table, seated)


async def _stand_in(
    request: Request, table: Table, before: Game, team: Team | None, role: Role | None
) -> None:
    action = StandIn(await waiting.is_overdue(request, table), team, role)
    game = rules.apply(before, request.person.id, action).game
    await admit_ignorance(request, table, game.uncovered())
    await flow.advance(request, table, game)
    for replaced in set(before.humans()) - set(game.humans()):
        await request.tell(replaced, table, "replaced-by-bot")
    for player in set(game.players()) - set(before.players()):
        if is_ai(player):
            await lobby.announce_seat(request, table, player)


async def admit_ignorance(request: Request, table: Table, words: list[str]) -> None:
    if unknown := await thinking.unknown_words(table.language, words):
        sample = ", ".join(unknown[:UNKNOWN_SHOWN]) + (", …" if len(unknown) > UNKNOWN_SHOWN else "")
        request.post(table, Post(text=request.say("bot-unknown-words", count=len(unknown), sample=sample)))
