"""Gets the partner ready for a question, with the language model's answers for that game."""

from typing import TYPE_CHECKING

from chatbot.messages.questions import Question
from chatbot.partners import asking, guessing
from chatbot.partners.assisted import AssistedPartner
from chatbot.partners.partner import Partner
from chatbot.store.records import Lessons, ModelAnswer
from chatbot.store.store import Store
from chatbot.store.tables import GameTable
from chatbot.store.work import Work
from engine.advice import Picks
from engine.clue import Clue
from engine.events import ClueGiven, TurnEnded
from engine.game import Game
from engine.packs import Pack
from engine.phase import Phase
from engine.seats import is_ai
from engine.spelling import letters
from engine.views import public_view

if TYPE_CHECKING:
    from chatbot.partners.model import LanguageModel


async def tutored(
    store: Store, partner: Partner, pack: Pack, table: GameTable, question: Question
) -> Partner:
    """Return the partner to put this question to."""
    model, game, work = _model_for(partner, table), table.game, store.work()
    if model is None or not _is_wanted(question, game):
        return partner
    stored = await store.work().load(Lessons, table.id)
    if question.wants == "debrief" and not stored and any(is_ai(seat.player) for seat in game.seats):
        return partner  # The game was played without the model.
    lessons, place = stored or Lessons(id=table.id), _place_of_clue(question, game)
    if (turn := _turn(question, game)) != lessons.turn or question.wants == "debrief":
        lessons.turn, lessons.waited = turn, 0

    # All guesses for one clue come from the same knowledge, after one wait.
    if place is not None and place not in lessons.picked and (clue := _clue_to_guess(game)):
        showing = (card.word for card in public_view(game).cards if not card.covered)
        guessed = await guessing.guess(model, pack.name, clue, showing)
        lessons.picked[place], lessons.waited = guessed.words, max(lessons.waited, guessing.spent(guessed))
        _report(work, guessed.failure)
    elif place in lessons.lacked:
        return _assisted(model, lessons, game)

    words = await asking.without_entry(pack, game.board.words)
    words = [word for word in words if letters(word) not in lessons.told]
    if question.wants == "debrief":
        words = [word for word in words if not any(letters(word) in each for each in lessons.lacked.values())]
    ids = {letters(word): ModelAnswer.id_of(model.name, pack.code, letters(word)) for word in words}
    kept = {each.id: each.words for each in await store.work().load_all(ModelAnswer, list(ids.values()))}
    lessons.told |= {word: kept[id_] for word, id_ in ids.items() if id_ in kept}

    new = [word for word in words if letters(word) not in lessons.told]
    answers = await asking.ask(model, pack, new, lessons.waited)
    lessons.told |= answers.told
    lessons.waited += answers.waited
    if place is not None:
        lessons.lacked[place] = [word for word in ids if word not in lessons.told]

    for word, associations in answers.told.items():
        work.put(ModelAnswer(id=ids[word], words=associations))
    _report(work, answers.failure)
    work.put(lessons)
    await work.write_unchecked()  # A table's questions go in order, and any answer for a word will do.
    return _assisted(model, lessons, game)


def awaits_model(partner: Partner, table: GameTable) -> bool:
    """Whether the AI's next move is a guess for which it asks the model, so that players must wait."""
    return bool(_model_for(partner, table) and _clue_to_guess(table.game))


def _model_for(partner: Partner, table: GameTable) -> "LanguageModel | None":
    """Return the model for this table. On a daily board the AI knows only what everyone's does."""
    return None if table.solo and table.solo.day else partner.model


def _assisted(model: "LanguageModel", lessons: Lessons, game: Game) -> AssistedPartner:
    picks = [
        Picks(clue=given.clue, words=tuple(lessons.picked.get(place, ())))
        for place, given in enumerate(_clues(game))
    ]
    return AssistedPartner(model, lessons.told, lessons.lacked, picks)


def _report(work: Work, failure: str | None) -> None:
    if failure:
        asking.warn_of(failure)
        work.note_fault("model")


def _is_wanted(question: Question, game: Game) -> bool:
    return game.awaits_ai if question.wants == "move" else question.step in (None, game.step)


def _clues(game: Game) -> list[ClueGiven]:
    return [event for event in game.log if isinstance(event, ClueGiven)]


def _clue_to_guess(game: Game) -> Clue | None:
    """Return the person's clue that the AI must guess for, if any. It needs no help with its own."""
    clue = game.clue
    if clue is None or not game.awaits_ai or game.phase is not Phase.GUESS or is_ai(_clues(game)[-1].by):
        return None
    # It may be standing in for someone who has found some of the words.
    return clue.but(number=max(1, clue.number - game.guesses)) if clue.number else clue


def _place_of_clue(question: Question, game: Game) -> int | None:
    """Return the place in the game of the clue that the partner is to give or to guess for, if either."""
    if question.wants != "move" or game.phase not in (Phase.CLUE, Phase.GUESS):
        return None
    return len(_clues(game)) - (game.phase is Phase.GUESS)


def _turn(question: Question, game: Game) -> int:
    """Return how many turns had ended when a person last acted. The AI's turns in a row share one wait."""
    ended = last = 0
    for event in game.log:
        ended += isinstance(event, TurnEnded) and not event.why.repeats_the_turn
        if event.by and not is_ai(event.by):
            last = ended
    return last if question.wants == "move" else ended
