"""A game's history, with a line for each turn. It does not show which clues still have words left."""

from collections.abc import Sequence

from chatbot.language.catalogue import Catalogue
from chatbot.messages.text import Text, join, lines
from chatbot.wording import duet
from chatbot.wording.names import isolated
from chatbot.wording.scene import Scene
from engine.board import Identity, Team
from engine.events import ClueGiven, Logged, TurnEnded, WordCovered, WordGuessed
from engine.seats import Player, is_ai

CATCH_UP_TURNS = 4


def turn_lines(scene: Scene, start: int = 0) -> list[Text]:
    """Return a line for each turn, leaving out the events before index `start`, but never a turn's clue."""
    turns: list[list[tuple[int, Logged]]] = []
    for place, event in enumerate(scene.view.log):
        has_ended = turns and isinstance(turns[-1][-1][1], TurnEnded | WordCovered)
        if not turns or (has_ended and not isinstance(event, WordCovered)):
            turns.append([])
        turns[-1].append((place, event))
    news = ((turn[0][1], [event for place, event in turn if place >= start]) for turn in turns)
    return [_turn_line(scene, first, events) for first, events in news if events]


def since_people_moved(scene: Scene) -> list[Text]:
    """Return the turns since a person last acted, because the AI plays too fast for anyone to follow."""
    log = scene.view.log
    acted = max((place for place, event in enumerate(log) if event.by and not is_ai(event.by)), default=0)
    begun = max((place for place in range(acted + 1) if log and isinstance(log[place], ClueGiven)), default=0)
    return turn_lines(scene, begun)[-CATCH_UP_TURNS:]


def latest_turn(scene: Scene) -> Text:
    """Return the latest turn's line. It replaces an old board message that cannot be deleted."""
    log = scene.view.log
    begun = max((place for place, event in enumerate(log) if isinstance(event, ClueGiven)), default=0)
    return turn_lines(scene, begun)[-1] if log else scene.say("game-begun")


def agents_left(scene: Scene) -> Text:
    view, left = scene.view, scene.view.agents_left
    if view.rules.is_two_sided:
        return duet.status(scene)
    team, other = view.team, view.team.other
    sides = {"team": team, "other": other, "ours": left[team], "theirs": left[other]}
    return scene.say("agents-left", mode=view.variant.mode, red=left[Team.RED], blue=left[Team.BLUE], **sides)


def history(scene: Scene) -> Text:
    if not scene.view.log:
        return scene.say("history-empty")
    return lines(scene.say("history-title"), *turn_lines(scene))


def catch_up(scene: Scene, players: Sequence[Player], turns: int = CATCH_UP_TURNS) -> Text:
    """Return the turns that these players have missed, counted from the earliest of their last moves."""
    log = scene.view.log
    acted = [max((i + 1 for i, event in enumerate(log) if event.by == p), default=0) for p in players]
    news = turn_lines(scene, min(acted))
    if not news:
        return scene.say("catch-up-nothing" if log else "history-empty")
    older = scene.say("catch-up-more") if len(news) > turns else ()
    return lines(scene.say("catch-up", acted=min(acted) > 0), older, *news[-turns:])


def guess_outcome(scene: Scene, team: Team, guess: WordGuessed) -> Text:
    if guess.identity in scene.view.rules.agents_for(team):  # In sudden death it can be either side's.
        return scene.say("guess-right", word=isolated(guess.word))
    return word_outcome(scene.say, team, guess.word, guess.identity)


def word_outcome(say: Catalogue, team: Team, word: str, identity: Identity) -> Text:
    word = isolated(word)
    if identity is team.agent:
        return say("guess-right", word=word)
    return say("guess-wrong", word=word, identity=identity)


def _turn_line(scene: Scene, first: Logged, events: list[Logged]) -> Text:
    say = scene.say
    if isinstance(first, WordGuessed):
        guesses = (guess_outcome(scene, Team.RED, each) for each in events if isinstance(each, WordGuessed))
        return say("turn-line-sudden-death", moves=join(", ", guesses))
    assert isinstance(first, ClueGiven | TurnEnded)
    parts = []
    for event in events:
        if isinstance(event, WordGuessed):
            parts.append(guess_outcome(scene, first.team, event))
        elif isinstance(event, WordCovered):
            mode = scene.view.variant.mode
            parts.append(say("word-covered", mode=mode, word=event.word, team=event.identity))
        elif isinstance(event, TurnEnded) and event.tempted_by:
            parts.append(say("bot-stops", word=isolated(event.tempted_by)))
        elif isinstance(event, TurnEnded):
            parts.append(say("turn-ended", why=event.why))
    clue = scene.clue(first.clue) if isinstance(first, ClueGiven) else say("no-clue")
    if read_as := next((e.read_as for e in events if isinstance(e, WordGuessed) and e.read_as), ()):
        clue = say("clue-read-as", clue=clue, words=" ".join(read_as).upper())
    moves = join(", ", parts)
    return say("turn-line", team=first.team, clue=clue, moves=moves, any=bool(moves))
