"""The first part of `/help`: the commands that would work for the sender right now."""

from typing import NamedTuple

from chatbot.chat.commands.request.find_table import find_table
from chatbot.chat.commands.request.request import Request
from chatbot.chat.grammar import Command, Verb
from chatbot.chat.posts.help_pages import add_to_group, explained
from chatbot.chat.posts.rows import in_rows
from chatbot.messages.buttons import Button, Keyboard, Order
from chatbot.messages.refusal import Refusal
from chatbot.messages.text import Text, lines
from chatbot.store.tables import GameTable, LobbyTable, OpenTable
from chatbot.store.venues import ByInvitation
from chatbot.usecases.moves.options import outlook
from chatbot.usecases.refusals import Refused
from chatbot.usecases.tables.finding import tables_of
from chatbot.usecases.talk import talking
from engine import actions
from engine.phase import Phase
from engine.seats import Role

ALONE = [Verb.DAILY, Verb.CAMPAIGN, Verb.SOLO]
# The commands that need nothing typed after them.
LABELS = {
    Verb.NEW: "button-new",
    Verb.JOIN: "button-join",
    Verb.SHUFFLE: "help-button-shuffle",
    Verb.BEGIN: "button-begin",
    Verb.LEAVE: "button-leave",
    Verb.REMATCH: "button-rematch",
    Verb.PASS: "button-end-turn",
    Verb.KEY: "button-show-key",
    Verb.BOARD: "help-button-board",
    Verb.TEAMS: "help-button-teams",
    Verb.GAMES: "help-button-games",
    Verb.CHALLENGE: "button-challenge",
    Verb.CONCEDE: "button-concede",
    Verb.INSIST: "button-insist",
    Verb.ALLOW: "button-allow",
    Verb.REFUSE: "button-refuse",
    Verb.TIMER: "button-timer",
    Verb.SKIP: "button-skip",
    Verb.TAKEOVER: "button-takeover",
    Verb.RESIGN: "help-button-resign",
    Verb.STOP: "help-button-stop",
    Verb.DAILY: "button-daily",
    Verb.CAMPAIGN: "help-button-campaign",
    Verb.SOLO: "button-practice",
    Verb.HINT: "help-button-hint",
    Verb.DEBRIEF: "button-debrief",
    Verb.LEADERBOARD: "button-standings",
    Verb.RULES: "button-rules",
    Verb.UNDO: "button-undo",
    Verb.SAY: "button-say",
    Verb.NUDGE: "button-nudge-them",
    Verb.PAST: "button-past",
}
LOOKS = (Verb.BOARD, Verb.TEAMS, Verb.KEY, Verb.DEBRIEF, Verb.SAY)  # Their buttons outlast the turn.
ABOUT_NO_TABLE = (Verb.NEW, Verb.LEADERBOARD, Verb.RULES, Verb.PAST, *ALONE)


class Steps(NamedTuple):
    text: Text
    buttons: Keyboard


async def next_steps(request: Request) -> Steps:
    """Describe the sender's situation, and list the commands that would work for them now."""
    say, player, private = request.say, request.player or "", request.chat.private
    table: OpenTable | None = None
    try:
        table = await find_table(request)
    except (Refusal, Refused) as refusal:
        if not (isinstance(refusal, Refusal) and refusal.message == "which-game"):
            return _without_a_game(request)
    if private and not (table and table.awaits(player)):
        elsewhere = any(other.awaits(player) for other in await tables_of(request, request.person))
        if elsewhere:
            return _steps(request, say("help-other-game"), [Verb.GAMES])
    if table is None:
        return _steps(request, say("help-waiting"), [Verb.GAMES])
    if isinstance(table, LobbyTable):
        return _in_lobby(request, table, player)
    return await _in_game(request, table, player) if table.running else _after_game(request, table)


def _without_a_game(request: Request) -> Steps:
    say = request.say
    if not request.chat.private:
        return _steps(request, say("help-no-game"), [Verb.NEW, Verb.RULES])
    text, buttons = _steps(request, say("help-no-game-private"), [Verb.NEW, *ALONE, Verb.RULES])
    return Steps(text, (*buttons, (add_to_group(say),)))


def _in_lobby(request: Request, table: LobbyTable, player: str) -> Steps:
    is_seated, is_starter = player in table.players, player == table.starter
    verbs = [] if is_seated else [Verb.JOIN]
    if not (table.group and request.chat.private) and (is_seated or is_starter):
        verbs += [Verb.BEGIN, Verb.SHUFFLE, Verb.ADDBOT, *([Verb.KICK] if is_starter else [])]
    verbs += [Verb.INVITE, Verb.STOP] if is_starter and not table.group else []
    verbs += [Verb.LEAVE, Verb.RULES] if is_seated else [Verb.RULES]
    return _steps(request, request.say("help-lobby", seated=is_seated), verbs, table)


def _after_game(request: Request, table: GameTable) -> Steps:
    verbs = [Verb.DEBRIEF] if table.deck.language in request.packs.with_partner else []
    if request.chat.private and not isinstance(table.venue, ByInvitation):
        verbs = [*verbs, Verb.NEW, *ALONE]
    else:
        verbs = [Verb.REMATCH, Verb.NEW, *verbs, Verb.LEADERBOARD]
    verbs += [Verb.PAST, *[Verb.SAY] * talking.is_open(request, table, request.player)]
    return _steps(request, request.say("help-over"), verbs, table)


async def _in_game(request: Request, table: GameTable, player: str) -> Steps:
    say, (view, acts, is_stuck) = request.say, await outlook(request, table, player)
    is_awaited = player in view.public.awaited
    if is_awaited:
        lead = say(f"help-await-{view.public.phase}")
    elif actions.Leave not in view.actions:
        lead = say("help-watching", seen=view.seat is not None and view.seat.role is Role.SPYMASTER)
    else:
        lead = say("help-stuck", empty=not view.public.awaited) if is_stuck else say("help-waiting")
    labels = LABELS | {Verb.ADDBOT: "button-stand-in"}
    if view.public.phase is Phase.PENALTY:
        labels[Verb.COVER] = "button-no-cover"
    elif view.public.phase is Phase.CHALLENGE:
        labels[Verb.ALLOW] = "button-withdraw"
    verbs = [Verb(act) for act in acts]
    if request.chat.private and table.group:
        verbs = [verb for verb in verbs if verb not in (Verb.JOIN, Verb.ADDBOT)]
    return _steps(request, lead, verbs, table, labels)


def _steps(
    request: Request,
    lead: Text,
    verbs: list[Verb],
    table: OpenTable | None = None,
    labels: dict[Verb, str] = LABELS,
) -> Steps:
    say = request.say
    # Leave gets no button in a running game: it asks for no confirmation, and could be tapped by accident.
    tappable = [v for v in verbs if v in labels and not (v is Verb.LEAVE and table and table.running)]
    buttons = (Button(label=say.label(labels[v]), data=_order(v, table).encode()) for v in tappable)
    return Steps(lines(lead, explained(say, verbs)), in_rows(buttons))


def _order(verb: Verb, table: OpenTable | None) -> Order:
    """Return a button's data for a command. A move's button expires when the game moves on."""
    command = str(Command(verb))
    if table is None or verb in ABOUT_NO_TABLE:
        return Order(command)
    if verb in LOOKS or not table.live:
        return Order(command, table.id)
    step = table.game.step if table.game and verb not in (Verb.PASS, Verb.CHALLENGE, Verb.JOIN) else None
    return Order(command, table.id, table.turn, step)
