"""The debrief after a game: what the AI meant by its clues, and how it read people's."""

from collections.abc import Mapping, Sequence

from chatbot.messages.text import Text, join, lines, paragraphs
from chatbot.wording.history import word_outcome
from chatbot.wording.scene import Scene
from engine.advice import Review
from engine.seats import is_ai


def debrief(
    scene: Scene,
    reviews: Sequence[Review],
    meant: Mapping[tuple[int, str], Sequence[str]],
    *,
    is_read: bool = True,
) -> Text:
    """Return a paragraph for each clue. `meant` has the words that people meant, by clue index and giver."""
    if not reviews:
        return scene.say("history-empty")
    parts = [scene.say("debrief-title")]
    for place, review in enumerate(reviews):
        parts.append(_review(scene, review, meant.get((place, review.given.by), ()), is_read=is_read))
    return paragraphs(*parts)


def _review(scene: Scene, review: Review, theirs: Sequence[str], *, is_read: bool) -> Text:
    say, given, meant = scene.say, review.given, ", ".join(review.meant)
    title = say("debrief-clue", team=given.team, clue=scene.clue(given.clue), name=scene.names.one(given.by))
    if theirs:
        said = say("debrief-they-meant", name=scene.names.one(given.by), words=", ".join(theirs))
        title = lines(title, said)
    if not is_read:
        return title
    if is_ai(given.by):
        return lines(title, say("debrief-meant", words=meant, zero=given.clue.number == 0))
    key = {card.word: identity for card in scene.view.cards if (identity := card.identity_on(given.team))}
    read_as = join(", ", (word_outcome(say, given.team, word, key[word]) for word in review.read_as))
    return lines(
        title,
        say("debrief-read-as", words=" ".join(review.taken_for).upper()) if review.taken_for else (),
        say("debrief-read", words=read_as) if read_as else say("debrief-unread"),
        *(
            say("debrief-detour", word=word, clue=clue and scene.clue(clue), earlier=bool(clue))
            for word, clue in review.detours
        ),
        say("debrief-better", clue=scene.clue(review.better), words=meant) if review.better else (),
    )
