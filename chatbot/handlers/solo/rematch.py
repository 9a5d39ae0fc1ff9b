"""Playing again: with the same people, or the same kind of solo game."""

from chatbot.handlers.play import friends, lobby
from chatbot.handlers.request.find_table import find_game
from chatbot.handlers.request.request import Request
from chatbot.handlers.solo import campaign, practice
from chatbot.messages.refusal import Refusal
from engine import packs


async def rematch(request: Request) -> None:
    if not request.chat.private:
        await lobby.play_again(request)
        return
    table = await find_game(request)
    if table.code:
        await friends.rematch(request, table)
        return
    if table.solo is None:
        raise Refusal("group-only")
    if table.solo.day:
        raise Refusal("daily-once")
    if played := table.solo.mission:
        current = next((each for each in packs.campaign().missions if each.id == played.id), None)
        if current is None:
            raise Refusal("no-such-mission", last=len(packs.campaign().missions))
        await campaign.start(request, current)
    elif table.game.rules.is_two_sided:
        await practice.duet(request, table.language)
    else:
        await practice.practise(request, table.game.seats[0].role, table.language, table.solo.level)
