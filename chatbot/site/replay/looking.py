"""Gathering a replay's screen. `?move=3&key=1` shows a move, and `?clue=2` the debrief of a clue."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from chatbot.messages.text import Text, join, lines, plain
from chatbot.site.board import story, tiles
from chatbot.site.board.model import Tile
from chatbot.site.screen import Screen, Visit
from chatbot.store.game_records import Debrief
from chatbot.store.tables import Table
from chatbot.usecases.past.games import PastGame, would_spoil
from chatbot.usecases.tables.watching import may_look
from chatbot.wording import debrief as debriefs
from chatbot.wording import past as wording
from chatbot.wording.endings import verdict_for, why_for
from chatbot.wording.gathering import scene_of_past
from chatbot.wording.scene import Scene
from chatbot.wording.story import meaning
from engine.advice import Review
from engine.rules.open_actions import OpenActions
from engine.seats import is_ai
from engine.story import Episode
from engine.views import View


class Shown(NamedTuple):
    """What differs between a move and a clue's debrief."""

    step: wording.Step
    headline: Text
    prompt: Text
    notes: Text
    tiles: list[Tile]
    place: int
    places: range
    address_of: Callable[[int], str]
    details: Text = ()


async def replay(visit: Visit, past: PastGame) -> Screen:
    context, person, id_ = visit.context, visit.person, past.stored.id
    end = await scene_of_past(context, past, visit.say, person.id if person else None)
    debrief, table = await context.work.load(Debrief, id_), await context.work.load(Table, id_)
    clue, with_key = visit.number("clue"), bool(visit.number("key"))
    is_debrief = bool(debrief and clue and end.story.episodes)
    shown = (
        _debrief(end, past, debrief.reviews, clue or 1)
        if debrief and is_debrief
        else _move(end, past, visit.number("move") or 0, with_key=with_key)
    )
    is_at_hand = bool(person and table and await may_look(context, person, table))
    values = {
        "table": id_,
        "shown": shown,
        "look": "agent" if end.view.rules.is_two_sided else shown.step.team or "bystander",
        "seen": len(shown.step.scene.view.log),
        "language": past.stored.result.language,
        "with_key": with_key,
        "is_debrief": is_debrief,
        "has_debrief": bool(debrief and end.story.episodes),
        "may_debrief": is_at_hand and past.stored.result.language in context.packs.with_partner,
        "is_at_hand": is_at_hand,
        # Without the key, the story would give the game away before its last move.
        "story": story.told(end) if is_debrief or with_key or shown.place == shown.places[-1] else None,
        "may_share": bool(person and past.game.seat(person.id)),
        "is_held_back": past.record.is_shared and await would_spoil(context, past),
        "link": visit.gate.site.replay(id_) if past.record.is_shared else None,
    }
    return Screen("replay/replay.html", plain(end.title), values, [id_])


def _move(end: Scene, past: PastGame, number: int, *, with_key: bool) -> Shown:
    step, result = wording.step(end, past, number, with_key=with_key), past.stored.result
    episode = step.episode if with_key else None
    ended = join(". ", (verdict_for(end, result), why_for(end, result))) if step.number == step.last else ()
    return Shown(
        step=step,
        headline=step.headline,
        prompt=step.caption or end.say("replay-how"),
        notes=lines(ended, meaning(end, episode) if episode and episode.meant else ()),
        tiles=_tiles(step, past, dict.fromkeys(episode.meant if episode else (), "◎")),
        place=step.number,
        places=range(step.last + 1),
        address_of=lambda move: f"replay/{end.table}?move={move}" + "&key=1" * with_key,
    )


def _debrief(end: Scene, past: PastGame, reviews: list[Review], clue: int) -> Shown:
    """Return the board as a clue's giver saw it, with what it meant and how the AI read it on the cards."""
    episodes = end.story.episodes
    episode = episodes[min(clue, len(episodes)) - 1]
    review, name = reviews[episode.number], end.names.one(episode.given.by)
    step = wording.step(end, past, past.stops.index(episode.place + 1), with_key=True)
    return Shown(
        step=step,
        headline=step.headline,
        prompt=end.say("page-debrief-legend", name=name, ranked=bool(review.ranking)),
        notes=lines(*debriefs.remarks(end, episode, review)),
        tiles=_tiles(step, past, _notes(episode, review)),
        place=min(clue, len(episodes)),
        places=range(1, len(episodes) + 1),
        address_of=lambda clue: f"replay/{end.table}?clue={clue}",
        details=debriefs.paragraph(end, episode, review),
    )


def _notes(episode: Episode, review: Review) -> dict[str, str]:
    """Return what to write on each card: that it was meant, its place in the AI's ranking, and its link."""
    meant = episode.meant or (review.meant if is_ai(episode.given.by) else ())
    ranks, assassin = {word: str(rank) for rank, word in enumerate(review.ranking, 1)}, review.assassin
    links = {link.word: link.through for link in filter(None, (*review.links, assassin))}
    return {
        word: "◎" * (word in meant) + ranks.get(word, "") + (f"\n{links[word]}" if links.get(word) else "")
        for word in (*meant, *ranks, *links)
    }


def _tiles(step: wording.Step, past: PastGame, notes: Mapping[str, str]) -> list[Tile]:
    view = View(step.scene.view, None, None, OpenActions(past.game, []))
    found = tiles.tiles(step.scene, view, tiles.Choice(None, ()))
    return [tile._replace(note=notes.get(tile.word, "")) for tile in found]
