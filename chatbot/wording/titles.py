"""What games and decks are called."""

from chatbot.language.catalogue import Catalogue, typed
from chatbot.messages.text import Text, join
from chatbot.store.tables import Table
from chatbot.store.venues import Alone, ByInvitation, InGroup
from chatbot.usecases.context import Context
from chatbot.usecases.tables.finding import load_group
from chatbot.wording.missions import mission_title
from chatbot.wording.names import isolated, names_of
from chatbot.wording.standings import team
from engine import packs
from engine.game import Game
from scoring.results import Solo


async def title_of(context: Context, table: Table, say: Catalogue) -> Text:
    """Return the name of a game: that of its group, or what is being played and by whom."""
    match table.venue:
        case Alone(solo=solo):
            is_foreign = solo.day and table.deck.language != say.language
            deck = typed(deck_name(context, say, table.deck.language)) if is_foreign else ()
            return join(" · ", (_solo_title(say, solo, table.game), deck))
        case ByInvitation():
            players, mode = table.players, table.lobby.mode_to_play if table.lobby else None
            if game := table.game:
                players, mode = [seat.player for seat in game.seats if seat.dealt_as], game.variant.mode
            names = team(say, await names_of(context, say, players), "+".join(players))
            return say("friends-title", mode=mode, names=names)
        case InGroup():
            group = await load_group(context, table.home)
            return typed(isolated(group.title)) if group and group.title else say("a-group")


def deck_name(context: Context, say: Catalogue, language: str) -> str:
    return say.language_name(language) or context.packs[language].name


def _solo_title(say: Catalogue, solo: Solo, game: Game | None) -> Text:
    if solo.mission:
        return mission_title(say, packs.campaign(), solo.mission)
    if solo.day:
        return say("daily-title", day=str(solo.day))
    if game and game.rules.is_two_sided:
        return say("duet-with-bot")
    return say("practice-title", role=game.seats[0].role if game else None, level=solo.level)
