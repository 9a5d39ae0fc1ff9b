"""The story of a finished game, for the tile beside its board."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from chatbot.messages.text import Text
from chatbot.site.board.tiles import look_of
from chatbot.wording import story as telling
from chatbot.wording.pictures import picture_name
from chatbot.wording.scene import Scene
from engine.story import Episode, Run, could_have_meant


class Chip(NamedTuple):
    word: str
    place: int  # On the board.
    look: str  # Empty if it was not guessed.
    is_right: bool
    is_meant: bool
    caption: str  # The reader's name for it, if it is a picture.


class ClueRow(NamedTuple):
    number: int | None  # None in sudden death.
    look: str
    clue: Text
    giver: Text
    chips: Sequence[Chip]
    choices: Sequence[Chip]  # The words that the reader can still say that they meant.


class Told(NamedTuple):
    lines: Sequence[Text]
    rows: Sequence[ClueRow]
    solution: Sequence[Text]


def told(scene: Scene, open_clues: Container[int] = ()) -> Told:
    """Return the story. `open_clues` are the reader's clues whose words they can still name."""
    story = scene.story
    lines = (telling.moment(scene, story), telling.best_clue(scene, story), telling.series(scene))
    rows = [_row(scene, episode, is_open=episode.number in open_clues) for episode in story.episodes]
    rows += [_sudden_row(scene, run) for run in story.sudden_death]
    return Told(list(filter(None, lines)), rows, telling.solution(scene))


def _row(scene: Scene, episode: Episode, *, is_open: bool) -> ClueRow:
    places = {card.word: place for place, card in enumerate(scene.view.cards)}
    guessed = {guess.word: look_of(scene, guess.identity) for guess in episode.guesses}

    def chip(word: str) -> Chip:
        is_right, caption = word in episode.found, picture_name(word, scene.say.language)
        return Chip(word, places[word], guessed.get(word, ""), is_right, word in episode.meant, caption)

    return ClueRow(
        number=episode.number,
        look=episode.given.team,
        clue=scene.clue(episode.given.clue),
        giver=scene.names.one(episode.given.by),
        chips=[chip(word) for word in dict.fromkeys((*guessed, *episode.meant))],
        choices=[chip(word) for word in could_have_meant(scene.view, episode)] if is_open else [],
    )


def _sudden_row(scene: Scene, run: Run) -> ClueRow:
    words, agents = [card.word for card in scene.view.cards], scene.view.rules.agents_for(run.team)
    chips = [
        Chip(
            each.word,
            words.index(each.word),
            look_of(scene, each.identity),
            each.identity in agents,
            False,
            picture_name(each.word, scene.say.language),
        )
        for each in run.guesses
    ]
    return ClueRow(None, run.team, scene.say("picture-sudden-death"), scene.names.one(run.by), chips, [])
