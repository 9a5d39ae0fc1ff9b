"""Taking a person out of the line of those who wait for a stranger."""

from chatbot.messages.incoming import SearchCheck
from chatbot.store import keyspace
from chatbot.store.contacts import Search
from chatbot.usecases.context import Context


async def withdraw(context: Context, player: str) -> bool:
    """End a person's search, and return whether they had one."""
    if (search := await context.work.load(Search, player)) is None:
        return False
    context.work.remove(Search, player)
    context.work.lineup(keyspace.searches(search.mode, search.pack)).drop(player)
    context.work.set_alarm(SearchCheck(address=player), None, keyspace.SHARED)
    return True
