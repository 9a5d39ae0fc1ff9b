"""The operatives' half of a turn: marking words, revealing them, and ending the turn."""

from chatbot.handlers.play.echo import echo_state
from chatbot.handlers.play.named_words import word_named, words_named
from chatbot.handlers.request.find_table import find_game
from chatbot.handlers.request.request import Request
from chatbot.handlers.request.sending import confirm, reply_with, toast
from chatbot.handlers.table import moves
from chatbot.handlers.table.scenes import scene_of
from chatbot.messages.refusal import Refusal
from chatbot.messages.text import Text, join
from chatbot.render.board import guess_note, number_reached
from chatbot.render.history import word_outcome
from chatbot.store.tables import GameTable, Taps
from engine.actions import Guess, MarkWord, Pass
from engine.errors import Illegal
from engine.events import HandedOff
from engine.game import Mark
from engine.phase import Phase
from engine.rules import require_guess_due, require_guessable
from engine.views import public_view

TAP_LASTS = 60  # Seconds in which Reveal, or a second tap, still refers to a tap.


async def mark(request: Request) -> None:
    """Mark a word, which makes it the one that this person's Reveal guesses. A second tap unmarks it."""
    table, player, say = await find_game(request, Phase.GUESS), request.person.id, request.say
    require_guess_due(table.game, player)
    word, taps = word_named(request, table), table.taps.setdefault(player, Taps())
    was_last, taps.last = word == taps.last, None
    if request.pressed and word:
        try:
            require_guessable(table.game, player, word)
        except Illegal as illegal:  # A refusal would leave their earlier tap in force.
            confirm(request, say(f"illegal-{illegal.reason}", word=word))
            return
    is_marked = word is not None and Mark(by=player, word=word) in table.game.marks
    # The page shows which word Reveal would take, so there a tap on another of their marks chooses that one.
    off = is_marked and (was_last if request.on_page else request.pressed and _is_fresh(request, taps, word))
    await moves.make(request, table, player, MarkWord(word, off=off))
    if word and not off:
        taps.last, taps.marked_at[word] = word, request.now
    toast(request, say("unmarked" if off else "marked", word=word) if word else say("marks-cleared"))
    await echo_state(request, table, marks_only=True)


async def guess(request: Request) -> None:
    """Reveal the words named, up to the first miss. Reveal names none, and means the last tap's."""
    table, player = await find_game(request, Phase.GUESS), request.person.id
    require_guess_due(table.game, player)
    taps, turn = table.taps.get(player, Taps()), table.game.turn
    if request.command.argument:
        named = words_named(request, table)
        for word in named:
            require_guessable(table.game, player, word)
    elif not request.pressed:
        raise Refusal("word-missing")
    elif (
        0 <= request.now - (request.person.flooded_at or 0) < TAP_LASTS
    ):  # Their last tap may have been dropped.
        raise Refusal("slow-down")
    elif taps.last and _is_fresh(request, taps, taps.last):
        named = [taps.last]
    else:
        toast(request, request.say("reveal-what"))
        return
    taps.last, outcomes = None, []
    [seat] = (seat for seat in table.game.seats if seat.player == player)
    for word in named:
        side = table.game.rules.moved_by(table.game, seat).team
        events = (await moves.make(request, table, player, Guess(word))).events
        outcomes.append(word_outcome(request.say, side, word, table.game.board.identity(word, side)))
        if not (goes_on := table.running and HandedOff() not in events):
            break
    toast(
        request,
        request.say("revealed", outcome=join(", ", outcomes), next=_what_next(request, table, goes_on)),
    )
    if goes_on and not (request.pressed or request.chat.private):
        scene = await scene_of(request, table, request.chat)
        reply_with(request, guess_note(scene, is_first=table.noted_turn != turn))
        table.noted_turn = turn
    await echo_state(request, table, is_handed_off=not goes_on)


async def end_turn(request: Request) -> None:
    table = await find_game(request, Phase.GUESS)
    await moves.make(request, table, request.person.id, Pass())
    toast(request, _what_next(request, table, False))
    await echo_state(request, table, is_handed_off=True)


def _is_fresh(request: Request, taps: Taps, word: str | None) -> bool:
    return word in taps.marked_at and 0 <= request.now - taps.marked_at[word] < TAP_LASTS


def _what_next(request: Request, table: GameTable, goes_on: bool) -> Text:
    if not goes_on:
        return request.say("turn-is-over" if table.running else "game-is-over")
    view = public_view(table.game)
    if view.is_sudden_death:
        return request.say("duet-sudden-death")
    return (
        request.say("may-end-turn")
        if number_reached(view) and not view.is_a_word_owed
        else request.say("guesses-left", count=view.guesses_left)
    )
