"""Getting the key to a spymaster, and to nobody else."""

from chatbot.chat.context import ChatContext
from chatbot.chat.posts.board import board_post, with_own_side
from chatbot.chat.posts.key import key_message
from chatbot.chat.posts.scene import ChatScene
from chatbot.chat.presenters.scenes import scene_of
from chatbot.chat.presenters.sending import show_privately
from chatbot.messages.outgoing import Post, Secret
from chatbot.messages.text import Text
from chatbot.store.tables import GameTable
from chatbot.usecases.people.reach import private_chat
from chatbot.wording.news import News, told
from engine.game import Game
from engine.phase import Phase
from engine.views import key_view


async def send(
    context: ChatContext, table: GameTable, spymaster: str, news: News | None = None, *, is_new: bool = False
) -> bool:
    """Send a spymaster their key in private. False if the bot cannot write to them."""
    chat = await private_chat(context, spymaster)
    if chat:
        is_guessing = spymaster not in table.game.key_readers
        is_asked = table.venue.is_public and spymaster in table.game.awaited and not is_guessing
        if is_asked and chat.id not in table.screens.private_boards:
            table.screens.private_boards.append(chat.id)
        scene = await scene_of(context, table, chat)
        key, lead = key_view(table.game, spymaster), told(news, scene.say, scene.names)
        message = key_message(scene, key, lead=lead, is_new=is_new)
        # The board that they guess on must stay.
        await show_privately(context, chat, message.but(slot=f"{table.id}:key") if is_guessing else message)
    return chat is not None


def key_or_board(scene: ChatScene, game: Game, *, lead: Text = (), is_new: bool = False) -> Post | Secret:
    """Return what the reader of a private chat plays on: their key if they have one, unless they guess."""
    if scene.reader and scene.reader in game.key_readers:
        return key_message(scene, key_view(game, scene.reader), lead=lead, is_new=is_new)
    return own_board(scene, game, board_post(scene, lead=lead))


def own_board(scene: ChatScene, game: Game, board: Post) -> Post | Secret:
    """Return a board as its reader gets it. In private, a Duet's guesser sees their own side on it."""
    if scene.reader is None or scene.reader not in game.key_holders or game.phase is not Phase.GUESS:
        return board
    return with_own_side(scene, board, key_view(game, scene.reader))
