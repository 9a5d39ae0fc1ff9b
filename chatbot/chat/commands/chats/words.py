"""`/words`: a group's or a person's own word list. The command also chooses decks and themes."""

from functools import partial

from chatbot.chat.commands.chats import decks
from chatbot.chat.commands.request.panel import Panel
from chatbot.chat.commands.request.request import Request
from chatbot.chat.commands.request.sending import reply
from chatbot.chat.grammar import Command, Verb
from chatbot.chat.options import Options, choose
from chatbot.chat.pictures.lettering import can_draw
from chatbot.chat.posts.rows import in_rows
from chatbot.chat.posts.scene import command_button
from chatbot.language.catalogue import typed
from chatbot.messages.buttons import Keyboard
from chatbot.messages.incoming import Attachment, Said
from chatbot.messages.platform import CannotDownload
from chatbot.messages.refusal import Refusal
from chatbot.messages.text import Text, lines
from chatbot.parsing import word_lists
from chatbot.parsing.limits import is_too_long
from chatbot.parsing.word_lists import SeveralLists
from chatbot.parsing.word_lists.cells import WordList
from chatbot.parsing.word_lists.limits import MOST_BYTES, MOST_WORDS, require_small
from chatbot.store.records import OfferedList, OwnWords
from chatbot.usecases.refusals import Refused
from chatbot.usecases.tables.rights import require_may_change
from chatbot.usecases.word_lists import choosing, list_queue
from chatbot.wording import decks as wording
from chatbot.wording.refusals import why_not
from engine.board import SIZE

REMOVE = ("remove", "off")
WAYS = ("mix", "replace")
MOST_OFFERED = 30  # Of the lists in one file.


async def words(request: Request) -> None:
    file = request.update.file if isinstance(request.update, Said) else None
    is_list = file or is_too_long(request.command.argument) or len(request.command.words) > 2
    wish, rest = ("", "") if is_list else (*request.command.words, "", "")[:2]
    wish, rest = (choose(word, ("show", *WAYS, *REMOVE)) or word for word in (wish, rest))
    if wish in WAYS and rest:
        wish, rest = rest, wish
    chosen = request.home.theme_in(request.packs[request.home.deck_language])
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
        await choosing.choose_theme(request, request.actor, request.home, None)
        await request.present()
        panel = Panel(request)
        has_own = await request.work.load(OwnWords, request.home.id) is not None
        buttons = decks.offers(request, panel) if panel.is_tapped else ()
        panel.show(request.say("theme-removed", own=has_own), buttons)
    elif wish == "show":
        reply(request, typed(", ".join(request.packs[request.home.deck_language].theme_decks[theme])))
    else:
        decks.show_theme(request, theme)


async def _manage_own(request: Request, wish: str) -> None:
    say, home = request.say, request.home
    if wish in REMOVE and await choosing.remove_words(request, request.actor, home):
        reply(request, say("words-removed"))
    elif (own := await choosing.own_words(request, home)) is None:
        panel = Panel(request)
        panel.show(say("words-none", fewest=SIZE, most=MOST_WORDS), decks.offers(request, panel))
    elif wish == "show":
        reply(request, say("words-kept", count=len(own.words), sample=", ".join(own.words)))
    else:
        if wish:
            await choosing.mix_words(request, request.actor, home, mixed=wish == "mix")
        kept = say("words-kept", count=len(own.words), sample=wording.sample(own.words))
        _report(request, own, kept, () if wish else decks.offers(request, Panel(request)))


async def _take(request: Request, file: Attachment | None) -> None:
    await require_may_change(request, request.actor, request.home)
    say, pack = request.say, request.packs[request.home.deck_language]
    try:
        if file:
            read = partial(word_lists.read_file, await _download(request, file), pack)
        else:
            read = partial(word_lists.read_words, request.command.argument, pack)
        found = await list_queue.run(request.player or request.chat.id, read)
    except SeveralLists as several:
        _ask_which(request, several)
    except (Refusal, Refused) as refusal:
        had = await request.work.load(OwnWords, request.home.id) is not None
        raise Refusal("words-refused", why=await why_not(request, say, refusal), had=had) from None
    else:
        await _keep(request, found.words, wording.taken(say, found))


def _ask_which(request: Request, several: SeveralLists) -> None:
    say, rows, buttons = request.say, [], []
    lists = [*several.lists[:MOST_OFFERED], *filter(None, [several.together])]
    choices = [OfferedList(words=each.words, too_long=each.too_long[: wording.SAMPLE + 1]) for each in lists]
    for choice, found in zip(choosing.offer_lists(request, request.home, choices), lists, strict=True):
        is_all = found is several.together
        name = say.label("button-all-lists") if is_all else found.name or f"{found.words[0]}, …"
        rows.append(say("words-list", name=name, count=len(found.words), sample=wording.sample(found.words)))
        buttons.append(command_button(name, Command.of(Verb.WORDS, "list", choice)))
    if len(several.lists) > MOST_OFFERED:
        rows.append(say("words-more-lists", count=len(several.lists), most=MOST_OFFERED))
    question = say("words-which") if several.lists else say("words-short-lists", fewest=SIZE)
    reply(request, lines(question, *rows, wording.guessed(say, lists[-1])), in_rows(buttons))


async def _pick(request: Request, choice: str) -> None:
    chosen = await choosing.offered_list(request, request.actor, request.home, choice)
    found = WordList(chosen.words, too_long=chosen.too_long)
    await _keep(request, chosen.words, wording.taken(request.say, found))


async def _keep(request: Request, cards: list[str], taken: Text) -> None:
    own = await choosing.keep_words(request, request.actor, request.home, cards)
    # Try a sample with this host's fonts, to warn now if the boards will have no picture.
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
