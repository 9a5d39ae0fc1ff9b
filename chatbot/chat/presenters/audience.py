"""The chats in which a table is shown. Each venue has a subclass, which states what differs."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from chatbot.chat.context import ChatContext, catalogue_of
from chatbot.chat.posts.board import board_post
from chatbot.chat.posts.ending import ending, rematch_button
from chatbot.chat.posts.scene import ChatScene
from chatbot.chat.posts.stalls import ways_out
from chatbot.chat.presenters import boards, keys
from chatbot.chat.presenters.scenes import lobby_in, scene_of
from chatbot.chat.presenters.sending import show_privately
from chatbot.messages.outgoing import Post
from chatbot.messages.text import Text
from chatbot.store.homes import Chat
from chatbot.store.tables import GameTable, Table
from chatbot.usecases.events import (
    DisputeSettled,
    GameFinished,
    LobbyChanged,
    MeaningTold,
    MoveMade,
    Nudged,
    ReachChanged,
    StrangersMet,
    Talked,
)
from chatbot.usecases.moves.endings import result_at
from chatbot.usecases.people.reach import private_chat
from chatbot.wording import story
from chatbot.wording.names import names_of
from chatbot.wording.news import News, told
from chatbot.wording.titles import title_of
from engine.actions import Guess
from scoring.results import Result


@dataclass
class Audience:
    """The base class, also used for a table that no chat follows. Its game can be shown on request."""

    context: ChatContext
    table: Table

    # The ids of the messages that differ by venue.
    kicked: ClassVar[str] = "you-were-kicked"
    replaced_by_the_ai: ClassVar[str] = "replaced-by-bot"
    withdrawn: ClassVar[str] = "lobby-closed"
    lapsed: ClassVar[str] = "lobby-expired"

    async def chats(self) -> list[Chat]:
        return []

    async def includes(self, chat: Chat) -> bool:
        """Whether the table's own messages arrive in this chat."""
        return any(each.id == chat.id for each in await self.chats())

    async def send(self, chat: Chat, post: Post) -> None:
        self.context.work.send(chat.id, post.but(topic=self.table.topic))

    async def show(self, table: GameTable, compose: Callable[[ChatScene], Post]) -> None:
        """Send each chat a post that is made from the game as it is seen there."""
        for chat in await self.chats():
            await self.send(chat, compose(await scene_of(self.context, table, chat)))

    async def announce(self, news: News, slot: str | None = None) -> None:
        """Tell each chat a line of news, silently."""
        players = [seat.player for seat in self.table.game.seats] if self.table.game else self.table.players
        for chat in await self.chats():
            say = await catalogue_of(self.context.work, chat)
            await self.send(
                chat, Post(text=told(news, say, await names_of(self.context, say, players)), slot=slot)
            )

    async def tell(self, player: str, message: str, **details: object) -> None:
        """Send one player a silent message about the table, if the bot can write to them."""
        if chat := await private_chat(self.context, player):
            say = await catalogue_of(self.context.work, chat)
            title = await title_of(self.context, self.table, say)
            self.context.work.send(chat.id, Post(text=say(message, title=title, **details)))

    async def show_lobby(self, event: LobbyChanged, news: News | None = None, *, edit: bool = False) -> None:
        for chat in await self.chats():
            await self.send(
                chat, (await lobby_in(self.context, event.table, chat, news, event.called)).but(edit=edit)
            )

    async def show_in(self, table: GameTable, reader: Chat) -> None:
        """Show the game as it stands in one chat: its board, or its end."""
        scene = await scene_of(self.context, table, reader)
        post = board_post(scene) if table.running else await self.ending(scene, result_at(table), ())
        if not reader.private:
            await self.send(reader, post)
        elif table.running:
            await self.note_board(table, reader)
            await show_privately(self.context, reader, keys.own_board(scene, table.game, post))
        else:
            self.context.work.send(reader.id, post)

    async def note_board(self, table: GameTable, reader: Chat) -> None:
        """Remember a chat outside the audience whose board asks for a move, to keep that board up to date."""
        noted = table.screens.private_boards
        if reader.owner in table.game.awaited and reader.id not in noted and not await self.includes(reader):
            noted.append(reader.id)

    async def offer_ways_out(self, table: GameTable, *, away: bool) -> None:
        await self.show(table, lambda scene: ways_out(scene, stalled=True, away=away))

    async def ending(self, scene: ChatScene, result: Result, gains: Text) -> Post:
        return ending(scene, result, gains, ((rematch_button(scene),),))

    async def show_move(self, move: MoveMade, news: News | None) -> None:
        """Show a move that did not end the game."""

    async def show_end(self, end: GameFinished) -> None:
        """Show the end of the game, and notify those who are awake."""

    async def show_talk(self, event: Talked) -> None:
        """Pass a player's line on to the others."""

    async def nudge(self, event: Nudged) -> None:
        """Notify the players whom another has nudged."""

    async def show_meaning(self, event: MeaningTold) -> None:
        """Say what a clue of the finished game meant."""
        await self.show(event.table, lambda scene: meaning_post(scene, event))

    async def introduce(self, event: StrangersMet) -> None:
        """Tell each player whom their search has found."""

    async def see_off(self, table: GameTable, news: News) -> None:
        """Say that a player has gone."""

    async def show_reach(self, change: ReachChanged) -> None:
        """Act on the news that a player's private chat has closed, or opened again."""

    async def show_settlement(self, event: DisputeSettled) -> None:
        """Tell how a dispute was settled, to any spymaster whose own chat does not show that."""

    def keep_up_with_the_site(self, move: MoveMade, chat: Chat) -> None:
        """Refresh a player's board in chat after a guess on the site that did not end the turn."""
        if (
            self.context.origin is None
            and isinstance(move.action, Guess)
            and move.by == chat.owner
            and move.after.guesses
        ):
            boards.refresh(self.context, move.table, chat)


def meaning_post(scene: ChatScene, event: MeaningTold) -> Post:
    [episode] = (each for each in scene.story.episodes if each.number == event.clue)
    return Post(text=story.meaning(scene, episode))
