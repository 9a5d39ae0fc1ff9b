"""A mission's briefing, and the notes on its rules that are shown during play."""

from chatbot.language.catalogue import Catalogue
from chatbot.messages.text import Text, join, lines, paragraphs
from chatbot.wording.scene import Scene
from engine.board import Team
from engine.campaign import MOST_STARS, Campaign, Mission
from engine.events import TurnEnd, TurnEnded
from engine.modes import RULES
from engine.phase import Phase
from engine.seats import is_ai
from engine.variant import Variant
from engine.views import PublicView

USUAL = Variant()


def stars(count: int) -> str:
    return ("★" * count).ljust(MOST_STARS, "☆")


def briefing(say: Catalogue, campaign: Campaign, mission: Mission, best: int) -> Text:
    goals = (
        say("goal", stars=stars(count), score=goal.score, misses=goal.misses)
        for count, goal in enumerate(mission.goals, 2)
    )
    return paragraphs(
        lines(mission_title(say, campaign, mission), say(f"mission-briefing-{mission.id}")),
        lines(say("mission-role", role=mission.role), *_set_up(say, mission), *_limits(say, mission.rules)),
        lines(say("goal-win", stars=stars(1)), *goals, say("goal-best", stars=stars(best)) if best else ()),
    )


def mission_title(say: Catalogue, campaign: Campaign, mission: Mission) -> Text:
    if number := campaign.number(mission):
        return say("mission", number=number, title=say(f"mission-title-{mission.id}"))
    return say("a-mission")


def title_in_private(scene: Scene) -> Text:
    """Return the heading of a game that has no group, and the par if it is on a set board."""
    par, view = scene.view.variant.par, scene.view
    return join(" · ", (scene.heading, scene.say("par-now", par=par, turn=view.turn) if par else ()))


def mission_notes(scene: Scene) -> Text:
    """Return a mission's limits, followed by a tip on the next move if the mission is coached."""
    say, view, mission = scene.say, scene.view, scene.mission
    if mission is None:
        return ()
    rules = view.variant
    return lines(
        say("mission-turn", turn=view.turn, most=rules.most_turns) if rules.most_turns else (),
        *_limits(say, rules.but(most_turns=None)),
        () if any(map(is_ai, view.awaited)) else _coaching(say, view, mission),
    )


def _set_up(say: Catalogue, mission: Mission) -> list[Text]:
    rules = mission.rules
    return [
        say("rule-cards", ours=rules.starting_agents, theirs=rules.other_agents, assassins=rules.assassins),
        say("rule-match") if len(RULES[rules.mode].teams(Team.RED)) > 1 else (),
        say("rule-puzzle") if mission.puzzle else (),
    ]


def _limits(say: Catalogue, rules: Variant) -> list[Text]:
    return [
        say("rule-turns", count=rules.most_turns) if rules.most_turns else (),
        say("rule-score", count=rules.least_score) if rules.least_score != USUAL.least_score else (),
        say("rule-covers", count=rules.covers) if rules.covers != USUAL.covers else (),
        say("rule-number", count=rules.least_number) if rules.least_number else (),
        say("rule-no-misses") if rules.no_misses else (),
    ]


def _coaching(say: Catalogue, view: PublicView, mission: Mission) -> Text:
    return _opening_tip(say, view) or (say(_tip(view)) if mission.coached and not view.passing_loses else ())


def _opening_tip(say: Catalogue, view: PublicView) -> Text:
    opening = view.variant.opening
    if opening is None or view.turn > 1:
        return ()
    return say("tip-zero" if opening.number == 0 else "tip-unlimited", giving=not view.clue)


def _tip(view: PublicView) -> str:
    ends = [event.why for event in view.log if isinstance(event, TurnEnded)]
    has_missed = ends[-1:] == [TurnEnd.MISSED]
    if view.phase is Phase.CLUE:
        return "tip-first-clue" if view.turn == 1 else "tip-misread" if has_missed else "tip-next-clue"
    if view.guesses and view.guesses_left == 1:
        return "tip-extra-guess" if view.is_a_word_owed else "tip-all-found"
    if view.guesses:
        return "tip-go-on"
    return "tip-first-guess" if view.turn == 1 else "tip-missed" if has_missed else "tip-covered"
