"""Ending a game early. Both ways ask first."""

from typing import cast

from chatbot.commands.grammar import Command, Verb
from chatbot.commands.options import Options
from chatbot.handlers.play import lobby
from chatbot.handlers.request.find_table import find_game, find_table
from chatbot.handlers.request.naming import title_of
from chatbot.handlers.request.permissions import require_starter_or_admin
from chatbot.handlers.request.request import Request
from chatbot.handlers.request.sending import reply_with, toast
from chatbot.handlers.table import moves
from chatbot.handlers.table.audience import audience_of
from chatbot.handlers.table.scenes import scene_of
from chatbot.messages.outgoing import Post
from chatbot.messages.refusal import Refusal
from chatbot.messages.text import lines
from chatbot.render.scene import command_button
from chatbot.store.tables import GameTable, LobbyTable
from engine import rules
from engine.actions import Resign, Stop
from engine.board import Team
from engine.errors import Illegal, Reason
from engine.game import Game
from engine.outcome import Outcome


async def resign(request: Request) -> None:
    options = Options(request.command)
    confirmed, meant = options.take(["yes"]), options.take(Team)
    options.finish("usage-confirm")
    table, player = await find_game(request), request.person.id
    game = table.game
    team = _outcome(game, player, Resign()).loser
    # The button names its team, so that an opponent who taps it does not give up their own game.
    if meant and meant is not team:
        raise Refusal("not-your-button")
    if confirmed:
        await moves.make(request, table, player, Resign())
        await _show_end_in_private(request, table)
        return
    scene = await scene_of(request, table, request.chat)
    text = scene.say("confirm-resign", name=scene.names.one(player), team=team, mode=game.variant.mode)
    button = scene.button(scene.say.label("button-resign"), Command.of(Verb.RESIGN, "yes", team), "red")
    reply_with(request, Post(text=text, buttons=((button,),), table=table.id))


async def stop(request: Request) -> None:
    options = Options(request.command)
    confirmed = options.take(["yes"])
    options.finish("usage-confirm")
    table = await find_table(request)
    if not table.live:
        raise Illegal(Reason.GAME_OVER)
    # A stalled game is its players' to end, and a stalled lobby or an empty table anybody's.
    anybodys = table.stalled if table.lobby else not table.players
    if not anybodys and not (table.stalled and table.game and table.game.seat(request.player)):
        await require_starter_or_admin(request, table)
    action = Stop(stalled=table.stalled)
    if not confirmed and not (table.lobby and table.code and len(table.players) == 1):
        loser = (
            _outcome(table.game, request.player, action).quitter if table.game and table.has_group else None
        )
        is_late = table.stalled and table.game is not None and not table.game.awaits_ai
        costs = request.say("stop-is-rated", team=loser, stalled=is_late) if loser else ()
        title = await title_of(request, table, request.say) if request.chat.private else ()
        text = lines(title, costs, request.say("confirm-stop", mode=table.game and table.game.variant.mode))
        button = command_button(
            request.say.label("button-stop"), Command.of(Verb.STOP, "yes"), table.id, "red", table.turn
        )
        reply_with(request, Post(text=text, buttons=((button,),), table=table.id))
    elif isinstance(table, LobbyTable):
        await lobby.withdraw(request, table)
        toast(request, request.say("lobby-closed"))
    else:
        await moves.make(request, table, request.player, action)
        await _show_end_in_private(request, table)


def _outcome(game: Game, actor: str | None, action: Resign | Stop) -> Outcome:
    """Return how the game would end. Raises `Illegal` if the rules would refuse."""
    return cast(Outcome, rules.apply(game, actor, action).game.outcome)


async def _show_end_in_private(request: Request, table: GameTable) -> None:
    audience = await audience_of(request, table)
    toast(request, request.say("game-is-over"))
    if not audience.includes(request.chat):
        await audience.show_in(table, request.chat)
