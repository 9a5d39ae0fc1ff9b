"""Handles the first update in a chat's inbox, and answers it if it is a press."""

from contextlib import suppress

from chatbot.messages.incoming import Pressed, Update
from chatbot.messages.outgoing import Answer
from chatbot.messages.platform import Failed, Outage, Platform
from chatbot.store.items import read_update
from chatbot.store.queues import Claim
from chatbot.workers.limits import FOR_AN_ANSWER, HOPELESS_FROM
from chatbot.workers.service import Service


class Inbox:
    patience = FOR_AN_ANSWER

    def __init__(self, service: Service, platform: Platform | None = None) -> None:
        self._service, self._platform = service, platform

    async def finish_first(self, claim: Claim) -> None:
        update = _first(claim)
        with self._service.busy.answering():
            answer = await (
                self._service.handle(claim, update) if update else self._service.set_aside(claim, None)
            )
            await self._answer(update, answer)

    async def give_up(self, claim: Claim) -> None:
        """Set the first update aside and tell its sender. If that too keeps failing, only set it aside."""
        update = _first(claim) if claim.own_faults + claim.failed_calls < HOPELESS_FROM else None
        await self._answer(update, await self._service.set_aside(claim, update))

    async def _answer(self, update: Update | None, answer: Answer | None) -> None:
        if isinstance(update, Pressed) and answer is not None and self._platform:
            # An answer skips the outbox. If it is lost, a spinner turns a little longer.
            with suppress(Outage, Failed):
                await self._platform.answer(update.press, answer)


def _first(claim: Claim) -> Update | None:
    with suppress(ValueError):
        return read_update(claim.items[0])
    return None
