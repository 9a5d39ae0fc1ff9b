"""The audience of a game in a group: everyone reads one board, and keys go to private chats."""

from dataclasses import dataclass

from chatbot.chat.context import catalogue_in
from chatbot.chat.posts.board import board_post, note_slot
from chatbot.chat.posts.ending import ending, rematch_button
from chatbot.chat.posts.key import key_offer
from chatbot.chat.posts.scene import ChatScene
from chatbot.chat.presenters import boards, keys
from chatbot.chat.presenters.audience import Audience
from chatbot.chat.presenters.scenes import scene_of
from chatbot.messages.outgoing import Post, Vacate
from chatbot.messages.text import Text, lines
from chatbot.store.homes import Chat, Group
from chatbot.store.tables import GameTable
from chatbot.usecases.events import DisputeSettled, GameFinished, MoveMade, ReachChanged
from chatbot.usecases.people.quiet_hours import awake_among
from chatbot.usecases.people.reach import private_chat
from chatbot.wording import standings
from chatbot.wording.endings import gains
from chatbot.wording.history import latest_turn
from chatbot.wording.news import News, told
from chatbot.wording.pairs import pair_after
from chatbot.wording.waiting import nobody_to_guess, seat_is_empty
from chatbot.workers.tutor import awaits_model
from engine.events import HandedOff, MarksChanged, SeatTaken
from engine.phase import Phase
from scoring.periods import Period
from scoring.results import Result


@dataclass
class GroupAudience(Audience):
    group: Group

    async def chats(self) -> list[Chat]:
        return [self.group]

    async def show_move(self, move: MoveMade, news: News | None) -> None:
        context, table, game = self.context, move.table, move.after
        seated = [event.player for event in move.events if isinstance(event, SeatTaken)]
        is_handed_off = HandedOff() in move.events
        if is_handed_off:
            boards.call_off_marks(context, table, self.group)
        # The AI needs no hand-off. Its moves show as they come only where edits are quiet and cheap.
        is_live = self.group.has_buttons
        is_watched = (is_live and game.phase is Phase.GUESS) or awaits_model(context.partner, table)
        if is_handed_off and (seated or news or not game.awaits_ai or is_watched):
            await self.show(
                table, lambda scene: board_post(scene, game.awaited, told(news, scene.say, scene.names))
            )
        elif is_live or not game.awaits_ai:
            private = await context.work.load_all(Chat, [] if is_handed_off else table.screens.private_boards)
            for chat in (self.group, *private):
                boards.refresh(context, table, chat, marks_only=tuple(move.events) == (MarksChanged(),))
        if is_handed_off:
            await self._clear_up(table)
        for holder in game.key_holders:
            if holder in seated or (is_handed_off and holder in game.awaited and holder in game.key_readers):
                await keys.send(context, table, holder, news, is_new=holder in seated)

    async def show_end(self, end: GameFinished) -> None:
        table = end.table
        boards.call_off_marks(self.context, table, self.group)
        scene = await scene_of(self.context, table, self.group)
        record = await pair_after(self.context, scene.say, table)
        rows = (standings.new_mean(scene.say, scene.names, each) for each in end.changes[Period.MONTH])
        news = lines(gains(scene, end, is_global=False, with_best=not record), record or lines(*rows))
        post = ending(scene, end.result, news, ((rematch_button(scene),),), table.players)
        await self.send(self.group, post.but(notify=any(span.mention for span in post.text)))
        await self._clear_up(table)

    async def see_off(self, table: GameTable, news: News) -> None:
        """Say that a player has gone. A spymaster who is left with nobody to guess hears so in private."""
        scene = await scene_of(self.context, table, self.group)
        warning = nobody_to_guess(scene) or (
            seat_is_empty(scene) if table.running and not table.game.awaited else ()
        )
        await self.send(self.group, Post(text=lines(told(news, scene.say, scene.names), warning)))
        for giver in await awake_among(self.context, table.game.awaited if warning else [], table):
            await keys.send(self.context, table, giver, news)

    async def show_reach(self, change: ReachChanged) -> None:
        """Offer a key holder their key in the group while the bot cannot write to them in private."""
        table = change.table
        if change.player not in table.game.key_holders:
            return
        if not change.is_reachable:
            await self.show(table, lambda scene: key_offer(scene, change.player))
        elif table.game.phase is not Phase.GUESS:
            boards.refresh(self.context, table, self.group)

    async def show_settlement(self, event: DisputeSettled) -> None:
        table, news = event.table, News(event.settlement.answer, event.settlement.by)
        for other in table.game.key_holders:
            chat = await private_chat(self.context, other)
            if not chat or other == news.by or other in table.game.awaited:
                continue
            if chat.has_buttons or await awake_among(self.context, [other], table):
                scene = await scene_of(self.context, table, chat)
                text = scene.say("addressed", name=scene.title, text=told(news, scene.say, scene.names))
                self.context.work.send(chat.id, Post(text=text, table=table.id))

    async def ending(self, scene: ChatScene, result: Result, gains: Text) -> Post:
        post = await super().ending(scene, result, gains)
        return post if scene.in_group else post.but(buttons=post.buttons[1:])  # A rematch is asked for there.

    async def _clear_up(self, table: GameTable) -> None:
        """Remove the note of guesses and the private prompts, which asked for the move just made."""
        work, screens, game = self.context.work, table.screens, table.game
        if screens.noted_turn:
            past = catalogue_in(self.group, self.group)("turn-is-over")
            work.send(self.group.id, Vacate(slot=note_slot(table.id), past=past))
        for chat in await work.load_all(Chat, screens.private_boards):
            if chat.owner not in game.key_holders or not table.running:
                work.send(
                    chat.id,
                    Vacate(slot=table.id, past=latest_turn(await scene_of(self.context, table, chat))),
                )
            elif chat.owner not in {*game.awaited} & {*game.key_readers}:  # Otherwise a new key is coming.
                boards.refresh(self.context, table, chat)
        screens.noted_turn, screens.private_boards = None, []
