"""The buttons that answer a challenge, or a request to approve a clue."""

from chatbot.chat.grammar import Command, Verb
from chatbot.chat.posts.scene import ChatScene
from chatbot.messages.buttons import Button, Keyboard, Style
from engine.actions import Allow, Concede, Cover, Refuse
from engine.phase import Phase


def dispute_buttons(scene: ChatScene) -> Keyboard:
    """Return a button for each answer in a dispute that a reader of this chat can give."""
    label, phase, can = scene.say.label, scene.view.phase, scene.actions

    def answer(text: str, verb: Verb, style: Style | None = None) -> Button:
        return scene.step_button(label(text), Command(verb), style)

    rows: list[tuple[Button, ...]] = []
    if phase is Phase.APPROVAL and Refuse in can:
        rows += [(scene.button(label("button-show-clue"), Command(Verb.ASK)),)] if scene.in_group else []
        allow = answer("button-allow", Verb.ALLOW, "green")
        rows.append((allow, answer("button-refuse", Verb.REFUSE, "red")))
    if phase is Phase.CHALLENGE and Concede in can:
        rows.append((answer("button-concede", Verb.CONCEDE), answer("button-insist", Verb.INSIST)))
    if phase is Phase.CHALLENGE and Allow in can:
        rows.append((answer("button-withdraw", Verb.ALLOW),))
    if phase is Phase.PENALTY and Cover in can:
        decline = Command(Verb.COVER)
        rows.append((scene.button(label("button-no-cover"), decline, typed=str(decline)),))
    return tuple(rows)
