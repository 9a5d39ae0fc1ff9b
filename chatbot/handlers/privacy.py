"""What the bot keeps of a person, and forgetting it."""

from chatbot.commands.options import Options
from chatbot.handlers import chimes, presence
from chatbot.handlers.context import Context, Request
from chatbot.handlers.identity import forget_alias
from chatbot.messages.incoming import Alarm
from chatbot.render.scene import command_button
from chatbot.store.records import Chat, Ledger, Menu, OwnWords, Person, Record, SeenWords, Table
from engine.packs import LANGUAGES
from scoring.ledgers import periods_of
from scoring.tables import League


async def privacy(request: Request) -> None:
    request.reply(request.say("privacy"))


async def forget(request: Request) -> None:
    options, person, say = Options(request.command), request.person, request.say
    confirmed = options.take(["yes"])
    options.finish("usage-confirm")
    if not confirmed:
        # In a group, anyone could tap it.
        button = command_button(say.label("button-forget"), "/forgetme yes", style="red")
        request.reply(
            await request.addressed(say("confirm-forget")), ((button,),) if request.chat.private else ()
        )
        return
    await _leave_groups(request, person)
    await _forget_results(request, person)
    if chat := await request.work.load(Chat, person.private_chat):
        await _forget_private_chat(request, chat)
    await forget_alias(request, f"person:{person.account}")
    request.work.remove(person)
    request.reply(say("forgotten"))


async def _leave_groups(context: Context, person: Person) -> None:
    """Others' games and results keep an id that leads nowhere, and call it "Someone"."""
    groups = {table.chat for table in await context.tables_of(person)}
    groups |= {stored.chat for stored in await context.work.results(person.id)}
    for chat in await context.work.load_all(Chat, sorted(groups - {person.private_chat or ""})):
        await presence.see_off(context, chat, person)


async def _forget_results(context: Context, person: Person) -> None:
    work = context.work
    alone = [stored for stored in await work.results(person.id) if stored.result.solo]
    periods = {name for stored in alone for name in periods_of(stored.result).values()}
    for ledger in await work.load_all(Ledger, [f"{person.id}:{period}" for period in sorted(periods)]):
        for league in ledger.rows:
            work.ranking(League.named(league), ledger.period).drop(person.id)
        work.remove(ledger)
    for record in (*alone, *await work.load_all(Table, [stored.id for stored in alone])):
        work.remove(record)
    work.unlist_results(person.id)


async def _forget_private_chat(context: Context, chat: Chat) -> None:
    work, seen = context.work, [f"{chat.id}:{deck}" for deck in (*LANGUAGES, "own")]
    for table in await context.tables_in(chat):
        work.set_alarm(Alarm(address=chat.address, table=table.id), None)
        work.remove(table)
    kept: list[Record] = [*await work.load_all(SeenWords, seen)]
    for kind in (OwnWords, Menu):
        kept += await work.load_all(kind, [chat.id])
    for record in kept:
        work.remove(record)
    chimes.set_chime(context, chat, None)
    await forget_alias(context, f"chat:{chat.address}")
    chat.forgotten = True
