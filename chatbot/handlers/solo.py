"""Games for one, in the private chat. Each kind has a place of its own there, so none pushes out another."""

from chatbot.commands.options import Options
from chatbot.handlers import flow, lobby, looking, partner
from chatbot.handlers.context import Request
from chatbot.messages.buttons import Keyboard
from chatbot.messages.refusal import Refusal
from chatbot.render.catalogue import Catalogue
from chatbot.render.scene import command_button
from chatbot.store.records import Focus, Table
from engine import packs
from engine.actions import Resign
from engine.board import Board, deal
from engine.seats import Role
from engine.solo import solo_game
from engine.variant import Mode, Variant
from scoring.results import Kind, Solo

COOP = Variant(mode=Mode.COOP)


async def practice(request: Request) -> None:
    request.require_private()
    options = Options(request.command)
    role, language = options.take(Role), options.take(packs.LANGUAGES)
    options.finish("usage-solo")
    if role is None:
        request.reply(request.say("solo-which"), _roles(request.say, language))
    else:
        await practise(request, role, language or request.chat.language)


async def practise(request: Request, role: Role, language: str) -> None:
    place = f"{Kind.PRACTICE}:{role}"
    if (running := await latest(request, place)) and running.running:
        await resume(request, running)
        return
    table = new_table(request, place, Solo(kind=Kind.PRACTICE), language)
    board = deal(await lobby.fresh_words(request, table), COOP, request.random)
    if table.own_words:
        await partner.admit_ignorance(request, table, list(board.words))
    await begin(request, table, COOP, board, role)


async def latest(request: Request, place: str) -> Table | None:
    return await request.work.load(Table, request.chat.tables.get(place))


async def resume(request: Request, table: Table) -> None:
    request.reply(request.say("solo-resumed"))
    await looking.show(request, table)


async def make_way(request: Request, running: Table, command: str, *, confirmed: bool) -> None:
    """Gives up a game that is in the place of a new one, once they have said so."""
    if confirmed:
        order = request.order
        if order and (order.table, order.turn) != (running.id, running.turn):
            raise Refusal("stale-button")
        await flow.play(request, running, request.person.id, Resign())
        return
    label = request.say.label
    carry_on = command_button(label("button-carry-on"), "/board", running.id, "green")
    give_up = command_button(label("button-give-up"), f"{command} yes", running.id, "red", running.turn)
    raise Refusal(
        "solo-in-the-way", ((carry_on,), (give_up,)), title=await request.title(running, request.say)
    )


def new_table(request: Request, place: str, solo: Solo, language: str) -> Table:
    table = Table(
        id=request.new_id(),
        chat=request.chat.id,
        starter=request.player,
        language=language,
        solo=solo,
        begun_at=request.now,
        moved_at=request.now,
    )
    request.chat.tables[place], request.person.focus = table.id, Focus(table=table.id)
    return request.work.add(table)


async def begin(request: Request, table: Table, variant: Variant, board: Board, role: Role) -> None:
    await flow.advance(request, table, solo_game(variant, board, request.person.id, role))


def _roles(say: Catalogue, language: str | None) -> Keyboard:
    return tuple(
        (command_button(say.label("button-solo", role=role), f"/solo {role} {language or ''}".strip()),)
        for role in reversed(Role)
    )
