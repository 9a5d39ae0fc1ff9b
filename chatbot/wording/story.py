"""The story of a finished game, in words."""

from collections.abc import Sequence
from itertools import groupby

from chatbot.language.catalogue import Selector
from chatbot.messages.text import Text, join
from chatbot.wording.names import isolated
from chatbot.wording.scene import Scene
from engine.board import SetClue
from engine.clue import Clue
from engine.seats import Player, Role, is_ai
from engine.story import Episode, Story
from scoring.results import Result


def listed(words: Sequence[str]) -> str:
    return ", ".join(map(isolated, words))


def moment(scene: Scene, story: Story) -> Text:
    """Return the moment that decided the game, and who made it."""
    say, names, outcome = scene.say, scene.names, scene.view.outcome
    if story.moment is None:
        ending = outcome.ending if outcome else None
        return say("story-ended-by", name=names.one(scene.ended_by), ending=ending) if scene.ended_by else ()
    twist, event, episode = story.moment
    return say(
        "story-moment",
        twist=twist,
        name=names.one(event.by),
        anyone=event.by is not None,
        word=isolated(event.word),
        clue=scene.clue(episode.given.clue) if episode else (),
        any=episode is not None,
        team=outcome.winner if outcome else None,
    )


def best_clue(scene: Scene, story: Story) -> Text:
    if (best := story.best) is None:
        return ()
    name = scene.names.one(best.given.by)
    return scene.say("story-best", clue=scene.clue(best.given.clue), name=name, words=listed(best.found))


def meaning(scene: Scene, episode: Episode) -> Text:
    """Return what a clue meant."""
    clue, name = scene.clue(episode.given.clue), scene.names.one(episode.given.by)
    return scene.say("story-meant", clue=clue, name=name, words=listed(episode.meant))


def misunderstandings(scene: Scene, story: Story) -> list[Text]:
    """Return what was meant by each clue whose words were not all found in its turn, the latest first."""
    return [meaning(scene, episode) for episode in reversed(story.episodes) if episode.missed]


def series(scene: Scene) -> Text:
    """Return the running score of a game and the ones of which it was the rematch."""
    say, score = scene.say, scene.series
    if score is None or score.games < 2:
        return ()
    if not scene.view.rules.has_rivals:
        return say("story-series-together", games=score.games, wins=score.won_together, points=score.points)
    people = [seat.player for seat in scene.view.seats if seat.team and not is_ai(seat.player)]
    by_wins = groupby(
        sorted(people, key=lambda each: -score.wins.get(each, 0)), lambda each: score.wins.get(each, 0)
    )
    tallies = (say("story-wins", names=scene.names.all(players), wins=wins) for wins, players in by_wins)
    return say("story-series", games=score.games, tallies=join(" · ", tallies))


def parting(scene: Scene, result: Result, mention: Sequence[Player] = ()) -> Text:
    """Return a word for the winners and another for the losers. One reader gets only their own."""
    say, loser, seats = scene.say, result.outcome.loser, scene.view.seats
    sides: dict[str, list[Player]] = {"won": [], "lost": [], "neither": []}
    for seat in (each for each in seats if not is_ai(each.player)):
        is_neither = result.score is not None or loser is None or seat.team is None
        sides["neither" if is_neither else "lost" if seat.team is loser else "won"].append(seat.player)
    if scene.reader:
        own = (side for side in ("won", "lost") if scene.reader in sides[side])
        return next((say("story-you", side=Selector(side)) for side in own), ())
    words = (
        say("story-they", side=Selector(side), names=scene.names.all(players, mention))
        for side, players in sides.items()
        if players
    )
    return join("\n", words)


def solution(scene: Scene) -> list[Text]:
    """Return a heading and the clues that the board was set for, if it was a puzzle or a spymaster's."""
    say, clues = scene.say, scene.view.set_clues
    is_puzzle = any(each.why for each in clues)
    if not (is_puzzle or (clues and scene.view.seats[0].role is Role.SPYMASTER)):
        return []

    def line(each: SetClue) -> Text:
        reasons = join(", ", (say("story-reason", word=word, why=why) for word, why in each.reasons.items()))
        clue = scene.clue(Clue(word=each.clue, number=len(each.words)))
        return say("story-set-clue", clue=clue, words=reasons or listed(each.words))

    return [say("story-solution", puzzle=is_puzzle), *map(line, clues)]
