"""No key reaches a browser before its game ends, except its holder's own with the key face up."""

import re
from collections import defaultdict

from chatbot.site.board.tiles import SYMBOLS
from engine.board import Identity
from tests.simulation.checks import KeyLeaked, secrecy
from tests.support.telegram_server import Shown

CARD = re.compile(r'<button type="button" class="card.*?</button>', re.DOTALL)
CARD_WORD = re.compile(r'<span class="word"[^>]*>(.*?)</span>')
TAB = re.compile(r'<span class="tab (\w+)">[^<]*</span>')
FOR_A_SIDE = re.compile(r" for (Red|Blue)\b")
LOOK = re.compile(r"\b(red|blue|bystander|assassin|agent)\b", re.IGNORECASE)


def check(mirror, seen):
    for each in seen:
        if each.kind == "push":
            _check_push(mirror, each)
        if cards := CARD.findall(each.text):
            _check_cards(mirror.tables[re.search(r'data-table="(\w+)"', each.text)[1]].game, each, cards)
        text = CARD.sub("", each.text).replace("<li", "\n<li")
        secrecy.check(mirror, [Shown("send", mirror.accounts.get(each.reader), text, 0)], [])


def _check_push(mirror, push):
    """Whoever it is for, it names no card. It can show on a locked screen."""
    named = set(secrecy.WORD.findall(push.text))
    if any(named.intersection(table.game.board.words) for table in mirror.tables.values() if table.running):
        raise KeyLeaked(f"a card is in a push to {push.reader}: {push.text}")


def _check_cards(game, frame, cards):
    if game.outcome:
        return
    seat = game.seat(frame.reader)
    holds_key = bool(seat and game.rules.key_of(seat))
    missed, alike = game.rules.missed(game), defaultdict(set)
    for word, card in zip(game.board.words, cards, strict=True):
        if word in game.covered:
            continue
        allowed = {Identity.BYSTANDER} if word in missed else set()
        if holds_key and frame.shows_key:
            allowed |= _looks_of(game, word, seat.team)
        card = CARD_WORD.sub("", card)
        if told := _told_by(card) - allowed:
            raise KeyLeaked(f"in a frame for {frame.reader}: {word} is {sorted(told)}")
        if not any(mark.word == word for mark in game.marks):  # Marks are the players' own.
            alike[re.sub(r"\d+", "", card)].add(word)
    # A key's holder is offered just the cards that they may cover, even with the key face down.
    for words in () if holds_key else alike.values():
        if secrecy.singles_out(words, game):
            raise KeyLeaked(f"in a frame for {frame.reader}: only {sorted(words)} look alike")


def _looks_of(game, word, side):
    identity = game.board.identity(word, side)
    if identity not in (Identity.RED, Identity.BLUE):
        return {identity}
    return {"agent"} if game.board.back else {identity, "agent"}


def _told_by(card):
    """The identities that a card's classes, signs or words for a screen reader name."""
    card = FOR_A_SIDE.sub("", TAB.sub(r" \1 ", card))  # A Duet's tab also says whose side it is about.
    signs = {look for look, sign in SYMBOLS.items() if sign and sign in card}
    return signs | {look.lower() for look in LOOK.findall(card)}
