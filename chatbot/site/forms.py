"""Turning each form into calls of its use cases."""

from collections.abc import Container

from chatbot.language.catalogue import LANGUAGES
from chatbot.messages.forms import (
    AnswerInvitation,
    Defend,
    Depart,
    EndPush,
    Find,
    Form,
    JoinGame,
    KeepWords,
    Merge,
    NewGame,
    Notify,
    PlaySolo,
    Preferences,
    SetUp,
    ShareReplay,
)
from chatbot.messages.refusal import Refusal
from chatbot.messages.text import Span
from chatbot.parsing.codes import as_code
from chatbot.parsing.days import read_coming_day
from chatbot.parsing.times import read_hours, read_zone
from chatbot.site.done import Done
from chatbot.site.reader import catalogue_for, seat_at
from chatbot.store.homes import GameSettings, Person
from chatbot.store.tables import GameTable, LobbyTable, Table
from chatbot.usecases.actor import Actor
from chatbot.usecases.context import Context
from chatbot.usecases.past import games
from chatbot.usecases.people import days, forgetting, guests, merging, preferences
from chatbot.usecases.refusals import Refused, Why
from chatbot.usecases.solo import campaign, daily, practice
from chatbot.usecases.standings.stats import set_public_name
from chatbot.usecases.strangers import blocking, lineups, reporting, searching
from chatbot.usecases.strangers.searching import Waiting
from chatbot.usecases.tables import friends, invitations, lobbies, quitting
from chatbot.usecases.tables.finding import home_of
from chatbot.usecases.tables.settings import change_settings, set_language
from chatbot.usecases.word_lists import choosing
from chatbot.wording.names import names_of
from chatbot.workers.front_ends import Transaction
from engine.actions import Join
from engine.lobby import Lobby, Wish
from engine.spelling import tidy
from engine.variant import Mode
from scoring.results import Daily, Level


async def submit(context: Transaction, person: Person, form: Form) -> Done:
    actor = Actor(person)
    match form:
        case NewGame():
            guests.set_name(actor, form.name)
            lobby = Lobby(mode=form.mode).join(Wish(player=person.id))
            return Done.at(
                await invitations.open_lobby(context, actor, lobby, _one_of(form.pack, context.packs))
            )
        case JoinGame() | AnswerInvitation():
            return await _join(context, actor, form)
        case PlaySolo():
            return Done.at(await _play_solo(context, actor, form))
        case Find() | Defend():
            return await _among_strangers(context, actor, form)
        case SetUp() | KeepWords():
            return await _set_up(context, person, form)
        case ShareReplay():
            await games.share(context, actor, form.table, is_shared=form.is_shared)
            return Done()
        case Preferences():
            await _set_preferences(context, actor, form)
            return Done(catalogue_for(person)("page-saved"))
        case EndPush():
            await preferences.end_push(context, actor, form.endpoint)
            return Done()
        case Notify() | Depart() | Merge():
            return await _about_the_account(context, actor, form)


def _one_of(given: str, choices: Container[str]) -> str:
    if given not in choices:
        raise Refusal("page-unreadable")
    return given


async def _join(context: Context, actor: Actor, form: JoinGame | AnswerInvitation) -> Done:
    if isinstance(form, JoinGame):
        guests.set_name(actor, form.name)
        if (table := await invitations.table_for(context, actor, as_code(form.code))) is None:
            return Done(catalogue_for(actor.person)("page-code-wrong"))
    else:
        _, table = await seat_at(context, actor.person, form.table)
        if not (form.accepts and actor.player in table.invited):
            await friends.decline(context, actor, table)
            return Done(go="")
    if actor.player not in table.players:
        await invitations.come_in(context, actor, table, Join())
    return Done.at(table)


async def _among_strangers(context: Context, actor: Actor, form: Find | Defend) -> Done:
    say = catalogue_for(actor.person)
    if isinstance(form, Find) and form.mode is None:
        await lineups.withdraw(context, actor.person.id)
        return Done(go="find")
    if isinstance(form, Find):
        found = await searching.find(context, actor, form.mode, _one_of(form.pack, context.packs), form.name)
        return Done(go="find?waiting=1") if isinstance(found, Waiting) else Done.at(found)
    name = (await names_of(context, say, [form.player])).one(form.player)
    if form.how == "block":
        return Done(say("blocked", name=name, left=await blocking.block(context, actor, form.player)))
    if form.how == "unblock":
        await blocking.unblock(context, actor, form.player)
        return Done(say("unblocked", name=name))
    await reporting.report(context, actor, form.player)
    return Done(say("reported", name=name, blocked=form.player in await blocking.blocked_by(context, actor)))


async def _play_solo(context: Context, actor: Actor, form: PlaySolo) -> Table:
    if form.gives_up:
        _, running = await seat_at(context, actor.person, form.gives_up)
        if isinstance(running, GameTable) and running.running and running.solo:
            await quitting.resign(context, actor, running)
    pack = _one_of(form.pack, context.packs) if form.pack else None
    if form.game == "daily":
        day = form.day or days.today(context, actor.person)
        game = await daily.play(context, actor, Daily(pack or actor.person.language, day, form.role))
    elif form.game in practice.OTHER_MODES:
        game = await practice.play_mode(context, actor, Mode(form.game), form.role, pack)
    elif form.game == "practice":
        level = Level(_one_of(form.level, list(Level))) if form.level else None
        game = await practice.practise(context, actor, form.role, pack, level)
    else:
        earned = (await campaign.progress(context, actor)).earned
        game = await campaign.start(context, actor, campaign.unlocked(form.mission, earned))
    return game.table


async def _set_up(context: Context, person: Person, form: SetUp | KeepWords) -> Done:
    actor, table = await seat_at(context, person, form.table)
    home, say = await home_of(context, table), catalogue_for(person)
    if not isinstance(table, LobbyTable):
        raise Refusal("page-stale")
    if home is None or home.id not in (person.id, actor.group):
        raise Refused(Why.STARTER_ONLY)
    if isinstance(form, KeepWords):
        await (
            choosing.keep_words(context, actor, home, list(form.words))
            if form.words
            else choosing.remove_words(context, actor, home)
        )
        await lobbies.change(context, table, table.lobby)
        return Done((Span(text=form.report),) if form.words else say("words-removed"))
    wanted = home.settings.model_copy(update=form.model_dump(include=set(GameSettings.model_fields)))
    if wanted != home.settings:
        await change_settings(context, actor, home, wanted)
    if _one_of(form.pack, context.packs) != table.deck.language or form.pack != home.deck_language:
        await choosing.choose_deck(context, actor, home, form.pack)
    theme = form.theme if form.theme in context.packs[form.pack].theme_decks else None
    await choosing.choose_theme(context, actor, home, theme, mixed=form.mixed)
    await choosing.mix_words(context, actor, home, mixed=form.mixed)
    context.events.clear()  # The change below reports the lobby once, with all of the above.
    await lobbies.change(context, table, table.lobby.switch_to(form.mode))
    return Done()


async def _set_preferences(context: Context, actor: Actor, form: Preferences) -> None:
    person, back_on = actor.person, str(days.back_on(context, actor.person) or "")  # As the form showed it.
    if form.name:
        guests.set_name(actor, form.name)
    if _one_of(form.language, LANGUAGES) != person.language:
        await set_language(context, actor, person, form.language)
    await preferences.set_zone(context, actor, read_zone(form.zone) if form.zone.strip() else None)
    await preferences.set_quiet_hours(
        context, actor, read_hours(f"{form.quiet_from}-{form.quiet_until}") if form.is_quiet else None
    )
    await preferences.set_quiet_weekends(context, actor, is_on=form.quiet_weekends)
    if form.away_until != back_on and form.away_until:
        day = read_coming_day(form.away_until, days.today(context, person), ())
        await preferences.set_away_until(context, actor, day)
    elif form.away_until != back_on:
        await preferences.set_away(context, actor, None)
    if (public_name := tidy(form.public_name) or None) != person.public_name:
        await set_public_name(context, actor, public_name)
    if form.solo_reminders != person.settings.solo_reminders:
        await change_settings(
            context, actor, person, person.settings.model_copy(update={"solo_reminders": form.solo_reminders})
        )


async def _about_the_account(context: Transaction, actor: Actor, form: Notify | Depart | Merge) -> Done:
    say = catalogue_for(actor.person)
    if isinstance(form, Notify):
        preferences.set_push(actor, form.subscription)
        return Done(say("page-notified", on=form.subscription is not None))
    if isinstance(form, Merge):
        await merging.merge(context, actor, form.guest)
        return Done(say("page-merged"))
    if not form.erases:
        preferences.sign_out_everywhere(context, actor)
        return Done(go="")
    await forgetting.leave_everything(context, actor.person.id)
    await context.present()
    await forgetting.forget(context, actor.person.id)
    return Done(say("page-erased"), go="")
