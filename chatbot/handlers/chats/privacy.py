"""What the bot keeps of a person, and forgetting it."""

from chatbot.commands.grammar import Command, Verb
from chatbot.commands.options import Options
from chatbot.handlers.chats import membership
from chatbot.handlers.request.context import Context
from chatbot.handlers.request.loading import tables_of
from chatbot.handlers.request.request import Request
from chatbot.handlers.request.sending import addressed, reply
from chatbot.handlers.table import fairness
from chatbot.messages.incoming import Alarm, Chime
from chatbot.messages.text import lines
from chatbot.render.scene import command_button
from chatbot.store.records import (
    Alias,
    Chat,
    Ledger,
    Lessons,
    Menu,
    OwnWords,
    Person,
    SeenWords,
    StoredResult,
    WordOffer,
)
from chatbot.store.tables import GameTable, Table
from scoring.leagues import League
from scoring.ledgers import periods_of
from scoring.periods import current_periods


async def privacy(request: Request) -> None:
    say, model = request.say, request.partner.model
    reply(request, lines(say("privacy"), say("privacy-model", model=model.name) if model else ()))


async def forget(request: Request) -> None:
    options, person, say = Options(request.command), request.person, request.say
    confirmed = options.take(["yes"])
    options.finish("usage-confirm")
    if not confirmed:
        # In a group, anyone could tap it.
        button = command_button(say.label("button-forget"), Command.of(Verb.FORGETME, "yes"), style="red")
        reply(
            request,
            await addressed(request, say("confirm-forget")),
            ((button,),) if request.chat.private else (),
        )
        return
    await erase(request, person.id, person.account, request.chat)
    reply(request, say("forgotten"))


async def erase(context: Context, player: str, account: str, here: Chat) -> None:
    """Erase a person. It goes by ids, so that it also reaches records that are set aside."""
    work, service = context.work, context.platform.name
    address = context.platform.private_address(account) or account
    alias, person = await work.load(Alias, Alias.of_chat(service, address)), await work.load(Person, player)
    private = (person.private_chat if person else None) or (alias.target if alias else None)
    person = person or Person(id=player, account=account, name="")
    for table in await tables_of(context, person):
        if isinstance(table, GameTable):  # One that an earlier release dealt has not noted them yet.
            await fairness.note_insiders(context, table)
    await _leave_groups(context, person, here)
    await _forget_results(context, player, private)
    if private:
        await _forget_private_chat(context, private, address, person.tables)
    work.remove(Alias, Alias.of_person(service, account))
    work.remove(Person, player)


async def _leave_groups(context: Context, person: Person, here: Chat) -> None:
    """Take a person out of their groups and games with friends.

    Games and results keep an id that now shows as "Someone".
    """
    for table in await tables_of(context, person):
        if table.code:
            await membership.take_out(context, table, person.id)
    groups = {here.id, *(table.chat for table in await tables_of(context, person))}
    groups |= {stored.chat for stored in await context.work.results(person.id)}
    for chat in await context.work.load_all(Chat, sorted(groups)):
        if not chat.private:
            await membership.see_off(context, chat, person)


async def _forget_results(context: Context, player: str, private: str | None) -> None:
    work = context.work
    alone = [stored for stored in await work.results(player) if stored.result.solo]
    periods = current_periods(context.now) | {
        name for stored in alone for name in periods_of(stored.result).values()
    }
    for ledger in await work.load_all(Ledger, [Ledger.id_of(player, period) for period in sorted(periods)]):
        for league in ledger.rows:
            work.ranking(League.named(league), ledger.period).drop(player)
    for period in sorted(periods):
        work.remove(Ledger, Ledger.id_of(player, period))
    tables = await work.load_all(Table, await work.result_ids(player))
    for id_ in sorted(
        {stored.id for stored in alone}
        | {table.id for table in tables if table.chat == private and not table.code}
    ):
        work.remove(StoredResult, id_)
        work.remove(Table, id_)
        work.remove(Lessons, id_)
    work.unlist_results(player)


async def _forget_private_chat(context: Context, id_: str, address: str, their_tables: list[str]) -> None:
    work = context.work
    chat = await work.load(Chat, id_)
    for table in await work.load_all(Table, sorted({*their_tables, *(chat.tables.values() if chat else ())})):
        if table.chat == id_ and not table.code:
            work.set_alarm(Alarm(address=address, table=table.id), None)
            work.remove(Table, table.id)
            work.remove(Lessons, table.id)
    for pack in (*context.packs, None):
        work.remove(SeenWords, SeenWords.id_of(id_, pack))
    work.remove(OwnWords, id_)
    work.remove(WordOffer, id_)
    work.remove(Menu, id_)
    work.remove(Alias, Alias.of_chat(context.platform.name, address))
    work.set_alarm(Chime(address=address), None)
    if chat:
        chat.forgotten, chat.chime_at = True, None
    else:
        work.remove(Chat, id_)
