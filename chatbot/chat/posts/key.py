"""The private messages that show a spymaster the key, and the words that they mean by a clue."""

from collections.abc import Sequence

from chatbot.chat.grammar import Command, Verb
from chatbot.chat.posts.disputes import dispute_buttons
from chatbot.chat.posts.keyboards import undo_row, word_grid
from chatbot.chat.posts.page_links import page_row
from chatbot.chat.posts.popups import numbered, popup_room
from chatbot.chat.posts.scene import ChatScene
from chatbot.messages.buttons import Button, Keyboard
from chatbot.messages.outgoing import Post, Secret
from chatbot.messages.text import Text, lines, paragraphs, plain
from chatbot.wording import duet
from chatbot.wording.history import agents_left, latest_turn, since_people_moved
from chatbot.wording.missions import mission_notes, title_in_private
from chatbot.wording.waiting import clue_in_question, nobody_to_guess, waiting_for
from engine.board import Identity
from engine.phase import Phase
from engine.seats import Player
from engine.views import KeyView

# These are not translated, because other programs find the key's lines by them.
SYMBOLS = {Identity.RED: "🟥", Identity.BLUE: "🟦", Identity.BYSTANDER: "⬜", Identity.ASSASSIN: "💀"}
DUET_AGENT = "🟩"
START_KEY = "key_"


def key_message(scene: ChatScene, key: KeyView, *, lead: Text = (), is_new: bool = False) -> Secret:
    say, view = scene.say, scene.view
    rows = []
    for symbol, label, words in _rows(scene, key).values():
        rows.append(say("key-line", symbol=symbol, label=label, words=", ".join(words) or "–"))
    their_move = key.spymaster in view.awaited and view.phase is not Phase.GUESS
    is_duet, recap = view.rules.is_two_sided, (*since_people_moved(scene), agents_left(scene))
    title = say("duet-key-title" if is_duet else "key-title", team=key.team, title=scene.title)
    clue = clue_in_question(scene, key)
    text = paragraphs(
        lead,
        lines(
            title if scene.has_others else title_in_private(scene),
            *(recap if is_duet or not scene.has_group else ()),
        ),
        lines(*rows),
        mission_notes(scene) or lines(duet.notes(scene), duet.tip(scene) if their_move else ()),
        say("duet-either-side") if duet.is_opening(scene) and scene.has_others else (),
        () if scene.has_group or key.spymaster in view.awaited else waiting_for(scene),
        nobody_to_guess(scene) if their_move else (),
        say(f"key-await-{view.phase}", other=key.team.other, clue=clue) if their_move else (),
        say("board-sand", left=say.duration(scene.sand_left)) if scene.sand_left and their_move else (),
        say("key-etiquette") if is_new and scene.has_others and not is_duet else (),
    )
    headline = say.label("picture-your-side" if is_duet else "picture-key", team=key.team)
    picture = scene.picture(headline, key.cards).but(team=key.team)
    buttons = (*_covers(scene, key), *dispute_buttons(scene)) if their_move else ()
    if their_move and view.phase is Phase.CLUE and scene.has_others:
        buttons += ((scene.button(say.label("button-mean"), Command(Verb.MEAN)),),)
    talk = ((scene.lasting_button(say.label("button-say"), Verb.SAY),),) if scene.has_talk else ()
    buttons += (*undo_row(scene), *talk)
    return Secret(
        person=key.spymaster,
        text=text,
        picture=picture,
        buttons=(*buttons, *filter(None, [page_row(scene)]), *scene.link_home()),
        table=scene.table,
        slot=scene.table,
        past=latest_turn(scene),
    )


def key_pages(scene: ChatScene, key: KeyView) -> list[str]:
    """Split the key into pages that fit a pop-up: the assassin first, then the team's agents."""
    room, rows, pages = popup_room(scene.say), _rows(scene, key), [""]
    order = (Identity.ASSASSIN, key.team.agent, key.team.other.agent, Identity.BYSTANDER)
    for symbol, label, words in (rows[who] for who in order if who in rows):
        start = f"{symbol} {plain(label)}: "
        for place, word in enumerate(words):
            more = f", {word}" if place else f"\n{start}{word}"
            if len(pages[-1] + more) > room:
                pages.append(start + word)
            else:
                pages[-1] += more
    return numbered(scene.say, pages)


def meaning_message(scene: ChatScene, giver: Player, words: Sequence[str], *, offers_words: bool) -> Secret:
    """Return the words that a giver means so far. Every word has a button, so that none betrays the key."""
    say = scene.say
    text = lines(say("mean-noted", words=", ".join(words), any=bool(words)), say("mean-how", any=bool(words)))
    showing = [card.word for card in scene.view.cards if not card.covered]
    buttons = word_grid(scene, Verb.MEAN, showing, chosen=words) if offers_words else ()
    return Secret(person=giver, text=text, buttons=buttons, table=scene.table, slot=meaning_slot(scene.table))


def meaning_slot(table: str) -> str:
    return f"{table}:meaning"


def key_link(scene: ChatScene) -> Button:
    """Return the link from a group to a spymaster's private chat, which sends them their key."""
    return Button(label=scene.say.label("button-key-link"), start=START_KEY + scene.table)


def key_offer(scene: ChatScene, spymaster: Player) -> Post:
    buttons = (key_link(scene), scene.lasting_button(scene.say.label("button-show-key"), Verb.KEY))
    return Post(text=scene.say("board-keyless", names=scene.names.one(spymaster)), buttons=(buttons,))


def _covers(scene: ChatScene, key: KeyView) -> Keyboard:
    """Return a button for each word that they can cover now."""
    team = {Phase.PENALTY: key.team, Phase.COVER: key.team.other}.get(scene.view.phase)
    return word_grid(scene, Verb.COVER, key.uncovered(team.agent)) if team else ()


def _rows(scene: ChatScene, key: KeyView) -> dict[Identity, tuple[str, Text, list[str]]]:
    """Return the symbol, the label and the remaining words of each identity on a key."""
    say, rules, rows = scene.say, scene.view.rules, {}
    for who in rules.identities_on_key(key.team):
        is_ours = who is key.team.agent
        if rules.is_two_sided:
            found = duet.found(scene)
            words = [card.word for card in key.cards if card.identity is who and card.word not in found]
            rows[who] = DUET_AGENT if is_ours else SYMBOLS[who], say("duet-label", identity=who), words
        else:
            label = say("identity-label", identity=who)
            label = say("key-yours", label=label) if is_ours and not scene.has_others else label
            rows[who] = SYMBOLS[who], label, key.uncovered(who)
    return rows
