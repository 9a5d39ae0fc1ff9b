"""Looking at games."""

from enum import StrEnum, auto

from chatbot.handlers import flow, keys, lobby, waiting
from chatbot.handlers.context import Request
from chatbot.handlers.finding import awaits, find_game, find_table, game_buttons
from chatbot.messages.outgoing import Post
from chatbot.messages.refusal import Refusal
from chatbot.messages.text import lines, paragraphs
from chatbot.render import history as render
from chatbot.store.records import Focus, Table
from engine.seats import Role


class Standing(StrEnum):
    """A game, from where one person sits. `/games` lists them in this order."""

    YOURS = auto()
    THEIRS = auto()
    LOBBY = auto()


async def board(request: Request) -> None:
    table = await find_table(request)
    await waiting.arm(
        request, table
    )  # Shows the sand timer as it is now, and revives a game that the host has mended.
    await show(request, table)


async def show(request: Request, table: Table, *, is_new: bool = False) -> None:
    chat, game = request.chat, table.game
    post = await (flow.picture_of if game else lobby.picture_of)(request, table, chat)
    if not chat.private:
        request.post(table, post)
        return
    request.person.focus = Focus(table=table.id)
    if game and table.running and request.player in game.players(role=Role.SPYMASTER):
        await keys.send(request, table, request.person.id, is_new=is_new)
    else:
        await request.show_privately(chat, post)


async def history(request: Request) -> None:
    table, _ = await find_game(request)
    request.show(Post(text=render.history(await request.scene(table, request.chat)), table=table.id))


async def games(request: Request) -> None:
    if not request.chat.private:
        raise Refusal("private-only")
    person, say = request.person, request.say
    mine = await request.tables_of(person)
    if not mine:
        raise Refusal("no-game-of-yours")
    numbers = {table.id: person.tables.index(table.id) + 1 for table in mine}
    if request.command.words:
        chosen = next((table for table in mine if [str(numbers[table.id])] == request.command.words), None)
        if chosen is None:
            raise Refusal("no-such-game")
        await show(request, chosen)
        return
    mine.sort(key=lambda table: list(Standing).index(_standing(table, person.id)))
    rows = [
        say(
            "games-row",
            number=numbers[t.id],
            title=await request.title(t, say),
            state=_standing(t, person.id),
        )
        for t in mine
    ]
    request.reply(
        paragraphs(lines(say("games-title"), *rows), say("games-how")),
        await game_buttons(request, person, say, mine) if say.buttons else (),
    )


def _standing(table: Table, player: str) -> Standing:
    return Standing.LOBBY if table.lobby else Standing.YOURS if awaits(table, player) else Standing.THEIRS
