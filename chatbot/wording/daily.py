"""The daily board's result. The version to forward shows how each turn went, and gives no word away."""

from collections.abc import Mapping

from chatbot.language.catalogue import Catalogue, Selector
from chatbot.messages.site import Site
from chatbot.messages.text import Span, Text, lines
from chatbot.wording.scene import Scene
from chatbot.wording.standings import mean
from engine.board import Identity
from engine.events import ClueGiven, WordGuessed
from scoring.results import Result


def grid(scene: Scene) -> list[str]:
    """Return a row for each turn, with a circle for each guess."""
    team = scene.view.team
    # Circles, because programs recognise a key by lines that start with squares.
    symbols = {team.agent: "🟢", team.other.agent: "🟠", Identity.BYSTANDER: "⚪", Identity.ASSASSIN: "⚫"}
    turns: list[str] = []
    for event in scene.view.log:
        if isinstance(event, ClueGiven):
            turns.append("")
        elif isinstance(event, WordGuessed):
            turns[-1] += symbols[event.identity]
    return [turn for turn in turns if turn]


def shareable(scene: Scene, result: Result, streak: int, site: Site | None) -> Text:
    return lines(
        scene.say("daily-share", day=str(result.day), language=Selector(result.language)),
        *((Span(text=turn),) for turn in grid(scene)),
        scene.say(
            "daily-share-score", score=result.score, turns=result.turns, streak=streak, par=result.variant.par
        ),
        (Span(text=site.daily(scene.table, result.language)),) if site else (),
    )


def the_field(say: Catalogue, others: Mapping[int, int], result: Result) -> Text:
    """Say how the day's other players did. `others` counts them by score."""
    if not (count := sum(others.values())):
        return say("daily-first") if result.day else ()
    average = mean(sum(score * players for score, players in others.items()), count)
    beaten = sum(players for score, players in others.items() if score < (result.score or 0))
    return say("daily-field", count=count, won=count - others.get(0, 0), mean=average, beaten=beaten)


def against_par(say: Catalogue, result: Result) -> Text:
    par = result.variant.par
    if par is None:
        return ()
    if result.score or result.stars:
        return say("par-result", par=par, turns=result.turns, over=max(0, result.turns - par))
    return say("par", par=par)
