"""The audience of a game in a group: everyone reads one board, and keys go to private chats."""

from collections.abc import Sequence

from chatbot.handlers.request.quiet_hours import awake_among
from chatbot.handlers.standings import leaderboard, ledgers, pairs
from chatbot.handlers.table import boards, keys
from chatbot.handlers.table.audience.base import Audience
from chatbot.handlers.table.endings import Finish, gains
from chatbot.handlers.table.scenes import scene_of
from chatbot.messages.outgoing import Post, Vacate
from chatbot.messages.text import Text, lines
from chatbot.render.board import board_post, note_slot
from chatbot.render.ending import ending, rematch_button
from chatbot.render.history import latest_turn
from chatbot.render.key import key_offer
from chatbot.render.news import News, told
from chatbot.render.scene import Scene
from chatbot.render.stalls import nobody_to_guess
from chatbot.store.records import Chat
from chatbot.store.tables import GameTable
from engine.events import Event, HandedOff, MarksChanged, SeatTaken
from engine.phase import Phase
from scoring.ledgers import coop_row
from scoring.results import Result


class Group(Audience):
    has_others = True

    async def show_move(self, table: GameTable, events: Sequence[Event], news: News | None) -> None:
        context, game = self.context, table.game
        seated = [event.player for event in events if isinstance(event, SeatTaken)]
        is_handed_off = HandedOff() in events
        if seated:
            await ledgers.enrol(context, self.home.id, game.humans())
        # The AI needs no hand-off. Its moves show as they come only where edits are quiet and cheap.
        is_live = context.platform.has_buttons
        if is_handed_off and (
            seated or news or not game.awaits_ai or (is_live and game.phase is Phase.GUESS)
        ):
            scene = await scene_of(context, table, self.home)
            self.post(board_post(scene, mention=game.awaited, lead=told(news, scene.say, scene.names)))
        elif is_live or not game.awaits_ai:
            for chat in (
                self.home,
                *await context.work.load_all(Chat, [] if is_handed_off else table.private_boards),
            ):
                boards.refresh(context, table, chat, marks_only=tuple(events) == (MarksChanged(),))
        if is_handed_off:
            await self._clear_up(table)
        for holder in game.key_holders:
            if holder in seated or (is_handed_off and holder in game.awaited and holder in game.key_readers):
                await keys.send(context, table, holder, news, is_new=holder in seated)

    async def show_end(self, table: GameTable, finish: Finish) -> None:
        scene = await scene_of(self.context, table, self.home)
        call = (
            scene.say("ending-call", names=scene.names.all(table.players, table.players))
            if table.players
            else ()
        )
        record = await pairs.after(self.context, scene.say, finish.result, self.home.id)
        news = lines(gains(scene, finish, is_global=False, with_best=not record), record)
        post = await self._ending(scene, finish.result, lines(news, call))
        self.post(post.but(notify=any(span.mention for span in call)))
        await self._clear_up(table)

    async def see_off(self, table: GameTable, news: News) -> None:
        """Say that a player has gone. A spymaster who is left with nobody to guess hears so in private."""
        scene = await scene_of(self.context, table, self.home)
        warning = nobody_to_guess(scene)
        self.post(Post(text=lines(told(news, scene.say, scene.names), warning)))
        for giver in await awake_among(self.context, table.game.awaited if warning else [], self.home):
            await keys.send(self.context, table, giver, news)

    async def show_again(self, table: GameTable, mention: Sequence[str]) -> None:
        await self.show(table, lambda scene: board_post(scene, mention))

    async def player_is_reachable(self, table: GameTable, player: str, *, reachable: bool) -> None:
        """Offer their key in the group to someone whom the bot cannot write to, or stop saying so."""
        if player not in table.game.key_holders:
            return
        if not reachable:
            await self.show(table, lambda scene: key_offer(scene, player))
        elif table.game.phase is not Phase.GUESS:
            boards.refresh(self.context, table, self.home)

    async def _clear_up(self, table: GameTable) -> None:
        """Retire what else asks for the move just made: a note of guesses, and private prompts."""
        work = self.context.work
        if table.noted_turn:
            work.send(
                self.home.id,
                Vacate(slot=note_slot(table.id), past=self.context.catalogue(self.home)("turn-is-over")),
            )
        for chat in await work.load_all(Chat, table.private_boards):
            if chat.owner not in table.game.key_holders or not table.running:
                work.send(
                    chat.id,
                    Vacate(slot=table.id, past=latest_turn(await scene_of(self.context, table, chat))),
                )
            elif chat.owner not in {*table.game.awaited} & {
                *table.game.key_readers
            }:  # Or a new key is coming.
                boards.refresh(self.context, table, chat)
        table.noted_turn, table.private_boards = None, []

    async def _ending(self, scene: Scene, result: Result, gains: Text) -> Post:
        rows: Text = ()
        if result.score is not None:
            rows = await leaderboard.glance(self.context, self.home, scene.say, *coop_row(result))
        post = ending(scene, result, gains, rows, ((rematch_button(scene),),))
        return post if scene.in_group else post.but(buttons=())
