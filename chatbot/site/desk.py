"""The routes that change something. Each request goes through the shared inbox, and waits for its answer."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from pydantic import Field
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from chatbot.language.catalogue import Catalogue
from chatbot.messages.acts import Act
from chatbot.messages.forms import FromBrowser, Id, JoinGame, KeepWords, Notify
from chatbot.messages.incoming import PageForm, PageMove
from chatbot.messages.text import plain
from chatbot.parsing import word_lists
from chatbot.parsing.limits import LONGEST_ARGUMENT
from chatbot.parsing.word_lists.cells import WordList
from chatbot.parsing.word_lists.limits import MOST_BYTES
from chatbot.site import limits
from chatbot.site.board import verdicts
from chatbot.site.changes import Changes
from chatbot.site.gate import Gate, body_of, bytes_of
from chatbot.site.reader import catalogue_for, seat_at
from chatbot.site.visitors import TurnedAway
from chatbot.store.records import PageAnswer
from chatbot.usecases.word_lists import list_queue
from chatbot.wording import decks
from chatbot.wording.refusals import REFUSALS, why_not
from engine.board import SIZE, Team
from engine.frozen import Frozen
from engine.seats import Role

MOST_OFFERED = 30  # Of the lists in one file.


class MoveBody(Frozen):
    id: Id  # The same for each try, so that the move counts once.
    table: Id
    step: int = Field(ge=0, lt=1_000_000)
    act: Act
    card: int | None = Field(default=None, ge=0, lt=SIZE)
    text: str = Field(default="", max_length=LONGEST_ARGUMENT)
    team: Team | None = None
    role: Role | None = None
    off: bool = False


class FormBody(Frozen):
    id: Id
    form: Annotated[FromBrowser, Field(discriminator="kind")]


class ClueBody(Frozen):
    table: Id
    text: str = Field(max_length=LONGEST_ARGUMENT)


@dataclass
class Desk:
    gate: Gate
    changes: Changes
    is_push_service: Callable[[str], bool]

    async def move(self, request: Request) -> Response:
        visitor, _ = await self.gate.admit(request)
        player, body = visitor.person.id, await body_of(request, MoveBody)
        return await self._respond(PageMove(address=player, player=player, **body.model_dump()))

    async def form(self, request: Request) -> Response:
        visitor, context = await self.gate.admit(request)
        body = await body_of(request, FormBody)
        if isinstance(body.form, JoinGame):
            await self.gate.invitation(request, context, body.form.code)
        if (
            isinstance(body.form, Notify)
            and (to := body.form.subscription)
            and not self.is_push_service(to.endpoint)
        ):
            raise TurnedAway(400, "page-unknown-push")
        return await self._respond(PageForm(address=visitor.person.id, id=body.id, form=body.form))

    async def words(self, request: Request) -> Response:
        """Read a pasted or uploaded word list for a lobby. An empty one removes the list that was kept."""
        visitor, context = await self.gate.admit(request)
        person, say, query = visitor.person, catalogue_for(visitor.person), request.query_params
        data = await bytes_of(request, MOST_BYTES, limits.SLOWEST_LIST, "page-list-too-large")
        try:
            _, table = await seat_at(context, person, query.get("table", "")[:32])
            read = partial(word_lists.read_file, data, context.packs[table.deck.language])
            found = await list_queue.run(person.id, read) if data else WordList([])
        except word_lists.SeveralLists as several:
            lists = [*several.lists[:MOST_OFFERED], *filter(None, [several.together])]
            picks = {str(number): each for number, each in enumerate(lists)}
            if query.get("pick") not in picks:
                choices = [_choice(say, each, is_all=each is several.together) for each in lists]
                return JSONResponse(
                    {"question": say.label("words-which"), "choices": choices, "is_refusal": False}
                )
            found = picks[query["pick"]]
        except REFUSALS as refusal:
            return JSONResponse({"text": plain(await why_not(context, say, refusal)), "is_refusal": True})
        form = KeepWords(
            table=table.id, words=tuple(found.words), report=plain(decks.taken(say, found)) if data else ""
        )
        return await self._respond(PageForm(address=person.id, id=context.new_id(), form=form))

    async def verdict(self, request: Request) -> Response:
        visitor, context = await self.gate.admit(request)
        body = await body_of(request, ClueBody)
        return JSONResponse(
            (await verdicts.preview(context, visitor.person, body.table, body.text))._asdict()
        )

    async def answer_to(self, update: PageMove | PageForm) -> PageAnswer:
        store, id_ = self.gate.store, PageAnswer.id_of(update.address, update.id)
        with self.changes.watching(id_) as watch:
            await store.accept([(id_, update)])
            while (answer := await store.work().load(PageAnswer, id_)) is None:
                if self.changes.is_closed or not await watch.wait(limits.LONGEST_ANSWER):
                    raise TurnedAway(503, "page-no-answer")
        return answer

    async def _respond(self, update: PageMove | PageForm) -> Response:
        return JSONResponse((await self.answer_to(update)).model_dump(exclude={"format", "id"}))


def _choice(say: Catalogue, found: WordList, *, is_all: bool) -> str:
    name = say.label("button-all-lists") if is_all else found.name or f"{found.words[0]}, …"
    return say.label("words-list", name=name, count=len(found.words), sample=decks.sample(found.words))
