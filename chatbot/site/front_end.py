"""The site as a front end of the workers. It makes the moves that pages send, and stores their answers.

An open page needs no events: it is drawn again whenever a commit changes its table.
"""

from functools import partial

from chatbot.messages.incoming import PageMove, Update
from chatbot.messages.outgoing import Answer
from chatbot.messages.text import plain
from chatbot.site.board import moves
from chatbot.site.reader import catalogue_for
from chatbot.store.homes import Person
from chatbot.store.records import PageAnswer
from chatbot.usecases.events import AdviceGiven, TableEvent
from chatbot.wording.advice import advice_text
from chatbot.wording.gathering import scene_for
from chatbot.wording.refusals import REFUSALS, why_not
from chatbot.workers.front_ends import Handler, Transaction


class SiteMoves:
    def handler_for(self, update: Update) -> Handler | None:
        return partial(_handle, update) if isinstance(update, PageMove) else None

    async def recover(self, transaction: Transaction, update: Update) -> None:
        if isinstance(update, PageMove):
            say = catalogue_for(await transaction.work.load(Person, update.player))
            transaction.work.put(PageAnswer(id=_answer_id(update), text=say.label("failed"), is_refusal=True))

    async def present(self, transaction: Transaction, event: TableEvent) -> None:
        """Answer the page that asked the AI for a hint or a debrief."""
        if isinstance(event, AdviceGiven) and (
            person := await transaction.work.load(Person, event.thought.question.person or None)
        ):
            scene = await scene_for(transaction, event.table, catalogue_for(person), person.id)
            text = plain(advice_text(transaction, scene, event))
            transaction.work.put(PageAnswer(id=event.thought.question.answer, text=text))


async def _handle(move: PageMove, transaction: Transaction) -> Answer:
    work = transaction.work
    if (person := await work.load(Person, move.player)) is None:
        return Answer()
    work.cause, say, had = person.id, catalogue_for(person), list(person.tables)
    try:
        text = await moves.make(transaction, person, move)
    except REFUSALS as refusal:
        transaction.discard()
        work.put(
            PageAnswer(
                id=_answer_id(move), text=plain(await why_not(transaction, say, refusal)), is_refusal=True
            )
        )
    else:
        if text is not None:
            opened = next((id_ for id_ in person.tables if id_ not in had), None)
            work.put(PageAnswer(id=_answer_id(move), text=plain(text), table=opened))
    return Answer()


def _answer_id(move: PageMove) -> str:
    return PageAnswer.id_of(move.player, move.id)
