"""The audience of a game by invitation: each player in their own private chat, on any chat service."""

from collections.abc import Sequence

from chatbot.chat.context import catalogue_of
from chatbot.chat.posts import stalls, strangers
from chatbot.chat.posts.invitation import question_post
from chatbot.chat.posts.scene import ChatScene
from chatbot.chat.presenters import boards, keys, talk
from chatbot.chat.presenters.audience import Audience, meaning_post
from chatbot.chat.presenters.scenes import lobby_in, scene_of
from chatbot.chat.presenters.sending import show_privately
from chatbot.messages.outgoing import Post, Secret
from chatbot.messages.text import Text, lines
from chatbot.store.homes import Chat, Person
from chatbot.store.tables import GameTable, LobbyTable
from chatbot.store.venues import ByInvitation
from chatbot.usecases.events import (
    GameFinished,
    LobbyChanged,
    MeaningTold,
    MoveMade,
    Nudged,
    ReachChanged,
    StrangersMet,
    Talked,
)
from chatbot.usecases.people.quiet_hours import awake_among
from chatbot.usecases.people.reach import private_chat
from chatbot.usecases.strangers.relations import are_apart, is_apart_from_any
from chatbot.wording.moves import own_news
from chatbot.wording.names import names_of
from chatbot.wording.news import News, told
from chatbot.wording.pairs import pair_after
from chatbot.wording.seats import teams
from chatbot.wording.titles import deck_name, title_of
from engine.events import HandedOff, MarksChanged, SeatTaken


class FriendsAudience(Audience):
    kicked = "you-were-taken-out"
    replaced_by_the_ai = "replaced-by-bot-here"
    withdrawn = "invitation-withdrawn"
    lapsed = "invitation-lapsed"

    @property
    def _code(self) -> str:
        assert isinstance(self.table.venue, ByInvitation)
        return self.table.venue.code

    async def chats(self, others: Sequence[str] = ()) -> list[Chat]:
        """Return the players' chats, and those of the `others` who are not kept apart from one of them."""
        seated = self.table.players
        players = dict.fromkeys(
            [*seated, *[each for each in others if not await is_apart_from_any(self.context, each, seated)]]
        )
        return [chat for player in players if (chat := await private_chat(self.context, player))]

    async def send(self, chat: Chat, post: Post) -> None:
        await self._send(chat, post.but(notify=any(span.mention for span in post.text)))

    async def tell(self, player: str, message: str, **details: object) -> None:
        await super().tell(player, message, code=self._code, **details)

    async def announce(self, news: News, slot: str | None = None) -> None:
        for chat in await self.chats(self.table.invited):
            say = await catalogue_of(self.context.work, chat)
            text = await own_news(self.context, say, news)
            if self.table.game:  # The chat may have several games.
                text = say("addressed", name=await title_of(self.context, self.table, say), text=text)
            await self._send(chat, Post(text=text, slot=slot))

    async def show_lobby(self, event: LobbyChanged, news: News | None = None, *, edit: bool = False) -> None:
        table = event.table
        for chat in await self.chats():
            post = await lobby_in(self.context, table, chat, news, event.called)
            await self._send(chat, post.but(edit=edit, notify=chat.owner in event.called))
        for player in table.invited:
            if player not in table.untold:
                await self._ask(table, player, is_new=player in event.asked)

    async def show_move(self, move: MoveMade, news: News | None) -> None:
        """Send a hand-off to those who must act. The others' boards change where they stand."""
        seated = [event.player for event in move.events if isinstance(event, SeatTaken)]
        for chat in await self.chats():
            is_awaited, has_moved = chat.owner in move.after.awaited, chat.owner == self.context.work.cause
            if chat.owner in seated or (HandedOff() in move.events and (is_awaited or has_moved or news)):
                scene = await scene_of(self.context, move.table, chat)
                lead = told(news, scene.say, scene.names)
                lead = lines(lead, await self._welcome(scene)) if chat.owner in seated else lead
                message = keys.key_or_board(scene, move.after, lead=lead, is_new=chat.owner in seated)
                await self._send(chat, message.but(notify=is_awaited or chat.owner in seated))
            elif chat.has_buttons or (is_awaited and not has_moved):
                boards.refresh(
                    self.context, move.table, chat, marks_only=tuple(move.events) == (MarksChanged(),)
                )
            else:
                self.keep_up_with_the_site(move, chat)

    async def show_end(self, end: GameFinished) -> None:
        for chat in await self.chats(end.table.replaced):
            scene = await scene_of(self.context, end.table, chat)
            post = await self.ending(scene, end.result, await pair_after(self.context, scene.say, end.table))
            await self._send(chat, post.but(notify=True))

    async def show_talk(self, event: Talked) -> None:
        await talk.pass_on(self.context, event, await self.chats(event.table.replaced))

    async def show_meaning(self, event: MeaningTold) -> None:
        for chat in await self.chats():
            if not await are_apart(self.context, chat.owner, self.context.work.cause):
                await self.send(chat, meaning_post(await scene_of(self.context, event.table, chat), event))

    async def introduce(self, event: StrangersMet) -> None:
        for chat in await self.chats():
            scene = await scene_of(self.context, event.table, chat)
            others = scene.names.all(each for each in event.table.players if each != chat.owner)
            text = scene.say("find-met", name=others, strangers=event.table.among_strangers)
            await self._send(chat, Post(text=text, slot=strangers.SLOT))

    async def nudge(self, event: Nudged) -> None:
        for chat in (each for each in await self.chats() if each.owner in event.players):
            scene = await scene_of(self.context, event.table, chat)
            lead = scene.say("nudged", name=scene.names.one(event.by))
            await self._send(chat, keys.key_or_board(scene, event.table.game, lead=lead).but(notify=True))

    async def offer_ways_out(self, table: GameTable, *, away: bool) -> None:
        """Tell those who are kept waiting. Those who are late have their reminders."""
        game, (team, role) = table.game, table.game.awaited_seat
        if not game.awaited:  # A sleeper may not have heard who went.
            gone = next(seat for seat in game.seats if seat.plays_for(team) and game.rules.plays(seat, role))
            await self.see_off(table, News("left", gone.player))
            return
        for chat in await self.chats():
            if chat.owner not in game.awaited:
                scene = await scene_of(self.context, table, chat)
                await self._send(
                    chat,
                    stalls.ways_out(scene, stalled=True, away=away and not table.among_strangers).but(
                        notify=True
                    ),
                )

    async def see_off(self, table: GameTable, news: News) -> None:
        """Say who has gone, and what the others can do. Nobody else can walk up to an empty seat here."""
        seat, has_partner = table.game.seat(news.by), table.deck.language in self.context.packs.with_partner
        assert seat is not None
        for chat in await self.chats():
            scene = await scene_of(self.context, table, chat)
            post = stalls.without(scene, seat, told(news, scene.say, scene.names), has_partner=has_partner)
            await self._send(chat, post.but(notify=True))

    async def show_reach(self, change: ReachChanged) -> None:
        if not change.is_reachable:
            await self.see_off(change.table, News("partner-unreachable", change.player))

    async def _welcome(self, scene: ChatScene) -> Text:
        """Return a new player's welcome: the teams, and tips if it is their first game of this mode."""
        person, say = await self.context.work.load(Person, scene.reader), scene.say
        about = (
            say("lobby-title", mode=scene.view.variant.mode)
            if scene.reader in self.table.notes.novices
            else ()
        )
        return lines(
            about, say("invitation-zone") if about and person and person.has_no_night else (), teams(scene)
        )

    async def _ask(self, table: LobbyTable, player: str, *, is_new: bool) -> None:
        """Invite an earlier partner, or edit the invitation that they already have."""
        if chat := await private_chat(self.context, player):
            say = await catalogue_of(self.context.work, chat)
            asker = (await names_of(self.context, say, table.players)).one(table.starter)
            deck = deck_name(self.context, say, table.deck.language)
            post = question_post(say, asker, table.id, table.lobby.mode_to_play, deck, self._code)
            self.context.work.send(chat.id, post.but(notify=is_new, edit=not is_new))

    async def _send(self, chat: Chat, message: Post | Secret) -> None:
        """Send a message, but wake nobody. On a service without silent messages, a sleeper gets none."""
        has_moved = chat.owner == self.context.work.cause
        is_awake = bool(await awake_among(self.context, [chat.owner or ""], self.table))
        if has_moved or is_awake or chat.has_buttons:
            if not chat.has_buttons:
                await talk.catch_up(self.context, self.table, chat)
            text = tuple(span.but(mention=None) if span.mention else span for span in message.text)
            notify = message.notify and is_awake and not has_moved
            await show_privately(self.context, chat, message.but(text=text, notify=notify))
