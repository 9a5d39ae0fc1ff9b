"""The board message: whose move it is, and the buttons to make it."""

from collections.abc import Sequence
from itertools import chain
from typing import Literal, TypeVar

from chatbot.chat.grammar import Verb
from chatbot.chat.posts.disputes import dispute_buttons
from chatbot.chat.posts.key import key_link
from chatbot.chat.posts.keyboards import AGAINST, guessing_keyboard, small_buttons, word_grid
from chatbot.chat.posts.scene import ChatScene
from chatbot.chat.posts.stalls import ai_is_stuck
from chatbot.language.catalogue import Catalogue, Selector, typed
from chatbot.messages.buttons import Button, Keyboard
from chatbot.messages.outgoing import Message, Picture, Post, Secret
from chatbot.messages.text import Text, join, lines, on_one_line, paragraphs, plain
from chatbot.wording import duet
from chatbot.wording.history import agents_left, guess_outcome, latest_turn, since_people_moved
from chatbot.wording.missions import mission_notes, title_in_private
from chatbot.wording.news import told
from chatbot.wording.pictures import captioned, picture_name
from chatbot.wording.seats import teams
from chatbot.wording.waiting import nobody_to_guess, number_reached, sand, seat_is_empty, waiting_for
from engine.actions import Cover, Guess
from engine.board import SIZE, Identity
from engine.events import WordGuessed
from engine.phase import Phase
from engine.seats import Player, is_ai
from engine.views import Card, KeyView

M = TypeVar("M", bound=Message)
WhyInWords = Literal["forbidden", "failed", "unsaid"]  # What the players are told of a missing picture.
GUESSING_LINES = 5
MARKS_SHOWN, VOTERS_NAMED = 4, 2


def board_post(
    scene: ChatScene,
    mention: Sequence[Player] = (),
    lead: Text = (),
    *,
    recap: Text | None = None,
    extra: Sequence[Button] = (),
) -> Post:
    """Return the board message. It notifies if it mentions anyone.

    `recap` replaces the summary of the latest moves. `extra` buttons join the row of small buttons.
    """
    view, lead = scene.view, lead or told(scene.settlement, scene.say, scene.names)
    recap = lines(*_recap(scene)) if recap is None else recap
    if view.phase is Phase.GUESS:
        text = _guessing_text(scene, mention, lead, recap)
    else:
        text = _waiting_text(scene, mention, lead, recap)
    return Post(
        text=text,
        picture=scene.picture(_headline(scene)),
        buttons=_buttons(scene, extra),
        notify=any(span.mention for span in text),
        slot=scene.table,
        table=scene.table,
        past=latest_turn(scene),
    )


def with_own_side(scene: ChatScene, board: Post, key: KeyView) -> Secret:
    """Return a Duet's board for its guesser alone, with what their own side of the key says."""
    assert isinstance(board.picture, Picture)
    agents, assassins = (", ".join(key.uncovered(who)) or "–" for who in (key.team.agent, Identity.ASSASSIN))
    side = scene.say("duet-own-side", agents=agents, assassins=assassins)
    is_full = plain(board.text).count("\n") >= GUESSING_LINES - 1
    last_line = max(place for place, span in enumerate(board.text) if span.text == "\n")  # It has the clue.
    own = {
        "text": join(" · " if is_full else "\n", (board.text[:last_line], side)) + board.text[last_line:],
        "picture": board.picture.but(own_side=tuple(card.identity for card in key.cards)),
    }
    fields = {name: getattr(board, name) for name in Message.model_fields}
    return Secret.model_validate(fields | own | {"person": key.spymaster})


def guess_note(scene: ChatScene, *, is_first: bool) -> Post:
    """Return this turn's guesses, for people who type them: the board may have scrolled out of sight."""
    view, say = scene.view, scene.say
    guesses = [event for event in view.log if isinstance(event, WordGuessed)][-view.guesses :]
    outcomes = say.listing(guess_outcome(scene, view.team, guess) for guess in guesses)
    if view.is_sudden_death:
        text = lines(outcomes, say("duet-sudden-death"))
    else:
        left, reached = say("guesses-left", count=view.guesses_left), number_reached(view)
        text = say("guess-note", guesses=outcomes, left=left, reached=reached, last=view.passing_loses)
    return Post(text=text, slot=note_slot(scene.table), edit=not is_first, table=scene.table)


def note_slot(table: str) -> str:
    return f"{table}:note"


def in_words(say: Catalogue, message: M, why: WhyInWords) -> M:
    """Return a message without its picture. A board's words are listed, unless its buttons show them."""
    picture, has_word_buttons = message.picture, sum(map(len, message.buttons)) >= SIZE
    if isinstance(picture, Picture) and picture.story:
        told = lines(*(typed(str(row)) for row in picture.story))
        return message.but(picture=None, text=paragraphs(message.text, told))
    if not isinstance(picture, Picture) or has_word_buttons or picture.found:
        return message.but(picture=None)
    if isinstance(message, Secret) and not picture.own_side:  # A key's text has its words already.
        return message.but(picture=None)
    words = _on_the_table(say, picture.cards)
    if words in plain(message.text):  # A board of pictures may list them already.
        return message.but(picture=None)
    listed = say("board-in-words", words=words, why=Selector(why))
    return message.but(picture=None, text=paragraphs(message.text, listed))


def _on_the_table(say: Catalogue, cards: Sequence[Card]) -> str:
    return ", ".join(captioned(card.word, say.language) for card in cards if not card.covered)


def _names_to_type(scene: ChatScene) -> Text:
    """Return the pictures with their names, where no buttons have them."""
    say, cards = scene.say, scene.view.cards
    if say.buttons or not any(picture_name(card.word, say.language) for card in cards):
        return ()
    return say("board-in-words", words=_on_the_table(say, cards), why=Selector("unsaid"))


def _guessing_text(scene: ChatScene, mention: Sequence[Player], lead: Text, recap: Text) -> Text:
    """Return at most five lines. The clue comes last, where a phone shows it with all the buttons."""
    status = join(" · ", (title_in_private(scene), agents_left(scene), sand(scene, brief=True)))
    wanted = (
        lead,
        recap,
        mission_notes(scene) or duet.tip(scene),
        () if scene.say.buttons else duet.notes(scene),
        status,
        _votes(scene),
        _names_to_type(scene),
        _prompt(scene, mention),
        _title(scene),
    )
    rows = [on_one_line(row) for row in wanted if row]
    top = len(rows) - GUESSING_LINES + 1
    return lines(join(" · ", rows[:top]), *rows[top:]) if top > 1 else lines(*rows)


def _waiting_text(scene: ChatScene, mention: Sequence[Player], lead: Text, recap: Text) -> Text:
    view, say, prompt = scene.view, scene.say, _prompt(scene, mention)
    has_grid = view.phase in (Phase.COVER, Phase.PENALTY)  # A phone then shows only the last lines.
    return paragraphs(
        lead,
        lines(title_in_private(scene), _title(scene), () if has_grid else prompt),
        lines(recap, agents_left(scene), sand(scene)),
        mission_notes(scene) or duet.notes(scene),
        teams(scene) if not view.log else (),
        nobody_to_guess(scene),
        say("board-keyless", names=scene.names.all(scene.keyless)) if scene.keyless and not view.clue else (),
        prompt if has_grid else (),
    )


def _title(scene: ChatScene) -> Text:
    view, say = scene.view, scene.say
    if view.clue:
        left = say("guesses-left", count=view.guesses_left)
        return say("board-clue", team=view.team, clue=scene.clue(view.clue), left=left)
    if view.is_sudden_death:
        return say("duet-sudden-death")
    return say("board-turn", team=view.team, turn=view.turn, mode=view.variant.mode)


def _prompt(scene: ChatScene, mention: Sequence[Player]) -> Text:
    view, say = scene.view, scene.say
    names = scene.names.with_sleepers(view.awaited, mention)
    if not view.awaited:
        return seat_is_empty(scene)
    if any(map(is_ai, view.awaited)):
        return ai_is_stuck(scene) if scene.stalled else say("board-await-bot")
    if not scene.awaits_reader:
        return waiting_for(scene)
    if view.phase is Phase.CLUE and duet.is_opening(scene):
        return say("duet-first-clue", names=names)
    if view.phase is Phase.GUESS and view.passing_loses:
        return say("board-last-turn", names=names)
    if number_reached(view):
        return say("board-word-owed" if view.is_a_word_owed else "board-end-turn", names=names)
    if view.phase is Phase.CLUE and view.awaited[0] in scene.keyless:
        return say("board-reply-with-clue", names=names)
    may_pass = view.phase is Phase.GUESS and view.clue and view.guesses and not say.buttons
    prompt = say(f"board-await-{view.phase}", names=names, other=view.team.other)
    return lines(prompt, say("board-may-pass") if may_pass else ())


def _headline(scene: ChatScene) -> str:
    view = scene.view
    if view.clue:
        return plain(scene.clue(view.clue))
    if view.is_sudden_death:
        return scene.say.label("picture-sudden-death")
    return scene.say.label("picture-turn", team=view.team, turn=view.turn, mode=view.variant.mode)


def _buttons(scene: ChatScene, extra: Sequence[Button]) -> Keyboard:
    view = scene.view
    is_ours = not any(map(is_ai, view.awaited)) and (scene.in_group or Guess in scene.actions)
    if view.phase is Phase.GUESS and is_ours:
        return guessing_keyboard(scene, extra)
    may_cover = view.phase in (Phase.COVER, Phase.PENALTY) and Cover in scene.actions
    covers = word_grid(scene, Verb.COVER) if may_cover else ()
    is_for_a_spymaster = view.phase is not Phase.GUESS and is_ours
    link = (key_link(scene),) if scene.in_group and (is_for_a_spymaster or scene.keyless) else ()
    answers = dispute_buttons(scene)
    rows = (*covers, (*link, *chain(*answers))) if covers else (link, *answers)
    return tuple(row for row in (*rows, small_buttons(scene, extra)) if row)


def _recap(scene: ChatScene) -> list[Text]:
    view = scene.view
    turns = since_people_moved(scene)
    return turns[-1:] if view.guesses else turns[:-1] if view.clue else turns


def _votes(scene: ChatScene) -> Text:
    """Return who has marked which word. With buttons the line shows even if empty, so they never shift."""
    view, say, voters = scene.view, scene.say, dict[str, list[Player]]()
    if not scene.has_others or (say.buttons and len(view.awaited) < 2):
        return ()
    for mark in view.marks:
        voters.setdefault(AGAINST * mark.against + mark.word, []).append(mark.by)
    votes = []
    for word, players in sorted(voters.items(), key=lambda item: -len(item[1]))[:MARKS_SHOWN]:
        who = scene.names.all(players) if len(players) <= VOTERS_NAMED else len(players)
        votes.append(say("board-vote", word=word, who=who))
    return say("board-votes", votes=join(", ", votes), any=bool(votes)) if votes or say.buttons else ()
