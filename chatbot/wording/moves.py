"""The text for a move: the answer to the player who made it, and the news for the others."""

from collections.abc import Sequence

from chatbot.language.catalogue import Catalogue
from chatbot.messages.text import Text, join, lines
from chatbot.store.tables import GameTable
from chatbot.usecases.context import Context
from chatbot.usecases.events import MoveMade
from chatbot.usecases.moves.guesses import Guessed
from chatbot.wording.history import word_outcome
from chatbot.wording.names import names_of
from chatbot.wording.news import News, told
from chatbot.wording.scene import Scene
from chatbot.wording.waiting import number_reached
from engine.actions import (
    Action,
    Allow,
    Challenge,
    Concede,
    GiveClue,
    Insist,
    Refuse,
    ReturnClue,
    Skip,
    TakeBack,
    TimeOut,
)
from engine.clue import Clue, Ruling, Verdict
from engine.events import ClueDropped, TurnEnd, TurnEnded
from engine.views import public_view

UNKNOWN_SHOWN = 10
_NEWS: dict[type[Action], str] = {
    Challenge: "challenged",
    Insist: "insisted",
    Concede: "conceded",
    Allow: "allowed",
    Refuse: "disallowed",
    Skip: "skipped",
    TakeBack: "clue-taken-back",
}


def news_of(action: Action, by: str | None) -> News | None:
    """Return the news of an action that the board alone would not show."""
    if isinstance(action, TimeOut):
        return News("challenge-lapsed" if action.is_lapse else "timer-ran-out")
    if isinstance(action, GiveClue) and action.verdict.ruling is Ruling.FORBIDDEN:
        return News("clue-forfeits", by, word=action.verdict.word)
    return News(_NEWS[type(action)], by) if type(action) in _NEWS else None


def news_in(move: MoveMade) -> News | None:
    """Return a move's news. That includes why the AI gives a clue back."""
    action, game = move.action, move.before
    if ClueDropped() in move.events:
        return News("clue-dropped")
    last = game.log[-1] if game.log else None
    is_replaced = isinstance(last, TurnEnded) and last.why is TurnEnd.TAKEN_BACK
    if is_replaced and isinstance(action, GiveClue) and action.verdict.ruling is not Ruling.FORBIDDEN:
        return News("clue-changed", move.by)
    if game.clue and isinstance(action, ReturnClue):
        like = (action.looks_like or "").upper()
        return News("bot-half-knows" if like else "bot-cannot-read", word=game.clue.word, like=like)
    return news_of(action, move.by) if action else None


def seat_news(table: GameTable, player: str) -> News:
    [seat] = (seat for seat in table.game.seats if seat.player == player)
    message = "joined" if table.game.rules.picks_role else "duet-joined"
    return News(message, player, team=seat.team, role=seat.role)


async def own_news(context: Context, say: Catalogue, news: News | None) -> Text:
    """Word a piece of news. Only the name of the player who caused it is loaded."""
    return told(news, say, await names_of(context, say, [news.by] if news and news.by else []))


def clue_sent(scene: Scene, table: GameTable, clue: Clue, verdict: Verdict) -> Text:
    game, say = table.game, scene.say
    details = {"clue": scene.clue(clue), "title": scene.title, "names": scene.names.all(game.awaited)}
    doubt = say("clue-doubt", word=verdict.word) if game.proposed and verdict.word else ()
    return lines(say("clue-asked" if game.proposed else "clue-sent", **details), doubt)


def cover_made(say: Catalogue, word: str | None) -> Text:
    return say("cover-made", word=word) if word else say("cover-declined")


def revealed(say: Catalogue, table: GameTable, guessed: Guessed) -> Text:
    outcomes = (word_outcome(say, each.side, each.word, each.identity) for each in guessed.words)
    following = _guesses_left(say, table) if guessed.goes_on else turn_over(say, table)
    return say("revealed", outcome=join(", ", outcomes), next=following)


def turn_over(say: Catalogue, table: GameTable) -> Text:
    return say("turn-is-over" if table.running else "game-is-over")


def unknown_words(say: Catalogue, unknown: Sequence[str]) -> Text:
    sample = ", ".join(unknown[:UNKNOWN_SHOWN]) + (", …" if len(unknown) > UNKNOWN_SHOWN else "")
    return say("bot-unknown-words", count=len(unknown), sample=sample)


def _guesses_left(say: Catalogue, table: GameTable) -> Text:
    view = public_view(table.game)
    if view.is_sudden_death:
        return say("duet-sudden-death")
    if number_reached(view) and not view.is_a_word_owed:
        return say("may-end-turn")
    return say("guesses-left", count=view.guesses_left)
