"""`/resign` and `/stop`. Both ask first."""

from chatbot.chat.commands.moves.confirmations import is_outside
from chatbot.chat.commands.request.find_table import find_game, find_table
from chatbot.chat.commands.request.permissions import asking_for_a_tap
from chatbot.chat.commands.request.request import Request
from chatbot.chat.commands.request.sending import reply_with, toast
from chatbot.chat.grammar import Command, Verb
from chatbot.chat.options import Options
from chatbot.chat.posts.scene import command_button
from chatbot.chat.presenters.events import audience_of
from chatbot.chat.presenters.scenes import scene_of
from chatbot.messages.outgoing import Post
from chatbot.messages.refusal import Refusal
from chatbot.messages.text import lines
from chatbot.store.tables import GameTable, OpenTable
from chatbot.usecases.tables import quitting
from chatbot.wording.titles import title_of
from engine.board import Team
from engine.rules.blame import culprit


async def resign(request: Request) -> None:
    options = Options(request.command)
    confirmed, meant = options.take_flag("yes"), options.take(Team)
    options.finish("usage-confirm")
    table = await find_game(request)
    team = quitting.loser_by_resigning(request.actor, table)
    # The button names its team, so that an opponent who taps it does not give up their own game.
    if meant and meant is not team:
        raise Refusal("not-your-button")
    if confirmed:
        await quitting.resign(request, request.actor, table)
        await _show_end(request, table)
        return
    scene = await scene_of(request, table, request.chat)
    name = scene.names.one(request.player)
    text = scene.say("confirm-resign", name=name, team=team, mode=table.game.variant.mode)
    button = scene.button(scene.say.label("button-resign"), Command.of(Verb.RESIGN, "yes", team), "red")
    reply_with(request, Post(text=text, buttons=((button,),), table=table.id))


async def stop(request: Request) -> None:
    options = Options(request.command)
    confirmed = options.take_flag("yes")
    options.finish("usage-confirm")
    table = await find_table(request)
    with asking_for_a_tap(request, table, request.say.label("help-button-stop")):
        await quitting.require_may_stop(request, request.actor, table)
    is_unused_invitation = table.lobby and table.players == [table.home]
    if not (confirmed or is_unused_invitation):
        await _ask_first(request, table)
        return
    await quitting.stop(request, request.actor, table)
    if isinstance(table, GameTable):
        await _show_end(request, table)
    else:
        toast(request, request.say("lobby-closed"))


async def _ask_first(request: Request, table: OpenTable) -> None:
    say, loser = request.say, await quitting.loser_by_stopping(request, request.actor, table)
    is_late = bool(table.waiting.stalled and table.game and culprit(table.game, None, stalled=True))
    text = lines(
        await title_of(request, table, say) if request.chat.private else (),
        say("stop-is-rated", team=loser, stalled=is_late) if loser else (),
        say("confirm-stop", mode=table.game and table.game.variant.mode),
    )
    sure = Command.of(Verb.STOP, "yes")
    button = command_button(say.label("button-stop"), sure, table.id, "red", table.turn)
    reply_with(request, Post(text=text, buttons=((button,),), table=table.id))


async def _show_end(request: Request, table: GameTable) -> None:
    await request.present()
    toast(request, request.say("game-is-over"))
    if await is_outside(request, table):
        await (await audience_of(request, table)).show_in(table, request.chat)
