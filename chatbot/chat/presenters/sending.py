"""Writing to a private chat about a game."""

from collections.abc import Sequence

from chatbot.chat.grammar import Command, Verb
from chatbot.language.catalogue import Catalogue
from chatbot.messages.buttons import DATA_LIMIT, Button, Keyboard, Order
from chatbot.messages.outgoing import Post, Secret
from chatbot.store.homes import Chat, Focus, Person
from chatbot.store.tables import Table
from chatbot.usecases.context import Context
from chatbot.wording.titles import title_of

GAMES_A_PAGE = 12
SHOW = Command(Verb.BOARD)


async def show_privately(context: Context, chat: Chat, message: Post | Secret) -> None:
    """Send a message to a private chat. Its game becomes the one that the person's next move is for."""
    person = await context.work.load(Person, chat.owner)
    if person and message.table and (person.focus is None or person.focus.table != message.table):
        person.focus = Focus(table=message.table, switched_at=context.now if person.focus else None)
    context.work.send(chat.id, message)


async def game_buttons(
    context: Context, person: Person, say: Catalogue, tables: Sequence[Table], command: Command = SHOW
) -> Keyboard:
    """Return a button for each of the person's games, numbered as `/games` numbers them."""
    rows = []
    for table in tables[:GAMES_A_PAGE]:
        number = person.tables.index(table.id) + 1
        label = say.label("button-game", number=number, title=await title_of(context, table, say))
        turn = table.turn if command != SHOW else None
        data = Order(str(command), table.id, turn).encode()
        if len(data.encode()) > DATA_LIMIT:
            data = Order(str(SHOW), table.id).encode()
        rows.append((Button(label=label, data=data, typed=str(Command.of(Verb.GAMES, number))),))
    return tuple(rows)
