"""Table talk: lines and reactions, who may send which, and how long they are kept."""

import math
from collections.abc import Sequence

from chatbot.messages.reactions import Reaction
from chatbot.store.game_records import TALK_LIFE, Draft, Line, Talk
from chatbot.store.homes import Person
from chatbot.store.tables import GameTable, Table
from chatbot.usecases.actor import Actor
from chatbot.usecases.context import Context
from chatbot.usecases.events import Talked
from chatbot.usecases.refusals import Refused, Why
from chatbot.usecases.strangers import relations
from engine.errors import Illegal, Reason
from engine.packs.decency import is_obscene_in
from engine.seats import Role
from engine.spelling import tidy

LONGEST_LINE = 200
LINES_KEPT = 100
MOST_LINES = {60: 6, 3600: 40}  # From one player at one table, in so many seconds.


def is_open(context: Context, table: GameTable, player: str | None) -> bool:
    """Whether a player can read a table's talk, and add to it."""
    is_kept = table.running or context.now < table.waiting.moved_at + TALK_LIFE
    return table.venue.has_talk and table.has_seat_for(player) and is_kept


async def why_only_reactions(context: Context, table: GameTable, player: str) -> Why | None:
    """Return why a player may not send text at a table, if they may not."""
    if await _could_help_a_guesser(context, table, player):
        return Why.KEY_HOLDERS_REACT
    own = (await relations.contacts_of(context, player)).talks_with
    for other in await _strangers_at(context, table, player):
        person, theirs = (
            await context.work.load(Person, player),
            await relations.contacts_of(context, other.id),
        )
        if not (person and relations.is_among(other, own) and relations.is_among(person, theirs.talks_with)):
            return Why.STRANGERS_REACT
    return None


async def has_turned_on(context: Context, table: GameTable, player: str) -> bool | None:
    """Whether a player has turned talk on for the strangers at a table. None if they have none there."""
    own, strangers = await relations.contacts_of(context, player), await _strangers_at(context, table, player)
    return all(relations.is_among(other, own.talks_with) for other in strangers) if strangers else None


async def turn(context: Context, actor: Actor, table: GameTable, *, is_on: bool) -> None:
    """Turn talk on or off for the strangers at a table, in all games with them. They hear of it being on."""
    _require_open(context, actor, table)
    player = actor.person.id
    if (was_on := await has_turned_on(context, table, player)) is None:
        raise Refused(Why.NO_STRANGER_HERE)
    own, strangers = (
        await relations.contacts_to_change(context, player),
        await _strangers_at(context, table, player),
    )
    own.talks_with = [
        id_ for id_ in own.talks_with if not any(relations.is_among(each, [id_]) for each in strangers)
    ]
    own.talks_with += [each.id for each in strangers if is_on]
    if is_on and not was_on:
        await _add(context, actor, table, Line(at=context.now, by=player, offers_talk=True))


async def _strangers_at(context: Context, table: GameTable, player: str) -> list[Person]:
    others = [*table.players, *table.replaced] if table.among_strangers else []
    return await relations.strangers_to(context, player, others)


async def _could_help_a_guesser(context: Context, table: GameTable, player: str) -> bool:
    """Whether a player knows the key of this game, or of any other in which one of the hearers guesses."""
    if _knows_the_key(table, player):
        return True
    # Everyone's tables are asked, since whoever has left a game can come back to it.
    people = await context.work.load_all(Person, [*table.players, *table.replaced])
    hearers = [person.id for person in people if person.id != player]
    ids = sorted({id_ for person in people for id_ in person.tables})
    return any(
        _knows_the_key(other, player) and any(_guesses_at(other, hearer) for hearer in hearers)
        for other in await context.work.load_all(Table, ids)
        if isinstance(other, GameTable)
    )


async def read(context: Context, actor: Actor, table: GameTable) -> list[Line]:
    _require_open(context, actor, table)
    talk = await load(context, table.id)
    return await heard_by(context, actor.person.id, talk.lines if talk else [])


async def heard_by(context: Context, player: str | None, lines: Sequence[Line]) -> list[Line]:
    """Return the lines without those of anyone who is kept apart from a player."""
    apart = {by for by in {line.by for line in lines} if await relations.are_apart(context, player, by)}
    return [line for line in lines if line.by not in apart]


async def say(context: Context, actor: Actor, table: GameTable, text: str) -> None:
    await _add(context, actor, table, await _line(context, actor, table, text))


async def react(context: Context, actor: Actor, table: GameTable, reaction: Reaction) -> None:
    _require_open(context, actor, table)
    await _add(context, actor, table, Line(at=context.now, by=actor.person.id, reaction=reaction))


async def keep_draft(context: Context, actor: Actor, table: GameTable, text: str) -> Line:
    """Keep for an hour a sentence that may have been meant for the others, in place of any earlier one."""
    line = await _line(context, actor, table, text)
    context.work.put(Draft(id=line.by, table=table.id, line=line))
    return line


async def draft_of(context: Context, actor: Actor, table: GameTable) -> Line | None:
    draft = await context.work.load(Draft, actor.person.id)
    return draft.line if draft and draft.table == table.id else None


async def load(context: Context, table: str) -> Talk | None:
    """Load a table's talk. Always use this, so that a later change does not prolong its life."""
    talk = await context.work.load(Talk, table)
    if talk and talk.ends_at:
        talk.seconds_left = max(1, math.ceil(talk.ends_at - context.now))
    return talk


async def count_down(context: Context, table: GameTable) -> None:
    """Set the time at which a finished game's talk is erased."""
    if table.venue.has_talk and (talk := await context.work.load(Talk, table.id)):
        talk.ends_at = table.waiting.moved_at + TALK_LIFE
        await load(context, table.id)


async def erase_lines_of(context: Context, person: Person) -> None:
    for table in person.talked_at:
        if talk := await load(context, table):
            talk.lines = [line for line in talk.lines if line.by != person.id]
    context.work.remove(Draft, person.id)


def _knows_the_key(table: GameTable, player: str) -> bool:
    seat = table.game.seat(player)
    return bool(table.running and seat and table.game.rules.key_of(seat))


def _guesses_at(table: GameTable, player: str) -> bool:
    seat = table.game.seat(player)
    return seat is not None and table.game.rules.plays(seat, Role.OPERATIVE)


def _require_open(context: Context, actor: Actor, table: GameTable) -> None:
    if not table.venue.has_talk:
        raise Refused(Why.NO_TALK_HERE)
    if not table.has_seat_for(actor.player):
        raise Illegal(Reason.NOT_SEATED)
    if not is_open(context, table, actor.player):
        raise Refused(Why.TALK_IS_OVER)


async def _line(context: Context, actor: Actor, table: GameTable, text: str) -> Line:
    _require_open(context, actor, table)
    if why := await why_only_reactions(context, table, actor.person.id):
        raise Refused(why)
    if not 0 < len(text := tidy(text)) <= LONGEST_LINE:
        raise Refused(Why.TOO_LONG if text else Why.NOTHING_TO_SAY, limit=LONGEST_LINE)
    if table.among_strangers and is_obscene_in(context.packs, table.deck.language, text):
        raise Refused(Why.NOT_FOR_STRANGERS)
    return Line(at=context.now, by=actor.person.id, text=text)


async def _add(context: Context, actor: Actor, table: GameTable, line: Line) -> None:
    talk = await _talk_for(context, actor.person, table)
    times = [each.at for each in talk.lines if each.by == line.by]
    for seconds, most in MOST_LINES.items():
        if len(times) >= most and 0 < (left := times[-most] + seconds - context.now) <= seconds:
            raise Refused(Why.TALKS_TOO_FAST, seconds=left)
    talk.lines = [*talk.lines, line][-LINES_KEPT:]
    if await draft_of(context, actor, table):
        context.work.remove(Draft, line.by)
    context.report(Talked(table, line))


async def _talk_for(context: Context, person: Person, table: GameTable) -> Talk:
    """Return a table's talk for a person to add to, and note where to erase their lines."""
    if table.id not in person.talked_at:
        kept = await context.work.load_all(Talk, person.talked_at)
        person.talked_at = [*(talk.id for talk in kept), table.id]
    talk = await load(context, table.id) or context.work.add(Talk(id=table.id))
    if not table.running:
        await count_down(context, table)
    return talk
