"""`/rematch`."""

from chatbot.chat.commands.request.find_table import find_game, find_table, table_here
from chatbot.chat.commands.request.request import Request
from chatbot.chat.commands.request.sending import confirm, toast
from chatbot.chat.commands.solo import starting
from chatbot.chat.commands.tables import board
from chatbot.chat.grammar import Command, Verb
from chatbot.messages.refusal import Refusal
from chatbot.store.tables import GameTable
from chatbot.usecases.refusals import Refused, Why
from chatbot.usecases.solo.places import SoloGame
from chatbot.usecases.solo.practice import OTHER_MODES
from chatbot.usecases.tables import rematches
from engine import packs


async def rematch(request: Request) -> None:
    played = await (find_game(request) if request.chat.private else _last_game_here(request))
    if played.group and request.chat.private:
        raise Refused(Why.GROUP_ONLY)
    try:
        again = await rematches.rematch(request, request.actor, played)
    except Refused as refused:
        raise await starting.offer_to_give_up(request, refused, _as_command(played)) from None
    if isinstance(again, SoloGame):
        await starting.show(request, again)
    elif again.was_under_way:
        confirm(request, request.say("rematch-under-way"))
        await board.show(request, again.table)
    else:
        toast(request, request.say("lobby-open"))


async def _last_game_here(request: Request) -> GameTable:
    latest = await table_here(request)
    table = await find_table(request) if latest and not latest.live else latest
    if not isinstance(table, GameTable):
        raise Refusal("not-begun" if table and table.lobby else "nothing-to-rematch")
    return table


def _as_command(played: GameTable) -> Command:
    """Return the command that starts a solo game of the same kind as this one."""
    solo, game = played.solo, played.game
    if solo and solo.mission:
        return Command.of(Verb.CAMPAIGN, packs.campaign().number(solo.mission))
    _, role = game.rules.choice_of(None, game.seats[0].role)
    mode = game.variant.mode if game.variant.mode in OTHER_MODES else None
    return Command.of(Verb.SOLO, mode, role, solo.level if solo else None, played.deck.language)
