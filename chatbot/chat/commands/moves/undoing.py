"""`/undo`, and changing a clue by editing the message that gave it."""

from chatbot.chat.commands.moves.confirmations import acknowledge
from chatbot.chat.commands.request.find_table import find_game, table_here
from chatbot.chat.commands.request.request import Request
from chatbot.chat.grammar import Command, Verb, parse
from chatbot.messages.incoming import Said
from chatbot.store.records import RefusedMessage
from chatbot.usecases.moves import clues
from chatbot.usecases.tables.finding import tables_of
from chatbot.wording.news import News
from engine.phase import Phase


async def undo(request: Request) -> None:
    table = await find_game(request, Phase.GUESS)
    await clues.take_back(request, request.actor, table)
    await acknowledge(request, table, News("clue-taken-back", request.player))


async def edited_clue(request: Request, edit: Said, refused: RefusedMessage | None) -> Command | None:
    """Return the clue in a new version of the message that gave a game its clue, and pin it to that game."""
    command = parse(edit.text) or Command(Verb.CLUE, edit.text)
    ids = {f"{request.chat.id}:{id_}" for id_ in (edit.edits, *(refused.versions if refused else ()))}
    tables = await tables_of(request, request.person) if request.chat.private else [await table_here(request)]
    table = next((each for each in tables if each and ids.intersection(each.screens.clue_message)), None)
    if table is None or command.verb is not Verb.CLUE:
        return None
    request.pin.table, request.pin.turn, request.pin.changes_clue = table.id, table.turn, True
    return command


def versions(request: Request) -> list[str]:
    """Return the ids by which a later edit can name the request's message."""
    said = request.update
    ids = filter(None, (said.id, said.edits)) if isinstance(said, Said) and not request.order else ()
    return [f"{request.chat.id}:{id_}" for id_ in ids]
