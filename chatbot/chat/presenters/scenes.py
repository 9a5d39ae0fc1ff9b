"""Gathering what a chat's message about a game or a lobby is made from."""

from collections.abc import Sequence

from chatbot.chat.context import ChatContext, catalogue_of
from chatbot.chat.posts.invitation import guest_post, invitation_post
from chatbot.chat.posts.lobby import lobby_post
from chatbot.chat.posts.scene import ChatScene
from chatbot.messages.outgoing import Post
from chatbot.messages.text import Span, Text, lines
from chatbot.store.homes import Chat, Person
from chatbot.store.tables import GameTable, LobbyTable
from chatbot.store.venues import ByInvitation
from chatbot.usecases.context import Context
from chatbot.usecases.people.quiet_hours import awake_among
from chatbot.usecases.people.reach import is_reachable
from chatbot.usecases.tables.finding import load_group
from chatbot.usecases.tables.friends import friends_of
from chatbot.usecases.word_lists.dealing import is_turkish, special_words
from chatbot.wording.decks import theme_title
from chatbot.wording.gathering import scene_for
from chatbot.wording.names import names_of
from chatbot.wording.news import News, told
from chatbot.wording.titles import deck_facts
from engine.rules.open_actions import OpenActions
from engine.views import actions_of_anyone

FRIENDS_OFFERED = 3


async def scene_of(context: ChatContext, table: GameTable, chat: Chat) -> ChatScene:
    """Return a game as it shows in one chat."""
    game, scene = (
        table.game,
        await scene_for(context, table, await catalogue_of(context.work, chat), chat.owner),
    )
    holders = [] if chat.private else game.key_holders
    group = await load_group(context, table.group) if chat.private else None
    link_to = context.group_links.get(group.service) if group else None
    return ChatScene(
        **vars(scene),
        actions=OpenActions(game, [chat.owner]) if chat.owner else actions_of_anyone(game),
        keyless=tuple([player for player in holders if not await is_reachable(context, player)]),
        has_page=context.site is not None,
        dotless=is_turkish(context, table),
        home_link=link_to(group.address, table.topic) if group and link_to else None,
    )


async def lobby_in(
    context: ChatContext, table: LobbyTable, chat: Chat, news: News | None = None, called: Sequence[str] = ()
) -> Post:
    """Return a lobby's message as it shows in one chat. Outside its own group it has no buttons."""
    say, special = (
        await catalogue_of(context.work, chat),
        await special_words(context, table.home, table.deck),
    )
    names = await names_of(context, say, table.players, await awake_among(context, called, table))
    is_foreign = table.deck.language != say.language and (special is None or special.mixed)
    notes = lines(
        say("lobby-deck", **deck_facts(context, say, table.deck.language)) if is_foreign else (),
        say("lobby-own-words", mixed=special.mixed) if special and not special.theme else (),
        say("lobby-theme", title=theme_title(say, special.theme), mixed=special.mixed)
        if special and special.theme
        else (),
    )
    if context.site and table.code:
        notes = lines(say("invitation-link", link=(Span(text=context.site.invitation(table.code)),)), notes)
    mentioned = () if chat.private else called
    lead = say("rematch-call", names=names.all(called, mentioned)) if called else told(news, say, names)
    if isinstance(table.venue, ByInvitation):
        return await _invitation_in(context, table, chat, table.venue.code, lead, notes)
    asks_zone = table.screens.asks_zone and not chat.private and table.settings.timezone is None
    post = lobby_post(say, names, table.id, table.lobby, lead, notes, asks_zone=asks_zone)
    return post.but(buttons=(), slot=None) if chat.private else post


async def _invitation_in(
    context: Context, table: LobbyTable, chat: Chat, code: str, lead: Text, notes: Text
) -> Post:
    say, person = await catalogue_of(context.work, chat), await context.work.load(Person, chat.owner)
    friends = await friends_of(context, person.id) if person and person.id == table.starter else []
    friends = [each for each in friends if each.player not in (*table.players, *table.invited)][
        :FRIENDS_OFFERED
    ]
    names = await names_of(context, say, [*table.players, *table.invited, *(each.player for each in friends)])
    waiting = [player for player in table.invited if await is_reachable(context, player)]
    notes = lines(
        notes,
        say("invitation-asked", names=names.all(waiting)) if waiting else (),
        say("invitation-zone") if person and person.has_no_night else (),
    )
    if chat.owner == table.starter:
        return invitation_post(say, names, table.id, table.lobby, code, lead, notes, friends)
    return guest_post(say, names, table.id, table.lobby, lead, notes)
