"""The buttons of a page: those for the move at hand under the board, and the rest in a menu."""

from collections.abc import Sequence

from chatbot.messages.acts import Act
from chatbot.site.board.model import Control
from chatbot.wording.scene import Scene
from engine.phase import Phase
from engine.views import View

MAIN = {
    Act.ALLOW: "button-allow",
    Act.REFUSE: "button-refuse",
    Act.CONCEDE: "button-concede",
    Act.INSIST: "button-insist",
    Act.CHALLENGE: "button-challenge",
    Act.UNDO: "button-undo",
    Act.JOIN: "page-rejoin",
    Act.DEBRIEF: "button-debrief",
}
MORE = {
    Act.HINT: "help-button-hint",
    Act.SNOOZE: "page-snooze",
    Act.NUDGE: "button-nudge-them",
    Act.TIMER: "button-timer",
    Act.SKIP: "button-skip",
    Act.TAKEOVER: "button-takeover",
    Act.ADDBOT: "button-stand-in",
    Act.INVITE: "page-invite",
    Act.RESIGN: "help-button-resign",
    Act.LEAVE: "button-leave",
    Act.STOP: "help-button-stop",
}
ASKED_FIRST = (Act.HINT, Act.SKIP, Act.TAKEOVER, Act.RESIGN, Act.LEAVE, Act.STOP)


def controls(scene: Scene, view: View, acts: Sequence[Act]) -> tuple[list[Control], list[Control]]:
    label, phase = scene.say.label, view.public.phase
    labels = MAIN | ({Act.ALLOW: "button-withdraw"} if phase is Phase.CHALLENGE else {})
    if phase is Phase.PENALTY:
        labels = {act: text for act, text in labels.items() if act is not Act.ALLOW} | {
            Act.COVER: "button-no-cover"
        }
    labels[Act.JOIN] = "page-rejoin" if view.seat else "page-join"
    main = [
        Control(label(text), act, is_main=act is Act.ALLOW) for act, text in labels.items() if act in acts
    ]
    more = [
        Control(
            label(text),
            act,
            question=label("page-confirm", verb=act, rated=scene.has_group and view.public.rules.has_rivals)
            if act in ASKED_FIRST
            else "",
        )
        for act, text in MORE.items()
        if act in acts
    ]
    return [*_guessing(scene, view, acts), *main], more


def kicks(scene: Scene, players: Sequence[str]) -> list[Control]:
    label, names = scene.say.label, scene.names
    return [
        Control(
            label("page-kick", name=names.one(player)),
            Act.KICK,
            text=player,
            question=label("page-confirm-kick", name=names.one(player)),
        )
        for player in players
    ]


def _guessing(scene: Scene, view: View, acts: Sequence[Act]) -> list[Control]:
    """Return Reveal and End turn. An operative always has them, so nothing moves when their turn comes.

    The script makes Reveal name the chosen word, since it knows of a tap before the server does.
    """
    if view.public.outcome or not (
        Act.GUESS in acts or (view.key is None and view.seat and view.seat.present)
    ):
        return []
    end_turn = Control(scene.say.label("button-end-turn"), Act.PASS if Act.PASS in acts else None)
    against = [Control(scene.say.label("page-not-this"), Act.NOT)] if Act.NOT in acts else []
    return [*against, Control(scene.say.label("button-reveal"), Act.GUESS, is_main=True), end_turn]


def onward(scene: Scene, rematch: str | None, mission: int | None) -> list[Control]:
    """Return the buttons for what to play next: an open `rematch`, the next `mission`, or the same again."""
    label, solo = scene.say.label, scene.solo
    if rematch:
        return [Control(label("page-to-rematch"), None, is_main=True, path=f"game/{rematch}")]
    if solo and solo.day:
        return []
    again = Control(label("button-again" if solo else "button-rematch"), Act.REMATCH, is_main=not mission)
    return (
        [Control(label("page-next-mission"), None, is_main=True, path=f"campaign/{mission}"), again]
        if mission
        else [again]
    )
