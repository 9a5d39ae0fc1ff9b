"""Editing a board's message in place. A move only queues the edit, and the board is built at delivery."""

from chatbot.chat.context import ChatContext
from chatbot.chat.posts.board import board_post
from chatbot.chat.posts.key import key_message
from chatbot.chat.presenters.keys import own_board
from chatbot.chat.presenters.scenes import scene_of
from chatbot.messages.outgoing import Post, Refresh, Secret
from chatbot.store.homes import Chat
from chatbot.store.tables import GameTable, Table
from chatbot.usecases.context import Context
from engine.phase import Phase
from engine.views import key_view

MARKS_WAIT = 1  # Seconds. Most marks are revealed by then, and need no edit of their own.


def refresh(context: Context, table: GameTable, chat: Chat, *, marks_only: bool = False) -> None:
    now = Refresh(chat=chat.id, table=table.id, topic="" if chat.private else table.topic)
    later = now.but(marks_only=True)
    if not marks_only:
        context.work.call_off(later)
        context.work.send_once(now)
    elif chat.has_buttons:
        context.work.send_later(later, MARKS_WAIT)
    else:  # The edit is the only answer that a mark gets here.
        context.work.send_once(later)


def call_off_marks(context: Context, table: GameTable, chat: Chat) -> None:
    """Drop any edit that waits to show marks, since a new board is on its way."""
    context.work.call_off(Refresh(chat=chat.id, table=table.id, topic=table.topic, marks_only=True))


async def current_board(context: ChatContext, chat: Chat, wanted: Refresh) -> Post | Secret | None:
    table = await context.work.load(Table, wanted.table)
    if not (isinstance(table, GameTable) and table.running):
        return None
    if wanted.marks_only and table.game.phase is not Phase.GUESS:
        return None
    scene = await scene_of(context, table, chat)
    # In a group's Duet the key stays in private while its holder guesses, unless they guess there.
    is_beside_a_group = table.venue.is_public and chat.id not in table.screens.private_boards
    if chat.owner and chat.owner in (table.game.key_holders if is_beside_a_group else table.game.key_readers):
        return key_message(scene, key_view(table.game, chat.owner)).but(edit=True)
    return own_board(scene, table.game, board_post(scene).but(edit=True, topic=wanted.topic))
