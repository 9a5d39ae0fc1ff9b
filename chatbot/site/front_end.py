"""The site as a front end of the workers: it handles what browsers send, and sends pushes.

An open screen needs no events: it is drawn again whenever a commit changes a record that it shows.
"""

from functools import partial

from chatbot.messages.forms import Depart, EndPush
from chatbot.messages.incoming import PageForm, PageMove, Update
from chatbot.messages.outgoing import Answer
from chatbot.messages.questions import Debriefed
from chatbot.messages.text import plain
from chatbot.site import forms, pushing
from chatbot.site.board import moves
from chatbot.site.reader import catalogue_by, catalogue_for
from chatbot.store.homes import Person
from chatbot.store.records import PageAnswer
from chatbot.usecases.events import AdviceGiven, TableEvent
from chatbot.usecases.refusals import Refused, Why
from chatbot.usecases.strangers.relations import is_banned
from chatbot.wording.advice import advice_text
from chatbot.wording.gathering import scene_for
from chatbot.wording.refusals import REFUSALS, why_not
from chatbot.workers.front_ends import Handler, Transaction


class SiteFrontEnd:
    def handler_for(self, update: Update) -> Handler | None:
        return partial(_handle, update) if isinstance(update, PageMove | PageForm) else None

    async def recover(self, transaction: Transaction, update: Update) -> None:
        if isinstance(update, PageMove | PageForm):
            person = await transaction.work.load(Person, update.address)
            text = (catalogue_for(person) if person else catalogue_by("")).label("failed")
            transaction.work.put(
                PageAnswer(id=PageAnswer.id_of(update.address, update.id), text=text, is_refusal=True)
            )

    async def present(self, transaction: Transaction, event: TableEvent) -> None:
        await pushing.present(transaction, event)
        if isinstance(event, AdviceGiven) and (
            person := await transaction.work.load(Person, event.thought.question.person or None)
        ):
            scene = await scene_for(transaction, event.table, catalogue_for(person), person.id)
            answer = PageAnswer(id=event.thought.question.answer, text="")
            if (
                isinstance(event.thought, Debriefed)
                and event.table.deck.language in transaction.packs.with_partner
            ):
                answer.go = f"replay/{event.table.id}?clue=1"
            else:
                answer.text = plain(advice_text(transaction, scene, event))
            transaction.work.put(answer)


async def _handle(update: PageMove | PageForm, transaction: Transaction) -> Answer:
    work, id_ = transaction.work, PageAnswer.id_of(update.address, update.id)
    if (person := await work.load(Person, update.address)) is None:
        return Answer()
    work.cause, say = person.id, catalogue_for(person)
    try:
        if not (
            isinstance(update, PageForm) and isinstance(update.form, Depart | EndPush)
        ) and await is_banned(transaction, person):
            raise Refused(Why.BANNED)
        done = await (
            moves.make(transaction, person, update)
            if isinstance(update, PageMove)
            else forms.submit(transaction, person, update.form)
        )
    except REFUSALS as refusal:
        transaction.discard()
        blocking = (
            refusal.table if isinstance(refusal, Refused) and refusal.why is Why.SOLO_IN_THE_WAY else None
        )
        text = plain(await why_not(transaction, say, refusal))
        work.put(PageAnswer(id=id_, text=text, is_refusal=True, in_the_way=blocking.id if blocking else None))
    else:
        if done:
            work.put(PageAnswer(id=id_, text=plain(done.text), go=done.go))
    return Answer()
