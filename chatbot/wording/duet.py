"""Text that only Duet has: its count of turns and agents, its tips, and both sides of its key."""

from chatbot.messages.text import Text, lines
from chatbot.wording.scene import Scene
from engine.board import Identity, Team
from engine.events import WordGuessed
from engine.phase import Phase
from engine.views import Card

AGENTS = (Identity.RED, Identity.BLUE)


def status(scene: Scene) -> Text:
    view = scene.view
    return scene.say("duet-status", agents=max(view.agents_left.values()), turns=view.turns_unspent)


def notes(scene: Scene) -> Text:
    """List the words that each side has guessed and found to be bystanders, as the picture shows them."""
    showing = [card for card in scene.view.cards if not card.covered]
    missed = {side: [card.word for card in showing if side in card.missed_by] for side in Team}
    return lines(
        *(
            scene.say("duet-missed", team=side, names=players_of(scene, side), words=", ".join(words))
            for side, words in missed.items()
            if words
        )
    )


def tip(scene: Scene) -> Text:
    """Return a tip for someone's first Duet, while the reader has a move to make."""
    view = scene.view
    if not (view.rules.is_two_sided and scene.is_first_game and scene.awaits_reader) or view.is_sudden_death:
        return ()
    if view.phase is Phase.CLUE:
        return scene.say("duet-tip-clue" if view.turn <= 2 else "duet-tip-missed") if view.turn <= 4 else ()
    return scene.say("duet-tip-go-on" if view.guesses else "duet-tip-guess") if view.turn <= 2 else ()


def is_opening(scene: Scene) -> bool:
    """Whether a Duet waits for its first clue, which either side may give."""
    return scene.view.rules.is_two_sided and not scene.view.log


def players_of(scene: Scene, side: Team) -> Text:
    players = [seat.player for seat in scene.view.seats if seat.team is side]
    return scene.names.all(players) or scene.say("team-name", team=side)


def found(scene: Scene) -> set[str]:
    return {each.word for each in scene.view.log if isinstance(each, WordGuessed) and each.identity in AGENTS}


def unfound(scene: Scene) -> Text:
    """List the words that were not covered, under what each side of the key says of them."""
    say, showing = scene.say, [card for card in scene.view.cards if not card.covered]

    def row(label: Text, cards: list[Card]) -> Text:
        words = ", ".join(card.word for card in cards)
        return say("ending-unfound", label=label, words=words) if cards else ()

    def of(side: Team, identity: Identity) -> Text:
        label = say("duet-left", team=side, identity=identity, names=players_of(scene, side))
        return row(label, [card for card in showing if card.identity_on(side) is identity])

    harmless = [card for card in showing if card.sides == (Identity.BYSTANDER, Identity.BYSTANDER)]
    return lines(
        *(of(side, side.agent) for side in Team),
        *(of(side, Identity.ASSASSIN) for side in Team),
        row(say("identity-label", identity=Identity.BYSTANDER), harmless),
    )
