"""The debrief after a game: what each clue meant, and how the AI linked it to the board."""

from collections.abc import Sequence

from chatbot.messages.text import Text, join, lines, paragraphs
from chatbot.wording.history import turn_lines, word_outcome
from chatbot.wording.names import isolated
from chatbot.wording.scene import Scene
from chatbot.wording.story import listed
from engine.advice import Link, Review
from engine.board import Team
from engine.seats import is_ai
from engine.story import Episode


def debrief(scene: Scene, reviews: Sequence[Review], *, is_read: bool = True) -> Text:
    """Return a paragraph for each clue, and one for sudden death.

    `is_read` is False for a deck that the AI does not play.
    """
    parts = [
        paragraph(scene, episode, reviews[episode.number] if is_read else None)
        for episode in scene.story.episodes
    ]
    if scene.story.sudden_death:
        parts.append(turn_lines(scene)[-1])
    return paragraphs(scene.say("debrief-title"), *parts) if parts else scene.say("history-empty")


def remarks(scene: Scene, episode: Episode, review: Review) -> list[Text]:
    """Return what the AI has to say about a person's clue, besides its ranking and its links."""
    say, assassin = scene.say, review.assassin
    if is_ai(episode.given.by):
        return []
    found = [
        say("debrief-assassin", word=isolated(assassin.word), through=assassin.through) if assassin else (),
        say("debrief-read-as", words=" ".join(review.taken_for).upper()) if review.taken_for else (),
        () if review.ranking else say("debrief-unread"),
        say("debrief-better", clue=scene.clue(review.better), words=listed(review.meant))
        if review.better
        else (),
    ]
    return list(filter(None, found))


def paragraph(scene: Scene, episode: Episode, review: Review | None) -> Text:
    say, given, name = scene.say, episode.given, scene.names.one(episode.given.by)
    title = say("debrief-clue", team=given.team, clue=scene.clue(given.clue), name=name)
    between = say.label("debrief-between-links")
    if is_ai(given.by) and review:
        through = {link.word: link for link in review.links}
        words = [through.get(word, Link(word=word, through=None)) for word in episode.meant or review.meant]
        meant = join(between, (_linked(scene, link, None) for link in words))
        return lines(title, say("debrief-meant", words=meant, zero=given.clue.number == 0))
    said = say("debrief-they-meant", name=name, words=listed(episode.meant)) if episode.meant else ()
    if review is None:
        return lines(title, said)
    ranking = join(", ", (_outcome(scene, given.team, word) for word in review.ranking))
    guessed = join(between, (_linked(scene, link, given.team) for link in review.links))
    return lines(
        title,
        said,
        say("debrief-guessed", words=guessed) if guessed else (),
        say("debrief-read", words=ranking) if ranking and not guessed else (),
        *remarks(scene, episode, review),
    )


def _linked(scene: Scene, link: Link, guessed_for: Team | None) -> Text:
    """Return a word with its link. A guess also says whether it was right."""
    word = _outcome(scene, guessed_for, link.word) if guessed_for else isolated(link.word)
    details = {"through": link.through or "", "any": bool(link.through), "later": link.is_later}
    return scene.say("debrief-link", word=word, guessed=guessed_for is not None, **details)


def _outcome(scene: Scene, team: Team, word: str) -> Text:
    identity = next(card.identity_on(team) for card in scene.view.cards if card.word == word)
    assert identity is not None
    return word_outcome(scene.say, team, word, identity)
