"""The text of a hint or a debrief, once the AI has worked it out."""

from chatbot.messages.questions import Debriefed, Hinted
from chatbot.messages.text import Text
from chatbot.usecases.context import Context
from chatbot.usecases.events import AdviceGiven
from chatbot.wording.debrief import debrief
from chatbot.wording.scene import Scene
from engine.clue import Clue


def advice_text(context: Context, scene: Scene, advice: AdviceGiven) -> Text:
    table, thought, say = advice.table, advice.thought, scene.say
    if table.game.step != thought.step:
        return say("hint-too-late")
    if isinstance(thought, Debriefed):
        return debrief(scene, thought.reviews, is_read=table.deck.language in context.packs.with_partner)
    if isinstance(thought, Hinted):
        return hint_text(scene, thought.hint)
    return say("failed")


def _hint(scene: Scene, hint: Clue | str | None) -> Text:
    if isinstance(hint, Clue):
        return scene.say("hint-clue", clue=scene.clue(hint))
    if hint:
        return scene.say("hint-word", word=hint)
    return scene.say("hint-gamble" if scene.view.passing_loses else "hint-pass")


def hint_text(scene: Scene, hint: Clue | str | None) -> Text:
    return scene.say("hint", text=_hint(scene, hint), mission=bool(scene.mission))
