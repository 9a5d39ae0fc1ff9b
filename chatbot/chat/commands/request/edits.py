"""Edits of messages that the bot refused. They count only within the same turn."""

import hashlib

from chatbot.chat.commands.request.request import Request
from chatbot.chat.grammar import Verb, parse
from chatbot.messages.incoming import Said
from chatbot.store.homes import Person
from chatbot.store.records import RefusedMessage
from chatbot.store.tables import Table

TIMELESS = (
    Verb.TIMEZONE,
    Verb.QUIET,
    Verb.AWAY,
    Verb.HELP,
    Verb.LEADERBOARD,
    Verb.PUBLIC,
    Verb.LANGUAGE,
    Verb.WORDS,
)


async def take_refusal(request: Request, edit: Said) -> RefusedMessage | None:
    """Remove and return the stored refusal of the edited message. None means that the edit is ignored."""
    refused = await request.work.load(RefusedMessage, RefusedMessage.id_of(request.chat.id, edit.edits or ""))
    if refused is None or refused.by != request.player:
        return None
    if refused.digest == _digest(edit):
        _keep(request, edit, refused.by, refused.turns, refused)
        return None
    for version in refused.versions:
        request.work.remove(RefusedMessage, RefusedMessage.id_of(request.chat.id, version))
    return refused


async def is_in_time(request: Request, edit: Said, refused: RefusedMessage) -> bool:
    """Whether no turn has ended since the message was refused. It also pins the edit to that game."""
    if (command := parse(edit.text)) and command.verb in TIMELESS:
        return True
    tables = await request.work.load_all(
        Table, list(refused.turns) or _games_meant(request, edit, request.person)
    )
    if len(tables) == 1 and tables[0].live:
        request.pin.table, request.pin.turn = tables[0].id, tables[0].turn
    return {table.id: table.turn for table in tables} == refused.turns


async def remember_refusal(request: Request, earlier: RefusedMessage | None) -> None:
    said = request.update
    if not (isinstance(said, Said) and said.id and request.sender):
        return
    tables = await request.work.load_all(Table, _games_meant(request, said, request.sender))
    _keep(request, said, request.sender.id, {table.id: table.turn for table in tables}, earlier)


def _keep(
    request: Request, said: Said, by: str, turns: dict[str, int | None], earlier: RefusedMessage | None
) -> None:
    """Store a refusal under the id of each version, since an edit can name any of them."""
    versions = list(
        dict.fromkeys(filter(None, [*(earlier.versions if earlier else ()), said.edits, said.id]))
    )
    for version in versions:
        id_ = RefusedMessage.id_of(request.chat.id, version)
        request.work.put(RefusedMessage(id=id_, by=by, digest=_digest(said), turns=turns, versions=versions))


def _games_meant(request: Request, said: Said, sender: Person) -> list[str]:
    if request.pin.table:
        return [request.pin.table]
    return sender.tables if said.private else list(filter(None, [request.home.latest.get(said.topic)]))


def _digest(said: Said) -> str:
    return hashlib.sha256(said.text.encode()).hexdigest()[:12]
