"""What a page says above its board: the clue, the counts, whose move it is, and how the game ended."""

from chatbot.messages.text import Text, join, lines
from chatbot.site.board.model import Counter, Status
from chatbot.site.board.tiles import SYMBOLS
from chatbot.wording import duet
from chatbot.wording.daily import against_par
from chatbot.wording.endings import stars_earned, why_it_ended
from chatbot.wording.history import turn_lines
from chatbot.wording.missions import mission_notes
from chatbot.wording.news import told
from chatbot.wording.scene import Scene
from chatbot.wording.waiting import clue_in_question, nobody_to_guess, number_reached, sand, waiting_for
from engine.board import Team
from engine.phase import Phase
from engine.seats import is_ai
from engine.views import View
from scoring.results import Result


def status(scene: Scene, view: View, *, shows_key: bool) -> Status:
    """Return the lines above the board."""
    public, say = view.public, scene.say
    is_yours = scene.reader in public.awaited
    turn = say("picture-turn", team=public.team, turn=public.turn, mode=public.variant.mode)
    if public.clue:
        headline, detail = scene.clue(public.clue), say("guesses-left", count=public.guesses_left)
    elif public.is_sudden_death:
        headline, detail = say("picture-sudden-death"), ()
    else:
        headline, detail = turn, ()
    par = say("par-now", par=public.variant.par, turn=public.turn) if public.variant.par else ()
    return Status(
        team=None if public.rules.is_two_sided else public.outcome.winner if public.outcome else public.team,
        headline=headline,
        detail=join(" · ", (detail, par, sand(scene, brief=True))),
        counters=_counters(scene, view.seat.team if view.seat else None),
        prompt=()
        if public.outcome
        else _prompt(scene, view, shows_key=shows_key)
        if is_yours
        else _waiting(scene),
        notes=told(scene.settlement, say, scene.names) or _notes(scene),
        spoken=lines(turn, *turn_lines(scene)[-1:]) if public.clue else (),
        is_yours=is_yours,
        is_guessing=is_yours and public.phase is Phase.GUESS,
    )


def outcome(scene: Scene, result: Result) -> Text:
    """Return why a game ended, and what it earned."""
    return join(
        " ", (why_it_ended(scene, result), against_par(scene.say, result), stars_earned(scene.say, result))
    )


def _counters(scene: Scene, ours: Team | None) -> list[Counter]:
    view, label = scene.view, scene.say.label
    if not view.rules.is_two_sided:
        return [_agents_of(scene, team, is_ours=team is ours) for team in Team]
    agents, turns = max(view.agents_left.values()), label("picture-turns", count=view.turns_unspent)
    return [
        Counter("agent", f"★ {agents}", label("page-agents", team=None, count=agents)),
        Counter("bystander", turns, turns),
    ]


def _agents_of(scene: Scene, team: Team, *, is_ours: bool) -> Counter:
    left, whose = scene.view.agents_left[team], scene.say.label("page-ours") if is_ours else ""
    name = scene.say.label("page-agents", team=team, count=left)
    return Counter(team, f"{SYMBOLS[team]} {left}", f"{name} ({whose})" if whose else name, whose)


def _notes(scene: Scene) -> Text:
    if not scene.view.outcome:
        return nobody_to_guess(scene) or mission_notes(scene) or duet.tip(scene) or lines(*_latest(scene))
    if not scene.view.rules.is_two_sided:
        return ()
    red, blue = (duet.players_of(scene, side) for side in Team)
    return scene.say("page-two-sides", red=red, blue=blue)


def _prompt(scene: Scene, view: View, *, shows_key: bool) -> Text:
    public, say = view.public, scene.say
    if public.is_sudden_death:
        return say("duet-sudden-death")
    if public.phase is Phase.GUESS and public.passing_loses:
        return say("last-turn")
    if number_reached(public):
        return say("page-word-owed" if public.is_a_word_owed else "may-end-turn")
    if public.phase in (Phase.COVER, Phase.PENALTY) and not shows_key:
        return say("page-key-first")
    clue = clue_in_question(scene, view.key) if view.key else ()
    return say("page-prompt", phase=public.phase, clue=clue, alone=bool(scene.solo))


def _waiting(scene: Scene) -> Text:
    if not scene.view.awaited:
        return scene.say("page-seat-empty")
    if scene.view.phase in (Phase.APPROVAL, Phase.CHALLENGE, Phase.PENALTY):
        return join(" ", (scene.say("page-dispute", phase=scene.view.phase), waiting_for(scene)))
    return (
        scene.say("page-bot-stuck")
        if scene.stalled and any(map(is_ai, scene.view.awaited))
        else waiting_for(scene)
    )


def _latest(scene: Scene) -> list[Text]:
    """Return the last turn that is over, in which the board has changed since the reader may have looked."""
    turns = turn_lines(scene)
    return (turns[:-1] if scene.view.clue else turns)[-1:]
