"""What one person can do now, which the help begins with."""

from collections.abc import Iterator
from typing import NamedTuple

from chatbot.commands.grammar import Command, Verb
from chatbot.handlers.request.find_table import awaits, find_table
from chatbot.handlers.request.loading import tables_of
from chatbot.handlers.request.request import Request
from chatbot.handlers.table import schedule
from chatbot.messages.buttons import Button, Keyboard, Order
from chatbot.messages.refusal import Refusal
from chatbot.messages.text import Text, lines
from chatbot.render.help_pages import add_to_group, explained
from chatbot.render.rows import in_rows
from chatbot.store.tables import GameTable, LobbyTable, OpenTable
from engine import actions
from engine.phase import Phase
from engine.seats import Role
from engine.views import View, view_for

MOVES: dict[type[actions.Action], Verb] = {
    actions.Allow: Verb.ALLOW,
    actions.Refuse: Verb.REFUSE,
    actions.Concede: Verb.CONCEDE,
    actions.Insist: Verb.INSIST,
    actions.Cover: Verb.COVER,
    actions.GiveClue: Verb.CLUE,
    actions.Guess: Verb.GUESS,
    actions.MarkWord: Verb.MARK,
    actions.Pass: Verb.PASS,
    actions.Challenge: Verb.CHALLENGE,
    actions.Join: Verb.JOIN,
    actions.Skip: Verb.SKIP,
    actions.TakeOver: Verb.TAKEOVER,
}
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
}
LOOKS = (Verb.BOARD, Verb.TEAMS, Verb.KEY, Verb.DEBRIEF)  # Their buttons outlast the turn.
ABOUT_NO_TABLE = (Verb.NEW, Verb.LEADERBOARD, Verb.RULES, *ALONE)


class Steps(NamedTuple):
    text: Text
    buttons: Keyboard


async def next_steps(request: Request) -> Steps:
    """Return where the sender stands, and the commands that would work for them now."""
    say, player, private = request.say, request.player or "", request.chat.private
    table: OpenTable | None = None
    try:
        table = await find_table(request)
    except Refusal as refusal:
        if refusal.message != "which-game":
            return _without_a_game(request)
    if private and not (table and awaits(table, player)):
        elsewhere = any(awaits(other, player) for other in await tables_of(request, request.person))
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
    if (table.code or not request.chat.private) and (is_seated or is_starter):
        verbs += [Verb.BEGIN, Verb.SHUFFLE, Verb.ADDBOT, *([Verb.KICK] if is_starter else [])]
    verbs += [Verb.INVITE, Verb.STOP] if table.code and is_starter else []
    verbs += [Verb.LEAVE, Verb.RULES] if is_seated else [Verb.RULES]
    return _steps(request, request.say("help-lobby", seated=is_seated), verbs, table)


def _after_game(request: Request, table: GameTable) -> Steps:
    verbs = [Verb.DEBRIEF] if table.language in request.packs.with_partner else []
    verbs = (
        [*verbs, Verb.NEW, *ALONE]
        if request.chat.private and not table.code
        else [Verb.REMATCH, Verb.NEW, *verbs, Verb.LEADERBOARD]
    )
    return _steps(request, request.say("help-over"), verbs, table)


async def _in_game(request: Request, table: GameTable, player: str) -> Steps:
    say, is_overdue = request.say, await schedule.is_overdue(request, table)
    view = view_for(table.game, player, overdue=is_overdue)
    is_awaited = player in view.public.awaited
    is_stuck = not is_awaited and not table.solo and (is_overdue or not view.public.awaited)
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
    verbs = verbs_in_game(table, view, player, is_stuck=is_stuck)
    if request.chat.private and not table.code:
        verbs = [verb for verb in verbs if verb not in (Verb.JOIN, Verb.ADDBOT)]
    return _steps(request, lead, verbs, table, labels)


def verbs_in_game(table: GameTable, view: View, player: str, *, is_stuck: bool) -> list[Verb]:
    """Return the commands that would work for a player now. `is_stuck` says that another is overdue."""
    verbs = [verb for action, verb in MOVES.items() if action in view.actions]
    return [*verbs, *_besides_moves(table, view, player, is_stuck=is_stuck)]


def _besides_moves(table: GameTable, view: View, player: str, *, is_stuck: bool) -> Iterator[Verb]:
    """Yield the commands that hurry a game on, look at it, or end one's part in it."""
    is_seated, awaited = actions.Leave in view.actions, view.public.awaited
    waits_for_a_person = bool(awaited) and player not in awaited and not table.game.awaits_ai
    offers = {
        Verb.TIMER: is_seated and waits_for_a_person and view.public.rules.has_clock and not table.sand,
        Verb.ADDBOT: is_stuck and actions.StandIn in view.actions,
        Verb.HINT: bool(table.solo and not table.solo.day) and player in awaited,
        Verb.MEAN: actions.GiveClue in view.actions and not table.solo,
        Verb.KEY: view.key is not None,
        Verb.BOARD: True,
        Verb.TEAMS: not is_seated,
        Verb.RESIGN: actions.Resign in view.actions,
        Verb.LEAVE: is_seated and not table.solo,
        Verb.STOP: is_stuck and (table.is_run_by(player) or (table.stalled and is_seated)),
    }
    yield from (verb for verb, is_open in offers.items() if is_open)


def _steps(
    request: Request,
    lead: Text,
    verbs: list[Verb],
    table: OpenTable | None = None,
    labels: dict[Verb, str] = LABELS,
) -> Steps:
    say = request.say
    # Leaving a game asks for no confirmation, so it must not lie under a thumb that is browsing the help.
    tappable = [v for v in verbs if v in labels and not (v is Verb.LEAVE and table and table.running)]
    buttons = (Button(label=say.label(labels[v]), data=_order(v, table).encode()) for v in tappable)
    return Steps(lines(lead, explained(say, verbs)), in_rows(buttons))


def _order(verb: Verb, table: OpenTable | None) -> Order:
    """Return an order for a command. A move is held to the decision that the game awaits now."""
    command = str(Command(verb))
    if table is None or verb in ABOUT_NO_TABLE:
        return Order(command)
    if verb in LOOKS or not table.live:
        return Order(command, table.id)
    step = table.game.step if table.game and verb not in (Verb.PASS, Verb.CHALLENGE, Verb.JOIN) else None
    return Order(command, table.id, table.turn, step)
