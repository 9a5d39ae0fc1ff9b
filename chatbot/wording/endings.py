"""Who won a game, and why it ended."""

from chatbot.language.catalogue import Catalogue
from chatbot.messages.text import Text, join, lines
from chatbot.usecases.events import GameFinished
from chatbot.wording import duet, standings
from chatbot.wording.missions import stars
from chatbot.wording.scene import Scene
from engine.board import Identity, Team
from scoring.periods import Period
from scoring.results import Result
from scoring.standings import Change
from scoring.tallies import Scores


def verdict(say: Catalogue, result: Result) -> Text:
    """Return who won, or the score."""
    if result.score is None:
        return say("ending-winner", winner=result.winner)
    return say("ending-score", score=result.points, won=bool(result.score))


def why_it_ended(scene: Scene, result: Result) -> Text:
    outcome, score = result.outcome, result.score
    cost = result.earned - result.points
    hints = scene.say("ending-hints", cost=cost) if cost else ()
    if score is None:
        why = scene.say("ending-why", ending=outcome.ending, loser=outcome.loser)
        quitter = scene.say("ending-quitter", team=outcome.quitter) if outcome.quitter else ()
        lead = scene.say("ending-lead", count=result.earned) if result.earned else ()
        return join(" ", (why, quitter, lead, hints))
    message = "ending-why-duet" if scene.view.rules.is_two_sided else "ending-why-scored"
    why = scene.say(message, ending=outcome.ending, score=score, spare=max(0, score - 2))
    is_lost_duet = scene.view.rules.is_two_sided and not score
    found = scene.say("ending-found", count=len(duet.found(scene))) if is_lost_duet else ()
    return join(" ", (why, found, hints))


def is_anothers_score(end: Scene, result: Result) -> bool:
    """Whether a game has a score and its reader had no seat, so that the ending's "you" would be wrong."""
    return result.score is not None and all(seat.player != end.reader for seat in end.view.seats)


def verdict_for(end: Scene, result: Result) -> Text:
    if is_anothers_score(end, result):
        return end.say("replay-score", score=result.points, won=bool(result.score))
    return verdict(end.say, result)


def why_for(end: Scene, result: Result) -> Text:
    if is_anothers_score(end, result):
        return end.say("replay-why", ending=result.outcome.ending, won=bool(result.score))
    return why_it_ended(end, result)


def agents_found(scene: Scene, team: Team) -> str:
    """Return how many of its agents a team has found. In Duet the two sides share one count."""
    if scene.view.rules.is_two_sided:
        found = len(duet.found(scene))
        return scene.say.label("picture-found", found=found, of=found + max(scene.view.agents_left.values()))
    agents = [card for card in scene.view.cards if card.identity is team.agent]
    return scene.say.label("picture-found", found=sum(card.covered for card in agents), of=len(agents))


def rest_of_key(scene: Scene) -> Text:
    """List the words that were never covered, by identity, for those who cannot see the picture."""
    say, rows = scene.say, []
    if scene.view.rules.is_two_sided:
        return lines(say("ending-unfound-title"), duet.unfound(scene))
    for identity in Identity:
        words = [card.word for card in scene.view.cards if card.identity is identity and not card.covered]
        label = say("identity-label", identity=identity)
        rows.append(say("ending-unfound", label=label, words=", ".join(words)) if words else ())
    return lines(say("ending-unfound-title"), *rows)


def stars_earned(say: Catalogue, result: Result) -> Text:
    is_hinted = bool(result.solo and result.solo.hints)
    return say("mission-stars", stars=stars(result.stars), hinted=is_hinted) if result.stars else ()


def gains(scene: Scene, end: GameFinished, *, is_global: bool, with_best: bool = True) -> Text:
    """Return one line for all the new ratings, and one for each new best, place and chapter."""
    say, names, changes = scene.say, scene.names, end.changes
    shown = changes.get(Period.TODAY) or changes[Period.MONTH]
    ratings = join(", ", (standings.new_rating(say, names, change) for change in shown))
    places = (standings.new_place(say, names, change, is_global=is_global) for change in shown)
    return lines(
        *(_new_best(say, change) for change in changes[Period.ALL] if with_best),
        say("change-ratings", ratings=ratings) if ratings else lines(*places),
        *(say("chapter-opened", title=say(f"chapter-{chapter.id}")) for chapter in end.opened),
    )


def _new_best(say: Catalogue, change: Change) -> Text:
    before, after = change.before.tally if change.before else None, change.after.tally
    if isinstance(before, Scores) and isinstance(after, Scores) and after.best > before.best:
        return say("change-best", score=after.best, was=before.best)
    return ()
