"""The AI's next action, in whichever seat the game waits for."""

from random import Random

from engine.actions import Action, Cover, GiveClue
from engine.clue import Verdict
from engine.partner import operative, spymaster
from engine.partner.repertoire import Repertoire
from engine.phase import Phase
from engine.views import KeyView, PublicView


def next_action(repertoire: Repertoire, view: PublicView, key: KeyView | None, random: Random) -> Action:
    """Return the AI's next action.

    A guesser has a key only in Duet. The rules never ask the AI to judge or defend a clue.
    """
    if key is None or view.phase is Phase.GUESS:
        return operative.move(repertoire.listener, view, key)
    if view.phase is Phase.CLUE:
        clue, meant = spymaster.clue_for(repertoire, key, view, random)
        meant = [] if clue.number == 0 else meant
        return GiveClue(clue.but(word=clue.word.upper()), Verdict(), meant=tuple(meant))
    return Cover(spymaster.word_to_cover(repertoire.listener, key, own=view.phase is Phase.PENALTY))
