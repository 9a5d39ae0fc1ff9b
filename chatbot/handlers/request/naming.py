"""What people and games are called in a message."""

from collections.abc import Iterable, Sequence

from chatbot.handlers.request.context import Context
from chatbot.handlers.request.loading import home_of
from chatbot.messages.text import Text
from chatbot.render.catalogue import Catalogue, typed
from chatbot.render.missions import mission_title
from chatbot.render.names import Name, Names, isolated
from chatbot.render.standings import team
from chatbot.store.records import Person
from chatbot.store.tables import Table
from engine import packs


async def names_of(
    context: Context,
    say: Catalogue,
    players: Iterable[str],
    may_mention: Sequence[str] = (),
    asleep: Sequence[str] = (),
) -> Names:
    people = await context.work.load_all(Person, list(dict.fromkeys(players)))
    return Names(
        say,
        {p.id: Name(p.name, p.initial, p.account if p.id in may_mention else None) for p in people},
        asleep,
    )


async def title_of(context: Context, table: Table, say: Catalogue) -> Text:
    """Return the name of a game: that of its group, or what is being played and by whom."""
    if solo := table.solo:
        if solo.mission:
            return mission_title(say, packs.campaign(), solo.mission)
        if table.game and table.game.rules.is_two_sided:
            return say("duet-with-bot")
        role = table.game.seats[0].role if table.game else None
        return (
            say("daily-title", day=str(solo.day))
            if solo.day
            else say("practice-title", role=role, level=solo.level)
        )
    if table.code:
        players = [seat.player for seat in table.game.seats if seat.dealt_as] if table.game else table.players
        mode = table.game.variant.mode if table.game else table.lobby.mode_to_play if table.lobby else None
        return say(
            "friends-title",
            mode=mode,
            names=team(say, await names_of(context, say, players), "+".join(players)),
        )
    title = (await home_of(context, table)).title
    return typed(isolated(title)) if title else say("a-group")


def deck_name(context: Context, say: Catalogue, language: str) -> str:
    return say.language_name(language) or context.packs[language].name
