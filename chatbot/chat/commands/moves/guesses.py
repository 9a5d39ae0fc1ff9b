"""`/mark`, `/not`, `/guess` and `/pass`, and the buttons that stand for them."""

from chatbot.chat.commands.moves.confirmations import echo_state
from chatbot.chat.commands.moves.named_words import word_named, words_named
from chatbot.chat.commands.request.find_table import find_game
from chatbot.chat.commands.request.request import Request
from chatbot.chat.commands.request.sending import confirm, reply_with, toast
from chatbot.chat.posts.board import guess_note
from chatbot.chat.presenters.scenes import scene_of
from chatbot.messages.refusal import Refusal
from chatbot.store.table_parts import Taps
from chatbot.store.tables import GameTable
from chatbot.usecases.moves import guesses
from chatbot.wording.moves import revealed, turn_over
from chatbot.wording.refusals import why_not
from engine.errors import Illegal
from engine.game import Mark
from engine.phase import Phase
from engine.rules import require_guess_due, require_guessable

TAP_LASTS = 60  # Seconds in which Reveal, or a second tap, still refers to a tap.


async def mark(request: Request) -> None:
    """Mark a word, so that this player's Reveal button guesses it. A second tap unmarks it."""
    table, player, say = await find_game(request, Phase.GUESS), request.person.id, request.say
    require_guess_due(table.game, player)
    word, taps = word_named(request, table), table.screens.taps.get(player, Taps())
    if request.pressed and word:
        try:
            require_guessable(table.game, player, word)
        except Illegal as illegal:  # Not raised: a rollback would keep their earlier tap for Reveal.
            taps.last = None
            confirm(request, await why_not(request, say, illegal))
            return
    is_marked = word is not None and Mark(by=player, word=word) in table.game.marks
    off = is_marked and request.pressed and _is_fresh(request, taps, word)
    await guesses.mark(request, request.actor, table, word, off=off)
    toast(request, say("unmarked" if off else "marked", word=word) if word else say("marks-cleared"))
    await echo_state(request, table, marks_only=True)


async def mark_against(request: Request) -> None:
    """Mark a word as "not this one". The button names none, and takes the last one tapped."""
    table = await find_game(request, Phase.GUESS)
    require_guess_due(table.game, request.person.id)
    word = word_named(request, table) or next(iter(_tapped(request, table)), None)
    if word is None:
        toast(request, request.say("not-what"))
        return
    await guesses.mark(request, request.actor, table, word, against=True)
    toast(request, request.say("marked-against", word=word))
    await echo_state(request, table, marks_only=True)


async def guess(request: Request) -> None:
    """Guess the words that are named. The Reveal button names none, and guesses the last one tapped."""
    table = await find_game(request, Phase.GUESS)
    require_guess_due(table.game, request.person.id)
    named = words_named(request, table) if request.command.argument else _tapped(request, table)
    turn = table.game.turn
    if not named:
        toast(request, request.say("reveal-what"))
        return
    guessed = await guesses.guess(request, request.actor, table, named)
    await request.present()
    toast(request, revealed(request.say, table, guessed))
    if guessed.goes_on and not (request.pressed or request.chat.private):
        scene = await scene_of(request, table, request.chat)
        reply_with(request, guess_note(scene, is_first=table.screens.noted_turn != turn))
        table.screens.noted_turn = turn
    await echo_state(request, table, is_handed_off=not guessed.goes_on)


async def end_turn(request: Request) -> None:
    table = await find_game(request, Phase.GUESS)
    await guesses.end_turn(request, request.actor, table)
    toast(request, turn_over(request.say, table))
    await echo_state(request, table, is_handed_off=True)


def _tapped(request: Request, table: GameTable) -> list[str]:
    """Return the word of the sender's last tap, if that was recent."""
    if not request.pressed:
        raise Refusal("word-missing")
    # If the flood limit has just dropped some of their updates, their last tap may be among those.
    if 0 <= request.now - (request.person.flooded_at or 0) < TAP_LASTS:
        raise Refusal("slow-down")
    taps = table.screens.taps.get(request.person.id, Taps())
    return [taps.last] if taps.last and _is_fresh(request, taps, taps.last) else []


def _is_fresh(request: Request, taps: Taps, word: str | None) -> bool:
    return word in taps.marked_at and 0 <= request.now - taps.marked_at[word] < TAP_LASTS
