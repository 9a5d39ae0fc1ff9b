"""The 25 cards of a page."""

from collections.abc import Sequence
from typing import NamedTuple

from chatbot.language.catalogue import Selector
from chatbot.messages.acts import Act
from chatbot.messages.text import plain
from chatbot.site.board.model import Control, Tab, Tile
from chatbot.wording import duet
from chatbot.wording.scene import Scene
from engine.actions import Cover, GiveClue, MarkWord
from engine.board import Identity, Team
from engine.phase import Phase
from engine.views import Card, View

SYMBOLS = {"red": "◆", "blue": "●", "bystander": "▬", "assassin": "✖", "agent": "★", "": ""}


class Choice(NamedTuple):
    word: str | None  # That Reveal would guess.
    meant: Sequence[str]


def tiles(scene: Scene, view: View, choice: Choice) -> list[Tile]:
    open_now = [kind for kind in (MarkWord, Cover, GiveClue) if kind in view.actions]
    keys = view.key.cards if view.key and not view.public.outcome else [None] * len(view.public.cards)
    names = {look: scene.say.label("page-identity", look=Selector(look)) for look in SYMBOLS if look}
    found = []
    for place, (card, own) in enumerate(zip(view.public.cards, keys, strict=True)):
        look, key_look = (
            _look(scene, card.identity),
            _look(scene, own.identity if own and not card.covered else None),
        )
        markers = [mark.by for mark in view.public.marks if mark.word == card.word]
        tabs = () if card.covered else tuple(_tabs(scene, card))
        is_chosen = (
            card.word in choice.meant
            if GiveClue in open_now
            else card.word == choice.word and scene.reader in markers
        )
        found.append(
            Tile(
                word=card.word,
                look=look,
                symbol=SYMBOLS[look],
                key_look=key_look,
                key_symbol=SYMBOLS[key_look],
                key_name=names.get(key_look, ""),
                name=_name(scene, card, look, tabs, markers),
                is_covered=card.covered,
                tabs=tabs,
                marks=_initials(scene, markers),
                is_chosen=is_chosen,
                control=None if card.covered else _control(scene, view, card, place, open_now),
            )
        )
    return found


def _look(scene: Scene, identity: Identity | None) -> str:
    return "agent" if scene.view.rules.is_two_sided and identity in duet.AGENTS else identity or ""


def _tabs(scene: Scene, card: Card) -> list[Tab]:
    if card.sides is None:
        return [Tab(side, side, SYMBOLS[side] + SYMBOLS[Identity.BYSTANDER]) for side in card.missed_by]
    looks = ((side, _look(scene, card.identity_on(side))) for side in Team)
    return [
        Tab(side, look, SYMBOLS[side] + SYMBOLS[look]) for side, look in looks if look != Identity.BYSTANDER
    ]


def _name(scene: Scene, card: Card, look: str, tabs: Sequence[Tab], markers: Sequence[str]) -> str:
    label = scene.say.label
    parts = [label("page-identity", look=Selector(look))] if look else []
    parts += [label("page-covered")] if card.covered else []
    for tab in tabs:
        what = label("page-identity", look=Selector(tab.look if card.sides else Identity.BYSTANDER.value))
        parts.append(label("page-for-side", what=what, names=duet.players_of(scene, tab.side)))
    parts += [label("page-marked-by", names=scene.names.all(markers))] if markers else []
    return ", ".join(parts)


def _initials(scene: Scene, markers: Sequence[str]) -> str:
    if len(markers) > 3:
        return f"{len(markers)}×"
    return " ".join(plain(scene.names.one(player)).strip("\u2068")[:2] for player in markers)


def _control(scene: Scene, view: View, card: Card, place: int, open_now: Sequence[type]) -> Control | None:
    """Return what a tap on an uncovered card does: mark it, cover it, or note that a clue means it."""
    side = view.seat.team if view.seat else None
    if MarkWord in open_now:
        return None if side in card.missed_by else Control("", Act.MARK, card=place)
    if Cover in open_now and view.key:
        team = view.key.team if view.public.phase is Phase.PENALTY else view.key.team.other
        question = scene.say.label("page-confirm-cover", word=card.word)
        return (
            Control("", Act.COVER, card=place, question=question)
            if card.word in view.key.uncovered(team.agent)
            else None
        )
    return Control("", Act.MEAN, card=place) if GiveClue in open_now and not scene.solo else None
