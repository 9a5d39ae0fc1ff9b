"""What games and decks are called."""

from chatbot.language.catalogue import LANGUAGES, Catalogue, typed
from chatbot.messages.text import Text, join
from chatbot.store.records import StoredResult
from chatbot.store.tables import Table
from chatbot.usecases.context import Context
from chatbot.usecases.tables.finding import load_group
from chatbot.wording.missions import mission_title
from chatbot.wording.names import isolated, names_of
from chatbot.wording.standings import team
from engine import packs
from engine.modes import RULES
from engine.seats import Role
from engine.variant import Mode
from scoring.results import Solo


async def title_of(context: Context, table: Table, say: Catalogue) -> Text:
    """Return the name of a game: that of its group, or what is being played and by whom."""
    game, players, mode = table.game, table.players, table.lobby.mode_to_play if table.lobby else None
    if game:
        players, mode = [seat.player for seat in game.seats if seat.dealt_as], game.variant.mode
    if table.solo:
        role = game.seats[0].role if game else None
        return _solo_title(context, say, table.solo, table.deck.language, mode, role)
    return await _shared_title(context, say, table.group, mode, players)


async def title_of_result(
    context: Context, stored: StoredResult, say: Catalogue, *, is_public: bool = False
) -> Text:
    result = stored.result
    if result.solo:
        role = result.people[0].role
        return _solo_title(context, say, result.solo, result.language, result.variant.mode, role)
    players = [who.player for who in result.participants if who.dealt]
    return await _shared_title(context, say, stored.group, result.variant.mode, players, is_public=is_public)


def deck_name(context: Context, say: Catalogue, language: str) -> str:
    """Return a deck's name as it stands in a sentence, such as "the words are in German"."""
    if language == packs.PICTURES:
        return say.label("pictures-in-a-sentence")
    return say.language_name(language) or context.packs[language].name


def deck_facts(context: Context, say: Catalogue, language: str) -> dict[str, object]:
    """Return the details for a sentence about a deck, which is worded differently for pictures."""
    return {"language": deck_name(context, say, language), "pictures": language == packs.PICTURES}


def deck_choices(context: Context, say: Catalogue) -> dict[str, str]:
    """Return the label of each deck that can be chosen, by its code."""
    return {
        code: say.label("button-pictures") if code == packs.PICTURES else pack.name
        for code, pack in context.packs.items()
    }


def deck_in_their_language(context: Context, say: Catalogue, tag: str) -> Text:
    """Tell someone whose language, such as `sv-SE`, the bot does not speak that it has a deck in it."""
    spoken = tag.lower().partition("-")[0]
    languages = context.packs.languages.items()
    code = next((code for code, pack in languages if spoken in (code, *pack.aliases)), None)
    if code is None or code in LANGUAGES:
        return ()
    return say("welcome-deck", language=deck_name(context, say, code), code=code)


async def _shared_title(
    context: Context,
    say: Catalogue,
    group_id: str | None,
    mode: Mode | None,
    players: list[str],
    *,
    is_public: bool = False,
) -> Text:
    if group_id:
        group = await load_group(context, group_id)
        return typed(isolated(group.title)) if group and group.title else say("a-group")
    names = team(say, await names_of(context, say, players, is_public=is_public), "+".join(players))
    return say("friends-title", mode=mode, names=names)


def _solo_title(
    context: Context, say: Catalogue, solo: Solo, language: str, mode: Mode | None, role: Role | None
) -> Text:
    if solo.mission:
        return mission_title(say, packs.campaign(), solo.mission)
    if solo.day:
        deck = typed(deck_name(context, say, language)) if language != say.language else ()
        return join(
            " · ",
            (
                say("daily-title", day=str(solo.day), role=role),
                deck,
                () if solo.is_ranked else say("daily-unranked"),
            ),
        )
    if mode and RULES[mode].is_two_sided:
        return say("duet-with-bot")
    if mode and RULES[mode].has_rivals:
        return say("match-title", role=role)
    return say("practice-title", role=role, level=solo.level)
