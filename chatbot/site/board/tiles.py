"""The 25 cards of the board."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from chatbot.language.catalogue import Selector
from chatbot.messages.acts import Act
from chatbot.messages.text import plain
from chatbot.site.board.model import Control, Tab, Tile
from chatbot.wording import duet
from chatbot.wording.pictures import picture_name
from chatbot.wording.scene import Scene
from engine.actions import Cover, GiveClue, MarkWord
from engine.board import Identity, Team
from engine.events import WordCovered, WordGuessed
from engine.phase import Phase
from engine.views import Card, View

SYMBOLS = {"red": "◆", "blue": "●", "bystander": "▬", "assassin": "✖", "agent": "★", "": ""}
MARKERS_NAMED = 2


class Choice(NamedTuple):
    word: str | None  # That Reveal would guess.
    meant: Sequence[str]


def tiles(scene: Scene, view: View, choice: Choice) -> list[Tile]:
    public = view.public
    open_now = [kind for kind in (MarkWord, Cover, GiveClue) if kind in view.actions]
    # A Duet's guesser goes by the other side of the key, so their own side does not colour the cards.
    is_guessing = MarkWord in open_now
    keys = view.key.cards if view.key and not public.outcome else public.cards
    moves = {
        event.word: (order, isinstance(event, WordCovered))
        for order, event in enumerate(public.log)
        if isinstance(event, WordGuessed | WordCovered)
    }
    names = {look: scene.say.label("page-identity", look=Selector(look)) for look in SYMBOLS if look}
    short, found = _short_names(scene) if public.marks else {}, []
    for place, (card, own) in enumerate(zip(public.cards, keys, strict=True)):
        look, key_look = (
            (look_of(scene, card.identity), "") if card.covered else ("", look_of(scene, own.identity))
        )
        markers, doubters = (
            [mark.by for mark in public.marks if (mark.word, mark.against) == (card.word, against)]
            for against in (False, True)
        )
        others = markers if scene.has_others else []
        tabs, about = (
            ((), [names[look], scene.say.label("page-covered")])
            if card.covered
            else _tabs(scene, card, names)
        )
        about += [names[key_look]] if key_look else []
        about += [scene.say.label("page-marked-by", names=scene.names.all(others))] if others else []
        about += [scene.say.label("page-doubted-by", names=scene.names.all(doubters))] if doubters else []
        order, is_by_cover = moves.get(card.word, (None, False))
        found.append(
            Tile(
                word=card.word,
                caption=picture_name(card.word, scene.say.language),
                place=place,
                look=look,
                key_look="" if is_guessing else key_look,
                symbol=SYMBOLS[look or key_look],
                name=", ".join(about),
                order=order,
                is_by_cover=is_by_cover,
                tabs=tabs,
                marks=_initials(short, others),
                marks_against=_initials(short, doubters),
                is_chosen=card.word in choice.meant
                if GiveClue in open_now
                else card.word == choice.word and scene.reader in markers,
                control=None if card.covered else _control(scene, view, card, place, open_now),
            )
        )
    return found


def look_of(scene: Scene, identity: Identity | None) -> str:
    """Return the CSS class for an identity."""
    return "agent" if scene.view.rules.is_two_sided and identity in duet.AGENTS else identity or ""


def _tabs(scene: Scene, card: Card, names: Mapping[str, str]) -> tuple[tuple[Tab, ...], list[str]]:
    """Return what a Duet's sides are known to have on a card: as tabs, and in words."""
    looks = [
        (side, look_of(scene, card.identity_on(side)))
        for side in Team
        if card.sides and card.identity_on(side) is not Identity.BYSTANDER
    ]
    looks = looks if card.sides else [(side, Identity.BYSTANDER.value) for side in card.missed_by]
    about = [
        scene.say.label("page-for-side", what=names[look], names=duet.players_of(scene, side))
        for side, look in looks
    ]
    return tuple(Tab(look, SYMBOLS[side] + SYMBOLS[look]) for side, look in looks), about


def _initials(short: Mapping[str, str], players: Sequence[str]) -> str:
    return " ".join(short[each] for each in players) if len(players) <= MARKERS_NAMED else f"{len(players)}×"


def _short_names(scene: Scene) -> dict[str, str]:
    """Return each player's name, cut to the fewest letters that tell them from the others."""
    names = {
        seat.player: plain(scene.names.one(seat.player)).strip("\u2068\u2069") for seat in scene.view.seats
    }

    def shortest(name: str) -> str:
        others = [other for other in names.values() if other != name]
        size = next(
            (size for size in range(2, 5) if all(other[:size] != name[:size] for other in others)), None
        )
        return name[:size] if size else name[:2] + "…" + name.rstrip(".)")[-2:].strip(" (")

    return {player: shortest(name) for player, name in names.items()}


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
