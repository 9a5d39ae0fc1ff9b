"""The audience of a solo game: one person, in their private chat."""

from dataclasses import dataclass

from chatbot.chat.context import catalogue_of
from chatbot.chat.grammar import Command, Verb
from chatbot.chat.posts.campaign import play_button
from chatbot.chat.posts.daily import after_a_daily
from chatbot.chat.posts.ending import ending
from chatbot.chat.posts.scene import ChatScene, command_button
from chatbot.chat.presenters import boards, keys
from chatbot.chat.presenters.audience import Audience
from chatbot.chat.presenters.scenes import scene_of
from chatbot.chat.presenters.sending import show_privately
from chatbot.messages.buttons import Keyboard, Style
from chatbot.messages.outgoing import Post
from chatbot.messages.text import Text, lines
from chatbot.store.homes import Chat
from chatbot.usecases.events import GameFinished, MoveMade
from chatbot.usecases.solo import daily_results
from chatbot.usecases.standings import ledgers
from chatbot.wording.daily import against_par, shareable, the_field
from chatbot.wording.endings import gains, stars_earned
from chatbot.wording.news import News, told
from chatbot.workers.tutor import awaits_model
from engine import packs
from engine.events import HandedOff
from scoring.results import Result


@dataclass
class SoloAudience(Audience):
    chat: Chat

    async def chats(self) -> list[Chat]:
        return [self.chat]

    async def show_move(self, move: MoveMade, news: News | None) -> None:
        """Send one silent message a turn, with all the AI's moves in it. The player is looking already."""
        self.keep_up_with_the_site(move, self.chat)
        if HandedOff() not in move.events:
            return
        boards.call_off_marks(self.context, move.table, self.chat)
        if not move.after.awaits_ai:
            scene = await scene_of(self.context, move.table, self.chat)
            lead = told(news, scene.say, scene.names)
            await show_privately(self.context, self.chat, keys.key_or_board(scene, move.after, lead=lead))
        elif self.context.origin and awaits_model(self.context.partner, move.table):
            say = await catalogue_of(self.context.work, self.chat)
            await self.send(self.chat, Post(text=say("board-await-bot")))

    async def show_end(self, end: GameFinished) -> None:
        table, result = end.table, end.result
        boards.call_off_marks(self.context, table, self.chat)
        scene = await scene_of(self.context, table, self.chat)
        today = await daily_results.result_for(self.context, table) if result.daily else None
        field = the_field(scene.say, today, result) if today else ()
        post = await self.ending(scene, result, lines(field, gains(scene, end, is_global=True)))
        await show_privately(self.context, self.chat, post.but(notify=not table.untold))
        if today:  # The ending has the whole key, so it cannot be the message to forward.
            await self.send(self.chat, Post(text=shareable(scene, result, today, self.context.site)))

    async def ending(self, scene: ChatScene, result: Result, gains: Text) -> Post:
        news = lines(against_par(scene.say, result), stars_earned(scene.say, result), gains)
        return ending(scene, result, news, await self._onward(scene, result))

    async def _onward(self, scene: ChatScene, result: Result) -> Keyboard:
        """Return the buttons for what to play next."""
        label = scene.say.label
        if result.daily:
            return after_a_daily(
                scene.say, result.daily, is_ranked=result.is_ranked, offers_nudge=self.chat.chime_at is None
            )
        style: Style | None = None if result.stars else "green"
        again = command_button(label("button-again"), Command(Verb.REMATCH), scene.table, style)
        if not (result.solo and result.solo.mission):
            return ((again,),)
        campaign, to_map = packs.campaign(), command_button(label("button-map"), Command(Verb.CAMPAIGN))
        following = campaign.next_mission(await ledgers.stars_of(self.context, self.table.home))
        if not result.stars or following.id == result.solo.mission.id:
            return ((again, to_map),)
        return ((play_button(scene.say, campaign, following),), (again, to_map))
