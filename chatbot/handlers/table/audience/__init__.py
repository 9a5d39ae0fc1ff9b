"""Where a game is shown. A handler says what happened, and the table's audience says who reads it."""

from chatbot.handlers.request.context import Context
from chatbot.handlers.request.loading import home_of
from chatbot.handlers.table.audience.alone import Alone
from chatbot.handlers.table.audience.base import Audience
from chatbot.handlers.table.audience.friends import Friends
from chatbot.handlers.table.audience.group import Group
from chatbot.store.tables import Table

__all__ = ["Audience", "audience_of"]


async def audience_of(context: Context, table: Table) -> Audience:
    kind = Alone if table.solo else Friends if table.code else Group
    return kind(context, table, await home_of(context, table))
