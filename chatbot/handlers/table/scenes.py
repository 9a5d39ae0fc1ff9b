"""Gathering what a message about a table is made from."""

from collections.abc import Sequence

from chatbot.handlers.request.context import Context
from chatbot.handlers.request.loading import home_of, private_chat
from chatbot.handlers.request.naming import deck_name, names_of, title_of
from chatbot.handlers.request.quiet_hours import awake_among
from chatbot.handlers.standings import pairs
from chatbot.handlers.table.words import is_turkish, special_words
from chatbot.messages.outgoing import Post
from chatbot.messages.site import PAGE
from chatbot.messages.text import Text, lines
from chatbot.render.invitation import guest_post, invitation_post
from chatbot.render.lobby import lobby_post
from chatbot.render.news import News, told
from chatbot.render.scene import Scene
from chatbot.render.words import theme_title
from chatbot.store.records import Chat, Person
from chatbot.store.tables import GameTable, LobbyTable
from engine.views import actions_of_anyone, public_view, view_for

FRIENDS_OFFERED = 3


async def scene_of(context: Context, table: GameTable, reader: Chat) -> Scene:
    """Return a game as it shows in one chat."""
    game, say, home = table.game, context.catalogue(reader), await home_of(context, table)
    awake = await awake_among(context, game.awaited or table.players, home)
    asleep = [player for player in game.awaited if player not in awake and player != reader.owner]
    settlement = table.settlement if table.settlement and table.settlement.step == game.step else None
    if reader.owner:
        awake = awake if table.has_group else [player for player in awake if player == reader.owner]
        view = view_for(game, reader.owner)
        public, actions, keyless = view.public, view.actions, []
    else:
        public, actions = public_view(game), actions_of_anyone(game)
        keyless = [player for player in game.key_holders if not await private_chat(context, player)]
    return Scene(
        say=say,
        names=await names_of(context, say, (seat.player for seat in game.seats), awake, asleep),
        table=table.id,
        title=await title_of(context, table, say),
        view=public,
        actions=actions,
        keyless=tuple(keyless),
        sand_left=table.sand.left if table.sand else None,
        in_group=not reader.private,
        stalled=table.stalled,
        settlement=News(settlement.answer, settlement.by) if settlement else None,
        solo=table.solo,
        has_page=context.site is not None,
        dotless=is_turkish(context, table),
        has_group=table.has_group,
        reader=reader.owner,
        is_first_game=any(
            player in table.novices for player in game.awaited if reader.owner in (None, player)
        ),
        home_link=context.platform.link_to(home.address, table.topic)
        if table.has_group and reader.id != home.id and home.address and reader.service != PAGE
        else None,
    )


async def lobby_in(
    context: Context, table: LobbyTable, reader: Chat, news: News | None = None, calls: Sequence[str] = ()
) -> Post:
    """Return a lobby's message as it shows in one chat. Outside its own chat it has no buttons."""
    say, is_home = context.catalogue(reader), reader.id == table.chat
    own, names = (
        await special_words(context, table.chat, table.language),
        await names_of(context, say, table.players, await awake_among(context, calls, reader)),
    )
    is_foreign = table.language != reader.language and (own is None or own.mixed)
    notes = lines(
        say("lobby-deck", language=deck_name(context, say, table.language)) if is_foreign else (),
        say("lobby-own-words", mixed=own.mixed) if own and not own.theme else (),
        say("lobby-theme", title=theme_title(say, own.theme), mixed=own.mixed) if own and own.theme else (),
    )
    lead = (
        say("rematch-call", names=names.all(calls, calls if table.has_group else ()))
        if calls
        else told(news, say, names)
    )
    if table.code:
        return await _invitation_in(context, table, reader, table.code, lead, notes)
    asks_zone = table.asks_zone and is_home and reader.settings.timezone is None
    post = lobby_post(say, names, table.id, table.lobby, lead, notes, asks_zone=asks_zone)
    return post if is_home else post.but(buttons=(), slot=None)


async def _invitation_in(
    context: Context, table: LobbyTable, reader: Chat, code: str, lead: Text, notes: Text
) -> Post:
    say, person = context.catalogue(reader), await context.work.load(Person, reader.owner)
    friends = await pairs.friends_of(context, person.id) if person and person.id == table.starter else []
    friends = [each for each in friends if each.player not in (*table.players, *table.invited)][
        :FRIENDS_OFFERED
    ]
    names = await names_of(context, say, [*table.players, *table.invited, *(each.player for each in friends)])
    waiting = [player for player in table.invited if await private_chat(context, player)]
    asked = say("invitation-asked", names=names.all(waiting)) if waiting else ()
    notes = lines(
        notes,
        asked,
        say("invitation-zone") if person and person.has_no_night else (),
    )
    if reader.owner == table.starter:
        return invitation_post(say, names, table.id, table.lobby, code, lead, notes, friends)
    return guest_post(say, names, table.id, table.lobby, lead, notes)
