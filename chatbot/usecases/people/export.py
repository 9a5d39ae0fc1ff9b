"""All that is stored about one person, as JSON. It holds no secret, and other players only by our own ids."""

import asyncio
import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from pydantic_core import to_jsonable_python

from chatbot.messages.platform import Pace
from chatbot.store import records
from chatbot.store.contacts import Ban, Contacts, PublicName, Report, Search
from chatbot.store.game_records import Debrief, Draft, GameRecord, Talk
from chatbot.store.homes import Chat, Person
from chatbot.store.records import Attempt, Ledger, OwnWords, Record, SeenWords, StoredResult, WordOffer
from chatbot.store.tables import Table
from chatbot.usecases.actor import Actor
from chatbot.usecases.context import Context
from chatbot.usecases.refusals import Refused, Why
from chatbot.usecases.strangers.relations import marks_of
from engine.errors import Illegal
from engine.replay import positions
from engine.views import public_view
from scoring.ledgers import periods_of
from scoring.periods import current_periods

GAMES_A_PART = 200  # Finished games in one file. This bounds the cost of a request.
PACE = Pace("export", interval=600, burst=5)


class Export(NamedTuple):
    text: str
    part: int  # The first has the latest games.
    parts: int

    @property
    def file_name(self) -> str:
        return f"codenames-mydata-{self.part}.json"


class Subject(NamedTuple):
    """A person, with what leads to their other records."""

    context: Context
    person: Person
    games: list[str]  # The ids of this part's finished games.
    results: list[StoredResult]
    tables: list[Table]  # Those at which they sit.


class Section(NamedTuple):
    """One list in the file: a kind of record, the ids to read, and what a player may see of each."""

    name: str
    kind: type[Record]
    ids: Callable[[Subject], Iterable[str | None]]
    shown: Callable[[Any, str], object] = lambda record, _: record.model_dump(exclude={"format"})


def _own(subject: Subject) -> list[str]:
    return [subject.person.id]


def _decks(subject: Subject) -> list[str]:
    return [SeenWords.id_of(subject.person.id, pack) for pack in (*subject.context.packs, None)]


def _ledgers(subject: Subject) -> list[str]:
    ids = [Ledger.id_of(subject.person.id, period) for period in current_periods(subject.context.now)]
    for stored in subject.results:
        ids += [
            Ledger.id_of(stored.owner, name) for name in periods_of(stored.result).values() if stored.owner
        ]
    return sorted(ids)


def _attempts(subject: Subject) -> list[str]:
    dailies = [*(table.daily for table in subject.tables), *(each.result.daily for each in subject.results)]
    return [Attempt.id_of(subject.person.id, daily) for daily in dailies if daily]


def _person(person: Person) -> object:
    return person.model_dump(exclude={"format", "push"}) | {"has_push": person.push is not None}


def _seen_words(seen: SeenWords, _: str) -> object:
    return {"id": seen.id, "words": sorted(seen.words)}  # The order of dealing must not hint at a key.


def _own_rows(ledger: Ledger, player: str) -> object:
    rows = {
        league: own
        for league, rows in ledger.rows.items()
        if (own := {who: row for who, row in rows.items() if player in who.split("+")})
    }
    return {"id": ledger.id, "rows": rows}


def _table(table: Table, _: str) -> object:
    """Return only what an onlooker could see. The zone in its settings can be another person's."""
    return table.model_dump(include={"id", "deck", "lobby", "begun_at"}) | {
        "venue": table.venue.kind,
        "settings": table.settings.model_dump(exclude={"timezone"}),
        "running_game": public_view(table.game) if table.game and table.running else None,
    }


def _record(record: GameRecord, player: str) -> object:
    """Return a finished game as its table saw it. Others' moves can hold clues that were never shown."""
    end = None
    with suppress(Illegal):
        *_, end = positions(record.start, record.moves)
    return {
        "id": record.id,
        "is_shared": record.is_shared,
        "game": public_view(end) if end else None,
        "my_moves": [
            {"at": at, type(action).__name__: action} for at, by, action in record.moves if by == player
        ],
        "my_meanings": [meant for meant in record.meant if meant.by == player],
    }


def _own_lines(talk: Talk, player: str) -> object:
    return {"id": talk.id, "lines": [line for line in talk.lines if line.by == player]}


def _contacts(contacts: Contacts, _: str) -> object:
    return contacts.model_dump(exclude={"format"}) | {
        "blocked": list(contacts.blocked),
        "strangers": {id_: met.knows_me_as for id_, met in contacts.strangers.items()},
    }


SECTIONS = (
    Section("private_chats", Chat, lambda subject: [each.chat for each in subject.person.identities]),
    Section("word_lists", OwnWords, _own),
    Section("offered_word_lists", WordOffer, _own),
    Section("words_dealt", SeenWords, _decks, _seen_words),
    Section("ledgers", Ledger, _ledgers, _own_rows),
    Section("tables", Table, lambda subject: [*subject.person.tables, *subject.games], _table),
    Section("results", StoredResult, lambda subject: subject.games),
    Section("finished_games", GameRecord, lambda subject: subject.games, _record),
    Section("debriefs", Debrief, lambda subject: subject.games),
    Section("talk", Talk, lambda subject: subject.person.talked_at, _own_lines),
    Section("drafts", Draft, _own),
    Section("daily_attempts", Attempt, _attempts),
    Section("contacts", Contacts, _own, _contacts),
    Section("searches", Search, _own),
    Section("bans", Ban, lambda subject: marks_of(subject.person)[:1], lambda ban, _: {"player": ban.player}),
)
# A test requires every other kind of record to be here, with the reason.
LEFT_OUT: dict[type[Record], str] = {
    records.Alias: "It repeats the person's identities.",
    records.Roster: "It lists other people. The person's own record names their groups.",
    PublicName: "It repeats the person's public name.",
    Report: "It is for the host. It holds others' words, and would tell the accused who complained.",
    records.Lessons: "It is what the AI knows of a board.",
    **dict.fromkeys((records.SignIn, records.Invitation, records.PushKey, records.DailySeed), "A secret."),
    **dict.fromkeys((records.DailyBoard, records.ModelAnswer), "It is about nobody."),
    **dict.fromkeys((records.Played, records.WrongCodes), "It holds only hashes."),
    **dict.fromkeys(
        (
            records.Menu,
            records.Slot,
            records.About,
            records.RefusedMessage,
            records.PageAnswer,
            records.Bookmark,
        ),
        "It only keeps track of messages.",
    ),
}


async def export(context: Context, actor: Actor, part: int = 1) -> Export:
    """Return one file of the actor's data. Parts differ only in their finished games, and what those made."""
    work, person = context.work, actor.person
    parts = await count_parts(context, person)
    if not 1 <= part <= parts:
        raise Refused(Why.NO_SUCH_PAGE, limit=parts)
    if wait := await work.pace(PACE, person.id):
        raise Refused(Why.EXPORTED_TOO_OFTEN, seconds=wait)
    games = await work.result_page_ids(person.id, (part - 1) * GAMES_A_PART, GAMES_A_PART)
    results, tables = await work.copies(StoredResult, games), await work.copies(Table, person.tables)
    subject = Subject(context, person, games, results, tables)
    found = [
        await work.copies(section.kind, list(dict.fromkeys(filter(None, section.ids(subject)))))
        for section in SECTIONS
    ]

    def as_json() -> str:
        data = {"made_at": context.now, "part": part, "parts": parts, "person": _person(person)}
        for section, copies in zip(SECTIONS, found, strict=True):
            data[section.name] = [section.shown(record, person.id) for record in copies]
        return json.dumps(data, default=to_jsonable_python, ensure_ascii=False)

    return Export(await asyncio.to_thread(as_json), part, parts)


async def count_parts(context: Context, person: Person) -> int:
    return max(1, -(-await context.work.result_count(person.id) // GAMES_A_PART))
