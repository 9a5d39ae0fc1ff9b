"""What every audience does."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar

from chatbot.handlers.request.context import Context
from chatbot.handlers.request.naming import names_of
from chatbot.handlers.request.sending import show_privately
from chatbot.handlers.table.endings import Finish, result_at
from chatbot.handlers.table.scenes import lobby_in, scene_of
from chatbot.messages.outgoing import Post
from chatbot.messages.text import Text
from chatbot.render.board import board_post
from chatbot.render.news import News, told
from chatbot.render.scene import Scene
from chatbot.render.stalls import ways_out
from chatbot.store.records import Chat, ChatSettings
from chatbot.store.tables import GameTable, LobbyTable, Table
from engine.events import Event
from scoring.results import Result


@dataclass
class Audience(ABC):
    """The chats in which one table is shown."""

    context: Context
    table: Table
    home: Chat  # Where the table was opened.

    has_others: ClassVar[bool]  # Whether anyone else could get the game past a player who does not move.

    @property
    def settings(self) -> ChatSettings:
        """The home chat's settings, without any shortening of times that waits for the next game."""
        settings = self.home.settings
        held = {name: max(least, getattr(settings, name)) for name, least in self.table.least_times.items()}
        return settings.model_copy(update=held) if held else settings

    @property
    def is_reminded(self) -> bool:
        return True

    @property
    def allows_phrases(self) -> bool:
        """Whether a clue of several words needs nobody's consent."""
        return self.settings.multiword

    def includes(self, chat: Chat) -> bool:
        """Whether the table's own messages arrive in this chat."""
        return chat.id == self.home.id

    async def cannot_reach(self, players: Sequence[str]) -> bool:
        """Whether none of these players can be told that the game waits for them."""
        return False

    def post(self, post: Post) -> None:
        """Send a post that is already in the home chat's language."""
        self.context.work.send(self.home.id, post.but(topic=self.table.topic))

    async def show(self, table: GameTable, compose: Callable[[Scene], Post]) -> None:
        """Send each reader a post that is made from the game as they see it."""
        self.post(compose(await scene_of(self.context, table, self.home)))

    async def announce(self, table: Table, news: News, slot: str | None = None) -> None:
        """Tell each reader a line of news, silently."""
        say = self.context.catalogue(self.home)
        players = [seat.player for seat in table.game.seats] if table.game else table.players
        self.post(Post(text=told(news, say, await names_of(self.context, say, players)), slot=slot))

    async def see_off(self, table: GameTable, news: News) -> None:
        """Say that a player has gone."""
        await self.announce(table, news)

    async def offer_ways_out(self, table: GameTable, *, away: bool) -> None:
        await self.show(table, lambda scene: ways_out(scene, stalled=True, away=away))

    async def show_lobby(
        self, table: LobbyTable, news: News | None = None, *, edit: bool = False, calls: Sequence[str] = ()
    ) -> None:
        self.post((await lobby_in(self.context, table, self.home, news, calls)).but(edit=edit))

    async def show_in(self, table: GameTable, reader: Chat) -> None:
        """Show the game as it stands in one chat: its board, or its end."""
        scene = await scene_of(self.context, table, reader)
        post = board_post(scene) if table.running else await self._ending(scene, result_at(table), ())
        if reader.private and not table.running:
            self.context.work.send(reader.id, post)
        elif reader.private:
            self.note_board(table, reader)
            await show_privately(self.context, reader, post)
        else:
            self.post(post)

    def note_board(self, table: GameTable, reader: Chat) -> None:
        """Remember a chat outside the audience whose board asks for a move, to keep it up to date."""
        if (
            reader.owner in table.game.awaited
            and not self.includes(reader)
            and reader.id not in table.private_boards
        ):
            table.private_boards.append(reader.id)

    @abstractmethod
    async def show_move(self, table: GameTable, events: Sequence[Event], news: News | None) -> None:
        """Show a move that did not end the game."""

    @abstractmethod
    async def show_end(self, table: GameTable, finish: Finish) -> None:
        """Show the end of the game, and notify those who are awake."""

    @abstractmethod
    async def show_again(self, table: GameTable, mention: Sequence[str]) -> None:
        """Show a running game after messages may have been lost."""

    @abstractmethod
    async def player_is_reachable(self, table: GameTable, player: str, *, reachable: bool) -> None:
        """Act on the news that a player's private chat has opened, or closed."""

    @abstractmethod
    async def _ending(self, scene: Scene, result: Result, gains: Text) -> Post: ...
