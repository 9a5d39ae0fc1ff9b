"""The last message of a game: one picture, and a text that fits under it."""

from collections.abc import Sequence

from chatbot.chat.grammar import Command, Verb
from chatbot.chat.posts.scene import ChatScene, command_button
from chatbot.messages.buttons import Button, Keyboard
from chatbot.messages.outgoing import Picture, Post, StoryRow, StoryWord
from chatbot.messages.text import Text, length, lines, paragraphs, plain
from chatbot.wording import story as telling
from chatbot.wording.endings import agents_found, rest_of_key, verdict, why_it_ended
from chatbot.wording.history import latest_turn
from engine.board import Team
from engine.seats import Player, is_ai
from engine.story import Episode, Run
from scoring.results import Result

LONGEST = 1024  # Telegram takes no longer text under a picture.
MISUNDERSTANDINGS_TOLD = 3


def ending(
    scene: ChatScene, result: Result, news: Text, onward: Keyboard, mention: Sequence[Player] = ()
) -> Post:
    say, story = scene.say, scene.story
    has_won = bool(result.winner if result.score is None else result.score)
    title = say("ending-title", headline=verdict(say, result), won=has_won)
    top = lines(title, why_it_ended(scene, result), telling.moment(scene, story))
    parting, key = telling.parting(scene, result, mention), rest_of_key(scene)
    solution = lines(*telling.solution(scene))
    misunderstood = [] if solution else telling.misunderstandings(scene, story)
    told = [telling.best_clue(scene, story), *misunderstood[:MISUNDERSTANDINGS_TOLD]]
    # The picture has the clues too, so those lines give way first.
    for count in reversed(range(len(told) + 1)):
        text = paragraphs(
            top, lines(*told[:count]), solution, key, lines(telling.series(scene), news, parting)
        )
        if length(text) <= LONGEST:
            break
    return Post(
        text=text,
        picture=story_picture(scene, result),
        buttons=(*onward, _looking_back(scene, story.episodes)),
        slot=scene.table,
        table=scene.table,
        past=latest_turn(scene),
    )


def story_picture(scene: ChatScene, result: Result) -> Picture:
    label = scene.say.label
    if result.score is None:
        headline = label("picture-winner", winner=result.winner)
    else:
        headline = label("picture-score", score=result.points, won=bool(result.score))
    rows = tuple(_row(scene, episode) for episode in scene.story.episodes)
    rows += tuple(_sudden_row(scene, run) for run in scene.story.sudden_death)
    return whole_key(scene, headline).but(story=rows, legend=label("picture-meant"))


def whole_key(scene: ChatScene, headline: str) -> Picture:
    """Return a finished game's board, on which what was found is lit and the rest is dim."""
    return scene.picture(headline).but(found={team: agents_found(scene, team) for team in Team})


def rematch_button(scene: ChatScene) -> Button:
    return command_button(scene.say.label("button-rematch"), Command(Verb.REMATCH), scene.table, "green")


def _looking_back(scene: ChatScene, episodes: Sequence[Episode]) -> tuple[Button, ...]:
    label = scene.say.label
    unsaid = (each.given for each in episodes if not each.meant and each.given.clue.number != 0)
    may_say = scene.has_others and any(
        scene.reader in (None, each.by) and not is_ai(each.by) for each in unsaid
    )
    return (
        command_button(label("button-debrief"), Command(Verb.DEBRIEF), scene.table),
        command_button(label("button-replay"), Command.of(Verb.REPLAY, scene.table)),
        *[command_button(label("button-meant"), Command(Verb.MEANT), scene.table)] * may_say,
    )


def _row(scene: ChatScene, episode: Episode) -> StoryRow:
    guessed = {
        guess.word: StoryWord(word=guess.word, identity=guess.identity, is_right=guess.word in episode.found)
        for guess in episode.guesses
    }
    meant = {word: guessed.get(word, StoryWord(word=word)).but(is_meant=True) for word in episode.meant}
    given = episode.given
    return StoryRow(
        team=given.team,
        clue=plain(scene.clue(given.clue)),
        giver=plain(scene.names.one(given.by)),
        words=tuple((guessed | meant).values()),
    )


def _sudden_row(scene: ChatScene, run: Run) -> StoryRow:
    agents = scene.view.rules.agents_for(run.team)
    return StoryRow(
        team=run.team,
        clue=scene.say.label("picture-sudden-death"),
        giver=plain(scene.names.one(run.by)),
        words=tuple(
            StoryWord(word=guess.word, identity=guess.identity, is_right=guess.identity in agents)
            for guess in run.guesses
        ),
    )
