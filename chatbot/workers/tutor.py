"""Gets the partner ready for a question, with the language model's answers for that game's words."""

from chatbot.messages.questions import Question
from chatbot.partners import asking
from chatbot.partners.assisted import AssistedPartner
from chatbot.partners.partner import Partner
from chatbot.store.records import Lessons, ModelAnswer
from chatbot.store.store import Store
from chatbot.store.tables import GameTable
from engine.events import ClueGiven, TurnEnded
from engine.game import Game
from engine.packs import Pack
from engine.phase import Phase
from engine.seats import is_ai
from engine.spelling import letters


async def tutored(
    store: Store, partner: Partner, pack: Pack, table: GameTable, question: Question
) -> Partner:
    """Return the partner to put this question to. The daily board's knows only what everyone's does."""
    model, game, work = partner.model, table.game, store.work()
    if model is None or (table.solo and table.solo.day) or not _is_wanted(question, game):
        return partner
    stored = await store.work().load(Lessons, table.id)
    if question.wants == "debrief" and not stored and any(is_ai(seat.player) for seat in game.seats):
        return partner  # The game was played without the model.
    lessons, place = stored or Lessons(id=table.id), _place_of_clue(question, game)
    if place in lessons.lacked:  # All guesses for one clue come from the same knowledge, after one wait.
        return AssistedPartner(model, lessons.told)

    words = await asking.without_entry(pack, game.board.words, _clues(question, game))
    words = [word for word in words if letters(word) not in lessons.told]
    if question.wants == "debrief":
        words = [word for word in words if not any(letters(word) in each for each in lessons.lacked.values())]
    ids = {letters(word): ModelAnswer.id_of(model.name, pack.code, letters(word)) for word in words}
    kept = {each.id: each.words for each in await store.work().load_all(ModelAnswer, list(ids.values()))}
    lessons.told |= {word: kept[id_] for word, id_ in ids.items() if id_ in kept}

    if (turn := _turn(question, game)) != lessons.turn or question.wants == "debrief":
        lessons.turn, lessons.waited = turn, 0
    new = [word for word in words if letters(word) not in lessons.told]
    answers = await asking.ask(model, pack, new, lessons.waited)
    lessons.told |= answers.told
    lessons.waited += answers.waited
    if place is not None:
        lessons.lacked[place] = [word for word in ids if word not in lessons.told]

    for word, associations in answers.told.items():
        work.put(ModelAnswer(id=ids[word], words=associations))
    if answers.failure:
        asking.warn_of(answers.failure)
        work.note_fault("model")
    work.put(lessons)
    await work.write_unchecked()  # A table's questions go in order, and any answer for a word will do.
    return AssistedPartner(model, lessons.told, lessons.lacked)


def _is_wanted(question: Question, game: Game) -> bool:
    return game.awaits_ai if question.wants == "move" else question.step in (None, game.step)


def _clues(question: Question, game: Game) -> list[str]:
    """Return the people's clues that the partner must read, the latest first."""
    given = [event for event in reversed(game.log) if isinstance(event, ClueGiven) and not is_ai(event.by)]
    if question.wants == "debrief":
        return [event.clue.word for event in given]
    return [event.clue.word for event in given if game.phase is Phase.GUESS and event.team is game.team]


def _place_of_clue(question: Question, game: Game) -> int | None:
    """Return the place in the game of the clue that the partner is to give or to guess for, if either."""
    if question.wants != "move" or game.phase not in (Phase.CLUE, Phase.GUESS):
        return None
    return sum(isinstance(event, ClueGiven) for event in game.log) - (game.phase is Phase.GUESS)


def _turn(question: Question, game: Game) -> int:
    """Return how many turns had ended when a person last acted. The AI's turns in a row share one wait."""
    ended = last = 0
    for event in game.log:
        ended += isinstance(event, TurnEnded) and not event.why.repeats_the_turn
        if event.by and not is_ai(event.by):
            last = ended
    return last if question.wants == "move" else ended
