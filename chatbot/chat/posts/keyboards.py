"""The buttons under a board. While a team guesses, none of them ever moves."""

from collections.abc import Collection, Container, Sequence

from chatbot.chat.grammar import Command, Verb
from chatbot.chat.posts.page_links import page_row
from chatbot.chat.posts.scene import ChatScene
from chatbot.messages.buttons import Button, Keyboard, Style
from chatbot.wording import duet
from chatbot.wording.pictures import captioned
from engine.actions import Challenge, MarkWord, TakeBack
from engine.board import Identity
from engine.spelling import small

LONG_WORD, MANY_LONG_WORDS = 12, 3
SMALL_BUTTONS = 4
MARKED, AGAINST, TALK = "👉", "🚫", "💬"
# The picture's symbols. A bystander's button has no colour to take, so every covered word is in lower case.
_COVERED: dict[Identity, tuple[str, Style | None]] = {
    Identity.RED: ("◆", "red"),
    Identity.BLUE: ("●", "blue"),
    Identity.BYSTANDER: ("▬", None),
    Identity.ASSASSIN: ("✖", None),
}
_FOUND_IN_DUET: tuple[str, Style | None] = ("★", "green")


def guessing_keyboard(scene: ChatScene, extra: Sequence[Button] = ()) -> Keyboard:
    """Return the 25 words, then Reveal and End turn, then one row of small buttons that ends in `extra`."""
    label = scene.say.label
    reveal = scene.button(label("button-reveal"), Command(Verb.GUESS), "green")
    end_turn = scene.button(label("button-end-turn"), Command(Verb.PASS))
    # `typed=None` keeps these out of a numbered menu, which would make the text over five lines.
    more = [button.but(typed=None) for button in extra]
    return (*word_grid(scene, Verb.MARK), (reveal, end_turn), small_buttons(scene, more))


def word_grid(
    scene: ChatScene, verb: Verb, only: Container[str] | None = None, *, chosen: Collection[str] = ()
) -> Keyboard:
    """Return a button for each word, in board order. `only` filters them, so never use it in a group."""
    cards, marks = scene.view.cards, scene.view.marks
    marked = {*chosen, *(mark.word for mark in marks if not mark.against)}
    doubted = {mark.word for mark in marks if mark.against}
    readers = [player for player in scene.view.awaited if scene.reader in (None, player)]
    guessers = {seat.team for seat in scene.view.seats if seat.player in readers}
    is_duet, buttons = scene.view.rules.is_two_sided, []
    for place, card in enumerate(cards):
        word = captioned(card.word, scene.say.language)
        is_missed = verb is Verb.MARK and bool(card.missed_by) and guessers <= set(card.missed_by)
        if identity := Identity.BYSTANDER if is_missed else card.identity if card.covered else None:
            symbol, style = _FOUND_IN_DUET if is_duet and identity in duet.AGENTS else _COVERED[identity]
            text = f"{symbol} {small(word, dotless=scene.dotless)}"
        elif card.word in marked:
            text, style = MARKED + word, "blue" if is_duet else "green"
        else:
            text, style = AGAINST * (card.word in doubted) + word, None
        if only is None or card.word in only:
            buttons.append(scene.button(text, Command(verb, f"#{place}"), style))
    is_wide = sum(len(card.word) > LONG_WORD for card in cards) >= MANY_LONG_WORDS
    return _in_columns(buttons, 2 if is_wide else 3)


def small_buttons(scene: ChatScene, extra: Sequence[Button]) -> tuple[Button, ...]:
    """Return the buttons for the earlier clues, the teams, and in a group the key and a challenge."""
    label = scene.say.label
    buttons = [scene.lasting_button(label("button-clues"), Verb.HISTORY)]
    if scene.has_others:
        buttons.append(scene.lasting_button(label("button-teams"), Verb.TEAMS))
    if scene.in_group or scene.view.rules.is_two_sided:
        buttons.append(scene.lasting_button(label("button-show-key"), Verb.KEY))
    if scene.in_group and scene.view.challengeable and Challenge in scene.actions:
        buttons.append(scene.button(label("button-challenge"), Command(Verb.CHALLENGE)))
    signs = [scene.lasting_button(TALK, Verb.SAY)] if scene.has_talk else []
    if MarkWord in scene.actions and len(scene.view.awaited) > 1 and not scene.view.is_sudden_death:
        signs.append(scene.button(AGAINST, Command(Verb.NOT)))
    more = (*signs, *extra, *page_row(scene))
    for spare in (1, 0):  # If the row is too long, drop Teams first, and then Clues. One sign always fits.
        if len(buttons) + len(more) > SMALL_BUTTONS + bool(signs):
            del buttons[spare]
    return (*buttons, *more)


def undo_row(scene: ChatScene) -> Keyboard:
    """Return the button that takes the reader's clue back, while that is possible."""
    undo = scene.step_button(scene.say.label("button-undo"), Command(Verb.UNDO))
    return ((undo,),) if TakeBack in scene.actions else ()


def _in_columns(buttons: Sequence[Button], columns: int) -> Keyboard:
    return tuple(tuple(buttons[start : start + columns]) for start in range(0, len(buttons), columns))
