"""The buttons of a page: those for the move at hand under the board, and the rest in a menu."""

from collections.abc import Sequence

from chatbot.commands.grammar import Command, Verb
from chatbot.render.page.model import Control
from chatbot.render.scene import Scene
from engine.phase import Phase
from engine.views import View

MAIN = {
    Verb.ALLOW: "button-allow",
    Verb.REFUSE: "button-refuse",
    Verb.CONCEDE: "button-concede",
    Verb.INSIST: "button-insist",
    Verb.CHALLENGE: "button-challenge",
    Verb.JOIN: "page-rejoin",
    Verb.DEBRIEF: "button-debrief",
}
MORE = {
    Verb.HINT: "help-button-hint",
    Verb.SNOOZE: "page-snooze",
    Verb.TIMER: "button-timer",
    Verb.SKIP: "button-skip",
    Verb.TAKEOVER: "button-takeover",
    Verb.ADDBOT: "button-stand-in",
    Verb.RESIGN: "help-button-resign",
    Verb.LEAVE: "button-leave",
    Verb.STOP: "help-button-stop",
}
ASKED_FIRST = (Verb.HINT, Verb.SKIP, Verb.TAKEOVER, Verb.RESIGN, Verb.LEAVE, Verb.STOP)


def controls(
    scene: Scene, view: View, verbs: Sequence[Verb], chosen: str | None
) -> tuple[list[Control], list[Control]]:
    label, phase = scene.say.label, view.public.phase
    labels = MAIN | ({Verb.ALLOW: "button-withdraw"} if phase is Phase.CHALLENGE else {})
    if phase is Phase.PENALTY:
        labels = {verb: text for verb, text in labels.items() if verb is not Verb.ALLOW} | {
            Verb.COVER: "button-no-cover"
        }
    main = [
        Control(label(text), Command(verb), is_main=verb is Verb.ALLOW)
        for verb, text in labels.items()
        if verb in verbs
    ]
    more = [
        Control(
            label(text),
            Command.of(verb, "yes" if verb in (Verb.RESIGN, Verb.STOP) else None),
            question=label("page-confirm", verb=verb, rated=scene.has_group and view.public.rules.has_rivals)
            if verb in ASKED_FIRST
            else "",
        )
        for verb, text in MORE.items()
        if verb in verbs
    ]
    return [*_guessing(scene, view, verbs, chosen), *main], more


def kicks(scene: Scene, players: Sequence[str]) -> list[Control]:
    label, names = scene.say.label, scene.names
    return [
        Control(
            label("page-kick", name=names.one(player)),
            Command.of(Verb.KICK, f"#{player}"),
            question=label("page-confirm-kick", name=names.one(player)),
        )
        for player in players
    ]


def _guessing(scene: Scene, view: View, verbs: Sequence[Verb], chosen: str | None) -> list[Control]:
    """Return Reveal and End turn. An operative always has them, so nothing moves when their turn comes."""
    label, public = scene.say.label, view.public
    if public.outcome or not (Verb.GUESS in verbs or (view.key is None and view.seat and view.seat.present)):
        return []
    is_marked = Verb.GUESS in verbs and any(
        mark.word == chosen and mark.by == scene.reader for mark in public.marks
    )
    reveal = Control(label("button-reveal"), None, is_main=True)
    if is_marked and chosen:
        place = [card.word for card in public.cards].index(chosen)
        reveal = Control(label("page-reveal", word=chosen), Command(Verb.GUESS, f"#{place}"), is_main=True)
    return [reveal, Control(label("button-end-turn"), Command(Verb.PASS) if Verb.PASS in verbs else None)]
