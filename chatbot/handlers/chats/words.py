"""A chat's own words. `/words` also leads to the decks and the themes."""

from functools import partial

from chatbot.commands import word_lists
from chatbot.commands.grammar import Command, Verb, is_too_long
from chatbot.commands.options import Options
from chatbot.commands.word_lists import SeveralLists
from chatbot.commands.word_lists.cells import WordList
from chatbot.commands.word_lists.limits import MOST_BYTES, MOST_WORDS, require_small
from chatbot.handlers.chats import decks
from chatbot.handlers.chats.panel import Panel
from chatbot.handlers.request import list_queue
from chatbot.handlers.request.permissions import require_may_change_settings
from chatbot.handlers.request.request import Request
from chatbot.handlers.request.sending import reply
from chatbot.messages.buttons import Keyboard
from chatbot.messages.incoming import Attachment, Said
from chatbot.messages.platform import CannotDownload
from chatbot.messages.refusal import Refusal
from chatbot.messages.text import Text, lines
from chatbot.render import words as render
from chatbot.render.catalogue import typed
from chatbot.render.lettering import can_draw
from chatbot.render.rows import in_rows
from chatbot.render.scene import command_button
from chatbot.store.records import OfferedList, OwnWords, WordOffer
from engine.board import SIZE

REMOVE = ("remove", "off", "clear", "delete")
WAYS = ("mix", "replace")
MOST_OFFERED = 30  # Of the lists in one file.


async def words(request: Request) -> None:
    file = request.update.file if isinstance(request.update, Said) else None
    is_list = file or is_too_long(request.command.argument) or len(request.command.words) > 2
    wish, rest = ("", "") if is_list else (*request.command.words, "", "")[:2]
    if wish in WAYS and rest:
        wish, rest = rest, wish
    chosen = request.chat.theme_in(request.packs[request.chat.deck_language])
    if wish == "deck" or (wish and not rest and Options(request.command).take_pack(request.packs.values())):
        await decks.choose_deck(request, rest if wish == "deck" else wish)
    elif wish == "list":
        await _pick(request, rest)
    elif wish and rest in ("", *WAYS) and (theme := decks.theme_named(request, wish)):
        await decks.choose_theme(request, theme, mixed=rest == "mix")
    elif is_list or rest or wish not in ("", "show", *WAYS, *REMOVE):
        await _take(request, file)
    elif chosen:
        await _manage_theme(request, chosen, wish)
    else:
        await _manage_own(request, wish)


async def _manage_theme(request: Request, theme: str, wish: str) -> None:
    if wish in WAYS:
        await decks.choose_theme(request, theme, mixed=wish == "mix")
    elif wish in REMOVE:
        await require_may_change_settings(request)
        request.chat.theme, panel = None, Panel(request)
        await decks.show_lobbies(request)
        has_own = await request.work.load(OwnWords, request.chat.id) is not None
        panel.show(
            request.say("theme-removed", own=has_own), decks.offers(request, panel) if panel.is_tapped else ()
        )
    elif wish == "show":
        reply(request, typed(", ".join(request.packs[request.chat.deck_language].theme_decks[theme])))
    else:
        decks.show_theme(request, theme)


async def _manage_own(request: Request, wish: str) -> None:
    own, say = await request.work.load(OwnWords, request.chat.id), request.say
    is_lost = await request.work.is_set_aside(OwnWords, request.chat.id)
    if wish in REMOVE and (own or is_lost):
        await require_may_change_settings(request)
        request.work.remove(OwnWords, request.chat.id)
        reply(request, say("words-removed"))
    elif is_lost:
        raise Refusal("words-unreadable")
    elif own is None:
        panel = Panel(request)
        panel.show(say("words-none", fewest=SIZE, most=MOST_WORDS), decks.offers(request, panel))
    elif wish == "show":
        reply(request, say("words-kept", count=len(own.words), sample=", ".join(own.words)))
    else:
        if wish:
            await require_may_change_settings(request)
            own.mixed = wish == "mix"
        kept = say("words-kept", count=len(own.words), sample=render.sample(own.words))
        _report(request, own, kept, () if wish else decks.offers(request, Panel(request)))


async def _take(request: Request, file: Attachment | None) -> None:
    await require_may_change_settings(request)
    say, pack = request.say, request.packs[request.chat.deck_language]
    try:
        if file:
            read = partial(word_lists.read_file, await _download(request, file), pack)
        else:
            read = partial(word_lists.read_words, request.command.argument, pack)
        found = await list_queue.run(request.player or request.chat.id, read)
    except SeveralLists as several:
        _ask_which(request, several)
    except Refusal as refusal:
        had = await request.work.load(OwnWords, request.chat.id) is not None
        raise Refusal("words-refused", why=say(refusal.message, **refusal.details), had=had) from None
    else:
        await _keep(request, found.words, render.taken(say, found))


def _ask_which(request: Request, several: SeveralLists) -> None:
    say, rows, buttons = request.say, [], []
    lists = [*several.lists[:MOST_OFFERED], *filter(None, [several.together])]
    offer = request.new_id()
    for number, found in enumerate(lists, 1):
        is_all = found is several.together
        name = say.label("button-all-lists") if is_all else found.name or f"{found.words[0]}, …"
        rows.append(say("words-list", name=name, count=len(found.words), sample=render.sample(found.words)))
        buttons.append(command_button(name, Command.of(Verb.WORDS, "list", f"{offer}-{number}")))
    choices = [OfferedList(words=each.words, too_long=each.too_long[: render.SAMPLE + 1]) for each in lists]
    request.work.put(WordOffer(id=request.chat.id, offer=offer, lists=choices))
    if len(several.lists) > MOST_OFFERED:
        rows.append(say("words-more-lists", count=len(several.lists), most=MOST_OFFERED))
    question = say("words-which") if several.lists else say("words-short-lists", fewest=SIZE)
    reply(request, lines(question, *rows, render.guessed(say, lists[-1])), in_rows(buttons))


async def _pick(request: Request, choice: str) -> None:
    await require_may_change_settings(request)
    pending = await request.work.load(WordOffer, request.chat.id)
    lists = (
        {f"{pending.offer}-{number}": each for number, each in enumerate(pending.lists, 1)} if pending else {}
    )
    if (chosen := lists.get(choice)) is None:
        raise Refusal("words-offer-gone")
    await _keep(
        request, chosen.words, render.taken(request.say, WordList(chosen.words, too_long=chosen.too_long))
    )


async def _keep(request: Request, cards: list[str], taken: Text) -> None:
    await request.work.load(OwnWords, request.chat.id)
    own, request.chat.theme = request.work.add(OwnWords(id=request.chat.id, words=cards)), None
    # The bot's own host draws the pictures, so it can tell now.
    some = cards[:: max(1, len(cards) // SIZE)]
    is_drawn = await list_queue.run(request.player or request.chat.id, lambda: all(map(can_draw, some)))
    _report(request, own, lines(taken, () if is_drawn else request.say("words-no-picture")))


async def _download(request: Request, file: Attachment) -> bytes:
    require_small(file.size or 0)
    try:
        return await request.platform.download(file.id, MOST_BYTES)
    except CannotDownload:
        raise Refusal("words-not-fetched") from None


def _report(request: Request, own: OwnWords, lead: Text, more: Keyboard = ()) -> None:
    say = request.say
    switch = command_button(say.label("button-words-mix"), Command.of(Verb.WORDS, "mix"))
    if own.mixed:
        switch = command_button(say.label("button-words-replace"), Command.of(Verb.WORDS, "replace"))
    buttons = ((switch, command_button(say.label("button-words-show"), Command.of(Verb.WORDS, "show"))),)
    reply(request, lines(lead, say("words-use", mixed=own.mixed), say("words-manage")), buttons + more)
