"""Asks the AI partner one queued question, and commits what follows from its answer.

Questions have a queue of their own, so no chat waits while the partner thinks.
"""

import asyncio
import logging

from chatbot.messages.platform import Outage
from chatbot.messages.questions import Question, Stumped
from chatbot.partners.partner import Partner, put
from chatbot.store.queues import Claim
from chatbot.store.store import Store
from chatbot.store.tables import GameTable, Table
from chatbot.workers.limits import FOR_AN_ANSWER, LONGEST_THOUGHT, THINKING_TRIES
from chatbot.workers.service import Service
from chatbot.workers.tutor import tutored

log = logging.getLogger(__name__)


class Thinker:
    patience = FOR_AN_ANSWER

    def __init__(self, store: Store, service: Service) -> None:
        self._store, self._service = store, service

    async def finish_first(self, claim: Claim) -> None:
        try:
            question = Question.model_validate_json(claim.items[0])
        except ValueError:
            await self._service.set_aside(claim, None)
            return
        table = await self._store.work().load(Table, question.table)
        if not (isinstance(table, GameTable) and await self._answer(claim, question, table)):
            await self._store.work().commit(claim)

    async def give_up(self, claim: Claim) -> None:
        await self._service.set_aside(claim, None)

    async def _answer(self, claim: Claim, question: Question, table: GameTable) -> bool:
        """Ask the partner, and handle its answer. Return False if the game no longer needs one."""
        service, partner = self._service, await self._partner_for(question, table)
        for _ in range(THINKING_TRIES):
            try:
                async with asyncio.timeout(LONGEST_THOUGHT):
                    thought = await put(question, partner, service.packs[table.deck.language], table.game)
                if thought:
                    await service.handle(claim, thought)
                return thought is not None
            except Outage:
                raise
            except Exception as error:
                log.exception("The AI partner has failed", extra={"record": table.id})
                if isinstance(error, TimeoutError):  # Its thread still runs, and another try would add one.
                    break
        await service.handle(claim, Stumped(question, table.game.step))
        return True

    async def _partner_for(self, question: Question, table: GameTable) -> Partner:
        """Return the partner with the language model's help, or without it if the model fails."""
        service = self._service
        try:
            return await tutored(
                self._store, service.partner, service.packs[table.deck.language], table, question
            )
        except Outage:
            raise
        except Exception:
            log.exception("The language model's answers cannot be used", extra={"record": table.id})
            return service.partner
