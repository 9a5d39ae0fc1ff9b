"""A past game in a list, and one step of its replay."""

from dataclasses import replace
from typing import NamedTuple

from chatbot.language.catalogue import Catalogue
from chatbot.messages.text import Text
from chatbot.store.homes import Person
from chatbot.store.records import StoredResult
from chatbot.usecases.context import Context
from chatbot.usecases.past.games import PastGame
from chatbot.usecases.people.quiet_hours import zone_of
from chatbot.wording.endings import verdict
from chatbot.wording.history import turn_lines
from chatbot.wording.scene import Scene
from chatbot.wording.titles import title_of_result
from engine.board import Team
from engine.events import ClueGiven
from engine.replay import rewound
from engine.story import Episode
from engine.views import public_view
from scoring.periods import day_of


class Row(NamedTuple):
    id: str
    day: str
    title: Text
    verdict: Text
    is_won: bool


class Step(NamedTuple):
    """One position of a replay."""

    scene: Scene  # Its cards are as they were then.
    number: int
    last: int
    team: Team | None  # That of the latest clue.
    headline: Text
    caption: Text
    episode: Episode | None  # That of the latest clue, if it stood.


async def row(context: Context, say: Catalogue, stored: StoredResult, reader: Person | None) -> Row:
    result = stored.result
    own = (who for who in result.people if reader and who.player == reader.id)
    is_won = any(
        not result.is_lost_by(who) and who.team and (result.score or result.outcome.loser) for who in own
    )
    day = day_of(result.ended_at, zone_of(reader.zone if reader else None))
    return Row(stored.id, str(day), await title_of_result(context, stored, say), verdict(say, result), is_won)


def step(end: Scene, past: PastGame, number: int, *, with_key: bool) -> Step:
    """Return a replay's step, or the nearest that it has. Step 0 is the deal."""
    say, stops = end.say, past.stops
    number = max(0, min(number, len(stops) - 1))
    scene = replace(end, view=public_view(rewound(past.game, stops[number], with_key=with_key)))
    log = scene.view.log
    given = next((event for event in reversed(log) if isinstance(event, ClueGiven)), None)
    number_given = sum(isinstance(event, ClueGiven) for event in log) - 1
    episode = next((each for each in end.story.episodes if each.number == number_given), None)
    headline = scene.clue(given.clue) if given else say("replay-deal")
    by = log[-1].by if log else None
    line = turn_lines(scene)[-1] if log else ()
    caption = say("replay-move", line=line, name=scene.names.one(by)) if by else line
    return Step(scene, number, len(stops) - 1, given.team if given else None, headline, caption, episode)
