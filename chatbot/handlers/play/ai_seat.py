"""The AI partner at a table: seating it, and making the moves that it has thought of."""

from collections.abc import Sequence

from chatbot.commands.options import Options
from chatbot.handlers.play import advice, lobby
from chatbot.handlers.request import list_queue
from chatbot.handlers.request.context import Context
from chatbot.handlers.request.find_table import find_table
from chatbot.handlers.request.permissions import require_its_chat, require_partner
from chatbot.handlers.request.request import Request
from chatbot.handlers.request.sending import reply, tell, toast
from chatbot.handlers.table import moves, schedule
from chatbot.handlers.table.audience import audience_of
from chatbot.handlers.table.words import special_words
from chatbot.messages.outgoing import Post
from chatbot.messages.questions import Decided, Stumped, Thought
from chatbot.messages.refusal import Refusal
from chatbot.render.news import News
from chatbot.render.stalls import ai_is_stuck
from chatbot.store.tables import GameTable, LobbyTable, Table
from engine.actions import Action, Pass, ReturnClue, StandIn
from engine.board import Team
from engine.events import SeatLeft, SeatTaken
from engine.game import Game
from engine.lobby import Wish
from engine.modes import RULES
from engine.seats import Role, new_ai
from engine.variant import Mode

UNKNOWN_SHOWN = 10
MOST_LOOKED_UP = 5000  # Of a chat's own words, while a handler waits.


async def add(request: Request) -> None:
    options = Options(request.command)
    team, role, off = options.take(Team), options.take(Role), options.take(["off"])
    options.finish("usage-addbot")
    table = await find_table(request)
    require_its_chat(request, table)
    if off and isinstance(table, GameTable):
        raise Refusal("bot-stays")
    if isinstance(table, GameTable):
        await _stand_in(request, table, team, role)
    elif off:
        await lobby.change(request, table, table.lobby.without_ai())
    else:
        await _seat(request, table, team, role)
    toast(request, request.say("bot-unseated" if off else "bot-seated"))


async def take_thought(context: Context, thought: Thought) -> None:
    """Act on the partner's answer, unless the game has moved on since it was asked."""
    table = await context.work.load(Table, thought.question.table)
    if not isinstance(table, GameTable):
        return
    if isinstance(thought, Stumped):
        context.work.note_fault("partner")
    if thought.question.wants != "move":
        await advice.give(context, table, thought)
    elif table.game.step != thought.step or not table.game.awaits_ai:
        return
    elif isinstance(thought, Decided):
        await moves.make(
            context, table, table.game.awaited[0], thought.action, _remark(table.game, thought.action)
        )
    else:
        await _admit_being_stuck(context, table)


async def admit_ignorance(request: Request, language: str, words: Sequence[str]) -> None:
    """Name the words that the AI does not know, if there are any."""
    if unknown := await request.partner.unknown_words(request.packs[language], words):
        sample = ", ".join(unknown[:UNKNOWN_SHOWN]) + (", …" if len(unknown) > UNKNOWN_SHOWN else "")
        reply(request, request.say("bot-unknown-words", count=len(unknown), sample=sample))


def _remark(game: Game, action: Action) -> News | None:
    """Return what the AI operative tells its spymaster: why it gives a clue back, or stops short."""
    if game.clue and isinstance(action, ReturnClue):
        like = (action.looks_like or "").upper()
        return News("bot-half-knows" if like else "bot-cannot-read", word=game.clue.word, like=like)
    if isinstance(action, Pass) and action.doubt and game.humans(game.team, Role.SPYMASTER):
        return News("bot-stops", first=action.doubt[0], second=action.doubt[-1])
    return None


async def _admit_being_stuck(context: Context, table: GameTable) -> None:
    """Tell the table once what it can do. Its alarm asks the partner again."""
    if not table.stalled:
        audience = await audience_of(context, table)
        await audience.show(table, lambda scene: Post(text=ai_is_stuck(scene)))
    table.stalled = True
    await schedule.arm(context, table)


async def _seat(request: Request, table: LobbyTable, team: Team | None, role: Role | None) -> None:
    require_partner(request, table.language)
    if table.code and not RULES[table.lobby.mode or Mode.COOP].has_rivals:
        raise Refusal("addbot-not-for-two")
    if role is None and table.lobby.rules.picks_role:
        raise Refusal("addbot-which")
    seated = table.lobby.join(Wish(player=new_ai(table.lobby.players), team=team, role=role))
    if special := await special_words(request, table.chat, table.language):
        with list_queue.place(request.player or request.chat.id):
            await admit_ignorance(request, table.language, special.words[:MOST_LOOKED_UP])
    await lobby.change(request, table, seated)


async def _stand_in(request: Request, table: GameTable, team: Team | None, role: Role | None) -> None:
    require_partner(request, table.language)
    await admit_ignorance(request, table.language, table.game.uncovered())
    action = StandIn(await schedule.is_overdue(request, table), team, role)
    for event in (await moves.make(request, table, request.person.id, action)).events:
        if isinstance(event, SeatLeft):
            await tell(
                request, event.player, table, "replaced-by-bot" if table.has_group else "replaced-by-bot-here"
            )
        elif isinstance(event, SeatTaken):
            await lobby.announce_seat(request, table, event.player)
