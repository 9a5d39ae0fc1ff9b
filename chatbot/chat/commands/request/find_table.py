"""Finding the table that a command is about."""

from collections.abc import Sequence

from chatbot.chat.commands.request.request import Request
from chatbot.chat.grammar import Verb
from chatbot.chat.presenters.sending import game_buttons
from chatbot.messages.buttons import Order
from chatbot.messages.incoming import Said
from chatbot.messages.refusal import Refusal
from chatbot.store.homes import Group
from chatbot.store.records import About, Slot
from chatbot.store.tables import GameTable, OpenTable, Table
from chatbot.store.venues import ByInvitation
from chatbot.usecases.people.focus import turn_to
from chatbot.usecases.refusals import Refused, Why
from chatbot.usecases.tables.finding import last_finished, latest_in, tables_of
from chatbot.usecases.talk import talking
from engine.phase import Phase

JUST_SWITCHED = 60
IRREVOCABLE = (Verb.RESIGN, Verb.STOP, Verb.LEAVE, Verb.TIMER, Verb.SKIP, Verb.TAKEOVER)
ABOUT_THE_PAST = (Verb.DEBRIEF, Verb.HISTORY, Verb.REMATCH, Verb.MEANT)


async def table_here(request: Request) -> Table | None:
    """Return the latest table of this group or topic, finished or not."""
    return (
        await latest_in(request, request.chat, request.update.topic)
        if isinstance(request.chat, Group)
        else None
    )


async def find_table(request: Request, move: Phase | None = None) -> OpenTable:
    """Return the table that a request is about, or refuse. `move` is the phase that it is a move in."""
    pin, order = request.pin, request.order
    if order and order.table:
        table: Table | None = await _pressed_table(request, order)
    elif pin.table:
        table = await request.work.load(Table, pin.table)
        if table and move and table.game and table.game.turn != pin.turn:
            raise Refusal("stale-move")
    else:
        table = await (_private_table(request, move) if request.chat.private else table_here(request))
    if not isinstance(table, OpenTable):
        raise Refusal("no-game-of-yours" if request.chat.private else "no-game-here")
    pin.table, pin.turn = table.id, table.game.turn if table.game else None
    return table


async def find_game(request: Request, move: Phase | None = None) -> GameTable:
    return _begun(await find_table(request, move))


async def find_past_game(request: Request, *, or_running: bool = False) -> GameTable:
    """Return the game that came before an open lobby or a running game, unless a button names another."""
    table = await find_table(request)
    if request.named_table or not (table.lobby or (table.running and not or_running)):
        return _begun(table)
    earlier = await request.work.load(Table, table.previous)
    if earlier is None and table.lobby and request.chat.private:
        earlier = await last_finished(request, request.person)
    return _begun(earlier or table)


async def find_talk(request: Request, *, or_before_rematch: bool = False) -> GameTable:
    """Return the game whose players a line is for: the one replied to or last shown, if it has talk.

    A lobby has none. With `or_before_rematch`, a rematch's lobby stands for the game before it.
    """
    if not request.chat.private:
        raise Refused(Why.NO_TALK_HERE)
    if request.named_table:
        return await find_game(request)
    if table := await talk_in_view(request):
        return table
    mine, shown = await tables_of(request, request.person), await _in_view(request)
    lobbies = [table for table in mine if table.lobby and table.venue.has_talk]
    if shown and shown in lobbies:
        earlier = await request.work.load(Table, shown.previous if or_before_rematch else None)
        if isinstance(earlier, GameTable) and talking.is_open(request, earlier, request.player):
            return earlier
        raise Refused(Why.NO_TALK_YET)
    running = [table for table in mine if isinstance(table, GameTable) and table.venue.has_talk]
    if len(running) > 1:
        raise await _which_game(request, running)
    latest = running[0] if running else await last_finished(request, request.person)
    if not (isinstance(latest, GameTable) and latest.venue.has_talk):
        raise Refused(Why.NO_TALK_YET if lobbies else Why.NO_TALK_HERE)
    return latest


async def talk_in_view(request: Request) -> GameTable | None:
    """Return the game that a private message answers, or else the one last shown, if that has talk."""
    table = await _in_view(request)
    return table if isinstance(table, GameTable) and table.venue.has_talk else None


async def _in_view(request: Request) -> Table | None:
    focus = request.person.focus
    return await replied_to(request) or await request.work.load(Table, focus.table if focus else None)


async def replied_to(request: Request) -> Table | None:
    """Return the table of the message that a request replies to."""
    reply_to = request.update.reply_to if isinstance(request.update, Said) else None
    if reply_to is None:
        return None
    if about := await request.work.load(About, About.id_of(request.chat.id, reply_to)):
        return await request.work.load(Table, about.table)
    latest = request.chat.latest.get(request.update.topic) if isinstance(request.chat, Group) else None
    slot = await request.work.load(Slot, Slot.id_of(request.chat.id, latest)) if latest else None
    return await request.work.load(Table, latest) if slot and reply_to in slot.boards else None


def _begun(table: Table) -> GameTable:
    if not isinstance(table, GameTable):
        raise Refused(Why.NOT_BEGUN)
    return table


async def _pressed_table(request: Request, order: Order) -> OpenTable:
    """Return a button's table, unless the button is out of date or not the sender's to press."""
    table = await request.work.load(Table, order.table)
    if not (
        isinstance(table, OpenTable)
        and order.turn in (None, table.turn)
        and not (order.step and table.game and table.game.step != order.step)
        and (table.has_seat_for(request.player) if request.chat.private else table.group == request.chat.id)
    ):
        raise Refusal("stale-button")
    if request.chat.private:
        turn_to(request.person, table)
    return table


async def _private_table(request: Request, move: Phase | None) -> Table | None:
    """Return the game whose message this answers, or else the one last shown. If that is unclear, ask."""
    if table := await replied_to(request):
        return table
    person, mine, verb = request.person, await tables_of(request, request.person), request.command.verb
    shown = await request.work.load(Table, person.focus.table) if person.focus else None
    # An invitation has no past.
    if (
        verb in ABOUT_THE_PAST
        and not (shown and shown.game)
        and (played := await last_finished(request, person))
    ):
        return played
    if not mine:
        return shown
    running = [table for table in mine if table.running]
    if move and shown and shown.lobby and running:
        raise await _which_game(request, running)
    is_returning = verb is Verb.JOIN and shown and isinstance(shown.venue, ByInvitation) and shown.running
    if shown and (shown in mine or is_returning or verb in ABOUT_THE_PAST):
        candidates = [shown, *_rivals(request, shown, mine, move)]
    elif person.focus and (move or verb in IRREVOCABLE):
        raise Refusal("last-game-over", await game_buttons(request, person, request.say, mine))
    else:
        candidates = list(mine)
    if len(candidates) > 1:
        raise await _which_game(request, candidates)
    return candidates[0]


async def _which_game(request: Request, tables: Sequence[Table]) -> Refusal:
    return Refusal(
        "which-game", await game_buttons(request, request.person, request.say, tables, request.command)
    )


def _rivals(request: Request, shown: Table, mine: Sequence[Table], move: Phase | None) -> list[Table]:
    """Return the other games that a command may have been typed for, before this one was shown."""
    focus = request.person.focus
    if request.command.verb is Verb.STOP and focus and focus.switched_at:
        return [table for table in mine if table is not shown and table.lobby and not table.group]
    if not (move and focus and focus.switched_at and 0 <= request.now - focus.switched_at < JUST_SWITCHED):
        return []
    return [table for table in mine if table is not shown and table.awaits(request.person.id, move)]
