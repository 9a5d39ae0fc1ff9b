"""A daily board's result. The version to forward shows how each turn went, and gives no word away."""

from chatbot.language.catalogue import Catalogue, Selector
from chatbot.messages.site import Site
from chatbot.messages.text import Span, Text, join, lines
from chatbot.store.tables import GameTable
from chatbot.usecases.context import Context
from chatbot.usecases.moves.endings import result_at
from chatbot.usecases.solo.daily_results import DailyResult, friends_games
from chatbot.wording.gathering import scene_for
from chatbot.wording.scene import Scene
from chatbot.wording.standings import mean
from chatbot.wording.story import listed
from engine.board import Identity
from engine.seats import Role
from engine.story import Episode
from scoring.results import Result


def grid(scene: Scene) -> list[str]:
    """Return a row for each turn, with a circle for each guess."""
    return [_circles(scene, episode) for episode in scene.story.episodes if episode.guesses]


def shareable(scene: Scene, result: Result, standing: DailyResult, site: Site | None) -> Text:
    say, daily = scene.say, result.daily
    assert daily is not None
    details = {"language": Selector(daily.language), "role": daily.role, "ranked": result.is_ranked}
    return lines(
        say("daily-share", day=str(daily.day), **details),
        *((Span(text=turn),) for turn in grid(scene)),
        _score(say, result, standing.streak, result.variant.par),
        (Span(text=site.daily(scene.table, daily, is_today=standing.is_today)),) if site else (),
    )


async def friends_clues(context: Context, say: Catalogue, table: GameTable) -> list[list[Text]]:
    """Return the score and the clues of each friend who has finished the same spymaster's board."""
    if not (table.daily and table.daily.role is Role.SPYMASTER):
        return []
    shown = []
    for theirs in await friends_games(context, table):
        scene = await scene_for(context, theirs, say, table.home)
        result = result_at(theirs)
        score = join(" · ", (_score(say, result, 0, None), () if result.is_ranked else say("daily-unranked")))
        clues = (
            say(
                "daily-friend-clue",
                clue=scene.clue(each.given.clue),
                circles=_circles(scene, each),
                words=listed([guess.word for guess in each.guesses]),
            )
            for each in scene.story.episodes
        )
        shown.append([say("daily-friend", name=scene.names.one(theirs.home), score=score), *clues])
    return shown or [[say("daily-no-friends")]]


def _circles(scene: Scene, episode: Episode) -> str:
    team = scene.view.team
    # Circles, because programs recognise a key by lines that start with squares.
    circles = {team.agent: "🟢", team.other.agent: "🟠", Identity.BYSTANDER: "⚪", Identity.ASSASSIN: "⚫"}
    return "".join(circles[guess.identity] for guess in episode.guesses)


def _score(say: Catalogue, result: Result, streak: int, par: int | None) -> Text:
    return say("daily-share-score", score=result.score, turns=result.turns, streak=streak, par=par)


def the_field(say: Catalogue, standing: DailyResult, result: Result) -> Text:
    """Say how the day's other players did."""
    others = standing.others
    if not (count := sum(others.values())):
        return say("daily-first", role=result.people[0].role) if standing.is_today else ()
    average = mean(sum(score * players for score, players in others.items()), count)
    beaten = sum(players for score, players in others.items() if score < (result.score or 0))
    return say("daily-field", count=count, won=count - others.get(0, 0), mean=average, beaten=beaten)


def against_par(say: Catalogue, result: Result) -> Text:
    par = result.variant.par
    if par is None:
        return ()
    if result.score or result.stars:
        return say(
            "par-result",
            par=par,
            turns=result.turns,
            over=max(0, result.turns - par),
            under=max(0, par - result.turns),
        )
    return say("par", par=par)
