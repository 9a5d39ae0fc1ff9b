"""Choosing what each event becomes in the chats."""

from datetime import timedelta

from chatbot.chat.context import ChatContext, catalogue_in, catalogue_of
from chatbot.chat.grammar import Command, Verb
from chatbot.chat.posts import strangers
from chatbot.chat.posts.board import board_post
from chatbot.chat.posts.scene import command_button
from chatbot.chat.posts.stalls import ai_is_stuck
from chatbot.chat.presenters import reminders
from chatbot.chat.presenters.alone import SoloAudience
from chatbot.chat.presenters.audience import Audience
from chatbot.chat.presenters.forgetting import erase_identity
from chatbot.chat.presenters.friends import FriendsAudience
from chatbot.chat.presenters.group import GroupAudience
from chatbot.chat.presenters.scenes import scene_of
from chatbot.messages.incoming import Alarm
from chatbot.messages.outgoing import Post
from chatbot.messages.questions import Hinted
from chatbot.store.contacts import Search
from chatbot.store.homes import Chat, Group, Person
from chatbot.store.records import Alias
from chatbot.store.tables import Table
from chatbot.store.venues import ByInvitation
from chatbot.usecases.events import (
    AdviceGiven,
    ArchiveNoticed,
    ChallengeLapsed,
    DisputeSettled,
    GameEvent,
    GameFinished,
    GroupReminderDue,
    GroupReopened,
    InvitationDeclined,
    LobbyChanged,
    LobbyClosed,
    LobbyEvent,
    LobbyStalled,
    MeaningTold,
    MissionBegun,
    MoveMade,
    Nudged,
    PartnerStuck,
    PersonForgotten,
    PlayerGone,
    PlayerJoined,
    PlayerKicked,
    PlayerReplaced,
    ReachChanged,
    ReminderDue,
    SearchLapsed,
    ShutOut,
    SleepersWoke,
    StrangersMet,
    TableEvent,
    TableLost,
    Talked,
    TimerTurned,
    WaysOutOffered,
)
from chatbot.usecases.people.reach import private_chat
from chatbot.usecases.tables.finding import home_of, load_group
from chatbot.wording.advice import advice_text
from chatbot.wording.missions import briefing
from chatbot.wording.moves import news_in, seat_news
from chatbot.wording.news import News, told
from engine import packs


async def audience_of(context: ChatContext, table: Table) -> Audience:
    """Return the chats in which a table is shown. That is none if its group or its solo player has none."""
    if isinstance(table.venue, ByInvitation):
        return FriendsAudience(context, table)
    home = await home_of(context, table)
    if isinstance(home, Group):
        return GroupAudience(context, table, home)
    chat = await context.work.load(Chat, home.private_chat) if home else None
    return SoloAudience(context, table, chat) if chat else Audience(context, table)


async def present(context: ChatContext, event: TableEvent) -> None:
    if isinstance(event, TableLost):
        await _report_loss(context, event.alarm)
        return
    if isinstance(event, PersonForgotten):
        for identity in event.identities:
            await erase_identity(context.work, identity)
        return
    if isinstance(event, SearchLapsed):
        await _report_lapse(context, event.search)
        return
    audience = await audience_of(context, event.table)
    if isinstance(event, MoveMade):
        await audience.show_move(event, news_in(event))
    elif isinstance(event, GameFinished):
        await audience.show_end(event)
    elif isinstance(event, StrangersMet):
        await audience.introduce(event)
    elif isinstance(event, PlayerKicked):
        await audience.tell(event.player, audience.kicked)
    elif isinstance(event, LobbyEvent):
        await _about_a_lobby(audience, event)
    else:
        await _about_players(audience, event)
        await _about_waiting(audience, event)
        await _about_the_ai(audience, event)


async def _about_a_lobby(audience: Audience, event: LobbyEvent) -> None:
    match event:
        case LobbyChanged():
            await audience.show_lobby(event, edit=not (event.is_new or audience.context.reposts_lobby))
        case LobbyStalled(table, seconds_left):
            await audience.show_lobby(
                LobbyChanged(table), News("lobby-stalled", time=timedelta(seconds=seconds_left))
            )
        case LobbyClosed(table, has_lapsed):
            await audience.announce(
                News(audience.lapsed if has_lapsed else audience.withdrawn), slot=table.id
            )
        case InvitationDeclined(_, player):
            await audience.announce(News("invite-declined", player))


async def _about_players(audience: Audience, event: GameEvent) -> None:
    match event:
        case PlayerJoined(table, player):
            await audience.announce(seat_news(table, player))
        case PlayerGone(table, player, was_kicked):
            await audience.see_off(table, News("kicked" if was_kicked else "left", player))
        case PlayerReplaced(_, player, by_the_ai):
            await audience.tell(player, audience.replaced_by_the_ai if by_the_ai else "replaced")
        case ReachChanged():
            await audience.show_reach(event)
        case GroupReopened(table, awaited):
            await audience.show(table, lambda scene: board_post(scene, awaited))
        case ShutOut(table):
            for player in table.players:
                await audience.tell(player, "shut-out")
        case DisputeSettled():
            await audience.show_settlement(event)
        case Talked():
            await audience.show_talk(event)
        case Nudged():
            await audience.nudge(event)
        case MeaningTold():
            await audience.show_meaning(event)


async def _about_waiting(audience: Audience, event: GameEvent) -> None:
    match event:
        case TimerTurned(table, by):
            news = News("timer-turned", by)
            await audience.show(
                table, lambda scene: board_post(scene, table.game.awaited, told(news, scene.say, scene.names))
            )
        case ChallengeLapsed(_, giver):
            await audience.tell(giver, "reminder-lapsed")
        case WaysOutOffered(table, is_away):
            await audience.offer_ways_out(table, away=is_away)
        case ArchiveNoticed(_, days_left):
            await audience.announce(News("archive-notice", days=days_left))
        case ReminderDue():
            await reminders.remind_privately(audience, event)
        case GroupReminderDue(table, players):
            await reminders.remind_in_group(audience, table, players)
        case SleepersWoke(table, players):
            await reminders.tell_the_end(audience, table, players)


async def _about_the_ai(audience: Audience, event: GameEvent) -> None:
    context = audience.context
    match event:
        case MissionBegun(table, mission, best):
            await audience.show(
                table, lambda scene: Post(text=briefing(scene.say, packs.campaign(), mission, best))
            )
        case PartnerStuck(table):
            await audience.show(table, lambda scene: Post(text=ai_is_stuck(scene)))
        case AdviceGiven(table, thought) if chat := await context.work.load(
            Chat, thought.question.chat or None
        ):
            text = advice_text(context, await scene_of(context, table, chat), event)
            about = table.id if isinstance(thought, Hinted) else None
            context.work.send(chat.id, Post(text=text, topic=thought.question.topic, table=about))


async def _report_loss(context: ChatContext, alarm: Alarm) -> None:
    """Tell a group, or a solo player, that their game has been set aside."""
    alias = await context.work.load(
        Alias, Alias.of_chat(context.service.name, alarm.address) if context.service else None
    )
    group = await load_group(context, alias.target if alias else None)
    home, chat = (
        group or await context.work.load(Person, alarm.address),
        group or await private_chat(context, alarm.address),
    )
    for place, table in home.latest.items() if home else ():
        if chat and table == alarm.table:
            context.work.send(
                chat.id, Post(text=catalogue_in(chat, home)("game-unreadable"), topic=place if group else "")
            )


async def _report_lapse(context: ChatContext, search: Search) -> None:
    if chat := await private_chat(context, search.id):
        say = await catalogue_of(context.work, chat)
        again = command_button(
            say.label("button-wait-again"), Command.of(Verb.FIND, search.mode, search.pack)
        )
        buttons = ((again,), *strangers.with_the_ai(context, say, search))
        context.work.send(chat.id, Post(text=say("find-lapsed"), buttons=buttons, slot=strangers.SLOT))
