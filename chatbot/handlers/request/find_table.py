"""Finding the table that a command is about."""

from collections.abc import Sequence

from chatbot.commands.grammar import Command, Verb
from chatbot.handlers.request.context import Context
from chatbot.handlers.request.loading import home_of, tables_of
from chatbot.handlers.request.naming import title_of
from chatbot.handlers.request.request import Request
from chatbot.messages.buttons import DATA_LIMIT, Button, Keyboard, Order
from chatbot.messages.incoming import Said
from chatbot.messages.refusal import Refusal
from chatbot.render.catalogue import Catalogue
from chatbot.store.records import About, Focus, Person
from chatbot.store.tables import GameTable, OpenTable, Table
from engine.phase import Phase

JUST_SWITCHED = 60
GAMES_A_PAGE = 12
SHOW = Command(Verb.BOARD)
WITH_OTHERS = (Verb.LEAVE, Verb.TIMER, Verb.SKIP, Verb.TAKEOVER)
IRREVOCABLE = (Verb.RESIGN, Verb.STOP, *WITH_OTHERS)
ABOUT_THE_PAST = (Verb.DEBRIEF, Verb.HISTORY, Verb.REMATCH)


async def table_here(request: Request) -> Table | None:
    """Return the latest table of this group or topic, finished or not."""
    id_ = request.chat.tables.get(request.update.topic)
    table = await request.work.load(Table, id_)
    if id_ and await request.work.is_set_aside(Table, id_):
        raise Refusal("game-unreadable")
    return table


async def find_table(request: Request, move: Phase | None = None) -> OpenTable:
    """Return the table that a request is about, or refuse. `move` is the phase that it is a move in."""
    pin, order = request.pin, request.order
    if order and order.table:
        table = await _pressed_table(request, order)
    elif pin.table:
        table = await request.work.load(Table, pin.table)
        if table and move and table.game and table.game.turn != pin.turn:
            raise Refusal("stale-move")
    else:
        table = await (_private_table(request, move) if request.chat.private else table_here(request))
    if not isinstance(table, OpenTable):
        raise Refusal("no-game-of-yours" if request.chat.private else "no-game-here")
    if table.solo and request.command.verb in WITH_OTHERS:
        raise Refusal("not-in-solo")
    is_move = move or request.command.verb in (Verb.TIMER, Verb.SKIP, Verb.TAKEOVER)
    if is_move and table.live and not (await home_of(request, table)).reachable:
        raise Refusal("shut-out", title=await title_of(request, table, request.say))
    pin.table, pin.turn = table.id, table.game.turn if table.game else None
    return table


async def find_game(request: Request, move: Phase | None = None) -> GameTable:
    table = await find_table(request, move)
    if not isinstance(table, GameTable):
        raise Refusal("not-begun")
    return table


async def find_past_game(request: Request, *, or_running: bool = False) -> GameTable:
    """Return the last game that has ended, also while another is open or running."""
    table: Table | None = await find_table(request)
    is_named = bool(request.order and request.order.table)
    if table and not is_named and (table.lobby or (table.running and not or_running)):
        latest = await request.work.result_ids(request.person.id, 1) if request.chat.private else []
        table = await request.work.load(Table, table.previous or next(iter(latest), None)) or table
    if not isinstance(table, GameTable):
        raise Refusal("not-begun")
    return table


def turn_to(request: Request, table: Table) -> None:
    """Make a game the one that typed moves are for. Looking back at a finished one leaves them as they go."""
    person = request.person
    if table.live or person.focus is None or person.focus.table not in person.tables:
        person.focus = Focus(table=table.id)


async def game_buttons(
    context: Context, person: Person, say: Catalogue, tables: Sequence[Table], command: Command = SHOW
) -> Keyboard:
    """Return a button for each of the person's games, numbered as `/games` numbers them."""
    rows = []
    for table in tables[:GAMES_A_PAGE]:
        number = person.tables.index(table.id) + 1
        label = say.label("button-game", number=number, title=await title_of(context, table, say))
        turn = table.turn if command != SHOW else None
        data = Order(str(command), table.id, turn).encode()
        if len(data.encode()) > DATA_LIMIT:
            data = Order(str(SHOW), table.id).encode()
        rows.append((Button(label=label, data=data, typed=str(Command.of(Verb.GAMES, number))),))
    return tuple(rows)


def awaits(table: Table, player: str, move: Phase | None = None) -> bool:
    game = table.game
    if game is None or player not in game.awaited:
        return False
    return move in (None, game.phase) or (game.phase is Phase.PENALTY and move in (Phase.CLUE, Phase.COVER))


async def _pressed_table(request: Request, order: Order) -> Table | None:
    table = await request.work.load(Table, order.table)
    if not isinstance(table, OpenTable):
        raise Refusal("stale-button")
    if order.turn is not None and order.turn != table.turn:
        raise Refusal("stale-button")
    if order.step and table.game and table.game.step != order.step:
        raise Refusal("stale-button")
    if not request.chat.private:
        if table.chat != request.chat.id:
            raise Refusal("stale-button")
    elif request.player in (*table.players, *table.replaced):
        if not request.on_page:  # What is typed in the chat still goes to the game last shown there.
            turn_to(request, table)
    else:
        raise Refusal("stale-button")
    return table


async def replied_to(request: Request) -> Table | None:
    reply_to = request.update.reply_to if isinstance(request.update, Said) else None
    about = await request.work.load(About, About.id_of(request.chat.id, reply_to)) if reply_to else None
    return await request.work.load(Table, about.table) if about else None


async def _private_table(request: Request, move: Phase | None) -> Table | None:
    """Return the game whose message this answers, else the one last shown, and never any other."""
    if table := await replied_to(request):
        return table
    person, mine = request.person, await tables_of(request, request.person)
    shown = await request.work.load(Table, person.focus.table) if person.focus else None
    if request.command.verb in ABOUT_THE_PAST and not (shown and shown.game):  # An invitation has no past.
        latest = await request.work.result_ids(person.id, 1)
        if played := await request.work.load(Table, next(iter(latest), None)):
            return played
    if not mine:
        return shown
    running = [table for table in mine if table.running]
    if move and shown and shown.lobby and running:
        raise Refusal(
            "which-game", await game_buttons(request, person, request.say, running, request.command)
        )
    is_returning = request.command.verb is Verb.JOIN and shown and shown.code and shown.running
    if shown and (shown in mine or is_returning or request.command.verb in ABOUT_THE_PAST):
        candidates = [shown, *_rivals(request, shown, mine, move)]
    elif person.focus and (move or request.command.verb in IRREVOCABLE):
        raise Refusal("last-game-over", await game_buttons(request, person, request.say, mine))
    else:
        candidates = list(mine)
    if len(candidates) > 1:
        raise Refusal(
            "which-game", await game_buttons(request, person, request.say, candidates, request.command)
        )
    return candidates[0]


def _rivals(request: Request, shown: Table, mine: Sequence[Table], move: Phase | None) -> list[Table]:
    """Return the other games that a command may have been typed for, before this one was shown."""
    focus = request.person.focus
    if request.command.verb is Verb.STOP and focus and focus.switched_at:
        return [table for table in mine if table is not shown and table.lobby and table.code]
    if not (move and focus and focus.switched_at and 0 <= request.now - focus.switched_at < JUST_SWITCHED):
        return []
    return [table for table in mine if table is not shown and awaits(table, request.person.id, move)]
