"""Playing again after any game: with the same people, or the same kind of solo game."""

from chatbot.store.tables import GameTable
from chatbot.store.venues import Alone, ByInvitation, InGroup
from chatbot.usecases.actor import Actor
from chatbot.usecases.context import Context
from chatbot.usecases.refusals import Refused, Why
from chatbot.usecases.solo import campaign, practice
from chatbot.usecases.solo.places import SoloGame
from chatbot.usecases.tables import friends, groups
from chatbot.usecases.tables.friends import Rematch
from scoring.results import Solo


async def rematch(context: Context, actor: Actor, played: GameTable) -> Rematch | SoloGame:
    match played.venue:
        case InGroup():
            return Rematch(await groups.rematch(context, actor, played))
        case ByInvitation():
            return await friends.rematch(context, actor, played)
        case Alone(solo=solo):
            return await _play_again(context, actor, played, solo)


async def _play_again(context: Context, actor: Actor, played: GameTable, solo: Solo) -> SoloGame:
    if solo.day:
        raise Refused(Why.DAILY_PLAYED)
    if solo.mission:
        return await campaign.start(context, actor, campaign.as_it_is_now(solo.mission))
    mode, role, pack = played.game.variant.mode, played.game.seats[0].role, played.deck.language
    if mode in practice.OTHER_MODES:
        return await practice.play_mode(context, actor, mode, role, pack)
    return await practice.practise(context, actor, role, pack, solo.level)
