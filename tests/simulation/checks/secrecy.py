"""No key reaches a group, an operative, a button or the log before its game ends."""

import re

from chatbot.chat.posts.keyboards import MARKED
from engine.board import Identity, Team
from tests.simulation.checks import KeyLeaked
from tests.simulation.checks.sight import cards_in, games_of, words_of

WORD = re.compile(r"[A-Z][A-Z' -]*[A-Z]")
IDENTITY = re.compile("|".join(Identity), re.IGNORECASE)
TELLING = 3  # Fewer words of one kind can meet on a line by chance.


def check(mirror, shown, log):
    if not (shown or log):
        return
    running = [table.game for table in mirror.tables.values() if table.running]
    for line in log:
        named = set(WORD.findall(line))
        if len(IDENTITY.findall(line)) >= 9 or any(len(named & {*g.board.words}) >= TELLING for g in running):
            raise KeyLeaked(f"in the log: {line}")
    for each in shown:
        theirs = list(games_of(mirror, each.chat))
        # A board is told by its words, since everyone's daily game has the same one.
        known = {game.board.words for game, may_see in theirs if may_see}
        boards = {game.board.words: game for game in [*running, *(game for game, _ in theirs)]}
        hidden = [game for words, game in boards.items() if words not in known and not game.outcome]
        _check_picture(each, known)
        _check_side(mirror, each, [game for game, may_see in theirs if may_see and game.board.back])
        _check_text(each, hidden, {word for words in known for word in words})
        _check_buttons(each, [game for game in running if game.board.words not in known])


def _check_picture(shown, known):
    cards = cards_in(shown)
    if any(card["identity"] and not card["covered"] for card in cards) and words_of(cards) not in known:
        raise KeyLeaked(f"in a picture to {shown.chat}: {shown.text}")


def _check_side(mirror, shown, duets):
    """What a picture tells of a Duet's uncovered words is from its reader's own side."""
    cards, players = cards_in(shown), mirror.players[shown.chat]
    for game in (game for game in duets if game.board.words == words_of(cards) and not game.outcome):
        [side] = {seat.team for seat in game.seats if seat.player in players}
        for card in cards:
            if card["sides"] or not (
                card["covered"] or card["identity"] in (None, game.board.identity(card["word"], side))
            ):
                raise KeyLeaked(f"the other side is in a picture to {shown.chat}")


def _check_text(shown, hidden, known_words):
    for line in shown.text.splitlines():
        named = set(WORD.findall(line))
        skull = set(WORD.findall(line.partition("💀")[2])) - known_words
        for game in hidden if named else ():
            if singles_out(named, game) or (skull and skull >= set(game.uncovered(Identity.ASSASSIN))):
                raise KeyLeaked(f"in a text to {shown.chat}: {line}")


def _check_buttons(shown, running):
    """Buttons of one kind must not be for the words of one identity."""
    kinds = {}
    for button in shown.buttons:
        data = button.get("callback_data", button.get("url", ""))
        if len(IDENTITY.findall(data)) > 1:
            raise KeyLeaked(f"in a button's data: {data}")
        if not button["text"].startswith(MARKED):  # Those show the players' own marks.
            kind = (re.sub(r"#\d+", "", data), button.get("style"), WORD.sub("", button["text"]))
            kinds.setdefault(kind, set()).update(WORD.findall(button["text"]))
    for named in kinds.values():
        if any(named <= set(game.board.words) and singles_out(named, game) for game in running):
            raise KeyLeaked(f"in the buttons for {sorted(named)}")


def singles_out(named, game):
    if len(named.intersection(game.board.words)) < TELLING:
        return False
    left = named.intersection(game.uncovered())
    return len(left) >= TELLING and any(
        left == set(game.uncovered(who, side)) for who in Identity for side in Team
    )
