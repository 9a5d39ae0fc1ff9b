"""A move that is made on the page. It becomes a request like any other, and its answer goes back there."""

from collections.abc import Sequence
from dataclasses import replace

from chatbot.commands.grammar import Command, Verb, parse
from chatbot.handlers.page.reader import may_open
from chatbot.handlers.request.context import Context
from chatbot.handlers.request.loading import page_chat, private_chat
from chatbot.handlers.request.request import Pin, Request
from chatbot.handlers.table import boards
from chatbot.messages.buttons import Order
from chatbot.messages.incoming import PageMove
from chatbot.messages.refusal import Refusal
from chatbot.store.records import Chat, PageAnswer, Person, Roster
from chatbot.store.tables import GameTable, Table

# These are held to the decision that the page showed.
MOVES = frozenset({
    Verb.MARK, Verb.GUESS, Verb.PASS, Verb.CLUE, Verb.ASK, Verb.MEAN, Verb.COVER, Verb.CHALLENGE,
    Verb.CONCEDE, Verb.INSIST, Verb.ALLOW, Verb.REFUSE, Verb.TIMER, Verb.SKIP, Verb.TAKEOVER, Verb.ADDBOT,
    Verb.JOIN, Verb.RESIGN, Verb.STOP, Verb.LEAVE, Verb.HINT, Verb.SNOOZE, Verb.KICK,
})  # fmt: skip
# These are made in the chat that the game lives in.
STARTS = frozenset({Verb.REMATCH, Verb.BEGIN, Verb.CAMPAIGN})
THOUGHT_OVER = (Verb.HINT, Verb.DEBRIEF)  # The AI partner answers these later.


async def request_for(context: Context, move: PageMove, pin: Pin) -> Request | None:
    """Return the request that a move stands for, or None if its person has been forgotten."""
    person, table = await context.work.load(Person, move.player), await context.work.load(Table, move.table)
    if person is None:
        return None
    context.work.cause = person.id
    command = parse(move.command) or Command(None)
    return Request(
        **vars(replace(context, on_page=True)),
        update=move,
        chat=await page_chat(context, person, table, PageAnswer.id_of(person.id, move.id)),
        sender=person,
        command=command,
        order=Order(str(command), move.table, step=move.step if command.verb in MOVES else None),
        pin=pin,
    )


async def admit(request: Request, move: PageMove) -> None:
    """Refuse what the page does not offer. Give a command that starts a game its real chat."""
    table, verb = await request.work.load(Table, move.table), request.command.verb
    if not may_open(table, move.player):
        raise Refusal("page-no-seat")
    if verb not in (*MOVES, *STARTS, Verb.DEBRIEF) or (verb in MOVES and not (table.game and move.step)):
        raise Refusal("stale-button")
    if verb not in STARTS:
        return
    chat = await request.work.load(Chat, table.chat if table.has_group else request.person.private_chat)
    roster = await request.work.load(Roster, table.chat) if table.has_group and table.game else None
    if chat is None or (roster and move.player not in roster.players):
        raise Refusal("page-no-seat")
    request.chat, request.update = chat, move.but(topic=table.topic)


async def answer(request: Request, move: PageMove, had: Sequence[str]) -> None:
    """Answer a move, and bring its player's own chat up to date. They `had` these tables before."""
    if request.command.verb in THOUGHT_OVER and not request.answer.text:
        return
    table, own = await request.work.load(Table, move.table), await private_chat(request, move.player)
    is_shown_there = own and table and not table.has_group and request.command.verb is Verb.GUESS
    if is_shown_there and own and isinstance(table, GameTable) and table.running and table.game.guesses:
        boards.refresh(request, table, own)
    begun = next((id_ for id_ in request.person.tables if id_ not in had), None)
    request.work.put(
        PageAnswer(id=PageAnswer.id_of(move.player, move.id), text=request.answer.text, table=begun)
    )


def refuse(context: Context, move: PageMove, why: str) -> None:
    context.work.put(PageAnswer(id=PageAnswer.id_of(move.player, move.id), text=why, is_refusal=True))
