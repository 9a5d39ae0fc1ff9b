"""No move is lost or doubled, from the chat service's queue to the board that confirms it."""

import json
import re

from chatbot.messages.incoming import PageForm, PageMove
from chatbot.store.records import PageAnswer
from engine.events import ClueGiven, WordCovered, WordGuessed
from engine.phase import Phase
from engine.seats import is_ai
from tests.simulation.checks import MoveAstray
from tests.simulation.checks.sight import cards_in, games_of, words_of
from tests.simulation.network import serial_of

BUTTON = re.compile(r"(\w+)\.(\d+)(?:\.\d+)? (.*)")
DUE_IN = {"/guess": Phase.GUESS, "/clue": Phase.CLUE}


class Moves:
    def __init__(self, mirror, network, tally, clock, rifts):
        self._mirror, self._network, self._tally, self._clock = mirror, network, tally, clock
        self._rifts = rifts

    def check(self, shown):
        handled = self._follow_inboxes()
        self._check_acknowledged()
        moves = {id_: self._new_moves(id_, old) for id_, old in self._mirror.was["table"].items()}
        for id_, new in moves.items():
            self._check_cause(id_, new, handled)
        for update in handled:
            if isinstance(update, PageMove | PageForm):
                self._check_request(update, moves)
            else:
                self._check_effect(update, moves)
        for each in shown:
            self._check_confirmed(each)

    def _follow_inboxes(self):
        """Each update enters an inbox once. Returns those that have just left one."""
        handled = []
        for name, old in self._mirror.was["inbox"].items():
            before = {serial_of(update): update for update in old or ()}
            now = [serial_of(update) for update in self._mirror.inboxes.get(name, ())]
            for serial in (serial for serial in now if serial is not None):
                is_new = self._network.unstored.pop(serial, None)
                _require(now.count(serial) == 1 and (is_new or serial in before), f"{serial} is doubled")
            handled += [update for serial, update in before.items() if serial not in (None, *now)]
        return handled

    def _check_acknowledged(self):
        network = self._network
        for update in network.unstored.values():
            is_waiting = update in network.requests or update in network.service.waiting
            _require(is_waiting, f"{update} is acknowledged, and not stored")

    def _new_moves(self, id_, old):
        new = self._mirror.tables.get(id_)
        before, game = old.game if old else None, new.game if new else None
        if before is None or (new is None and self._goes_with_its_player(old)):
            return []
        _require(game and game.log[: len(before.log)] == before.log, f"{id_} has lost a move")
        _require(game == before or not before.outcome, f"{id_} has changed after its end")
        _require(game.board == before.board and game.step >= before.step, f"{id_} has gone back")
        # In Duet each side can try a bystander once.
        words = [
            (event.word, game.board.back and event.identity == "bystander" and game.seat(event.by).team)
            for event in game.log
            if isinstance(event, WordGuessed | WordCovered)
        ]
        _require(len(words) == len(set(words)), f"a word of {id_} is covered twice")
        self._tally[f"phases: {game.phase}"] += game.phase is not before.phase
        self._tally["seats left or taken"] += game.seats != before.seats
        moves = [event for event in game.log[len(before.log) :] if event.by and event.kind != "end"]
        for move in moves:
            self._tally["moves by the AI" if is_ai(move.by) else "moves by people"] += 1
            self._tally["moves by guests"] += self._mirror.accounts.get(move.by) == move.by
        return moves

    def _goes_with_its_player(self, table):
        """A game without a group is erased in the step that forgets its last player."""
        players = {seat.player for seat in table.game.seats}
        return (
            not table.group
            and players & self._mirror.was["person"].keys()
            and not players & self._mirror.people.keys()
        )

    def _check_cause(self, id_, moves, handled):
        """A person's move comes from the one update of theirs that this step has finished."""
        _require(len(moves) <= 1, f"one step has made {moves}")
        before = self._mirror.before("table", id_)
        for move in moves:
            is_approved = isinstance(move, ClueGiven) and move.clue == before.game.proposed
            if not (is_ai(move.by) or is_approved):
                senders = [self._account_of(update) for update in handled]
                _require(senders == [self._mirror.accounts[move.by]], f"nobody asked for {move}")
                asked = _command(handled[0], before, move.by).upper()
                _require(_word(move) in asked, f"{asked} has become {move}")

    def _account_of(self, update):
        is_request = isinstance(update, PageMove | PageForm)
        return self._mirror.accounts[update.address] if is_request else update.sender.account

    def _check_request(self, update, moves):
        """A browser has its answer in the same commit, and a move on a stale board changes no game."""
        mirror, is_move = self._mirror, isinstance(update, PageMove)
        if (person := mirror.before("person", update.address)) is None:
            return
        is_answered = PageAnswer.id_of(person.id, update.id) in mirror.was["reply"]
        _require(is_answered or (is_move and update.act == "hint"), f"{update} has no answer")
        table = mirror.before("table", update.table) if is_move else None
        if table is None or not table.game:
            return
        if table.game.outcome or update.step != table.game.step:
            self._tally["moves on a stale board"] += 1
            game = mirror.tables[table.id].game
            if update.act == "mark":  # It is no move, so it need not wait for a fresh board.
                game = game.but(marks=table.game.marks, is_untouched=table.game.is_untouched)
            _require(game == table.game, f"the stale {update} has worked")
        else:
            self._check_made(update, table, person, moves)

    def _check_effect(self, update, moves):
        """A move that is due is made, and a stale button changes no game."""
        chat, person = self._mirror.chat(update.address), self._mirror.person(update.sender.account)
        button = BUTTON.fullmatch(update.data) if update.kind == "pressed" else None
        if button:
            id_ = button[1]
        elif chat and update.kind == "said" and not update.private:
            id_ = chat.latest.get("")
        else:
            return  # In private the bot chooses the game, and may ask which.
        table = self._mirror.before("table", id_)
        if table is None or not table.game:
            return
        game = table.game
        if button and (game.outcome or int(button[2]) != game.turn):
            self._tally["stale buttons"] += 1
            _require(self._mirror.tables[id_].game == game, f"the stale {update.data} has worked")
            return
        if not (button and button[3] == "/guess") or self._has_fresh_tap(table, person):
            self._check_made(update, table, person, moves)

    def _check_made(self, update, table, person, moves):
        game = table.game
        verb, _, rest = _command(update, table, person and person.id).partition(" ")
        word = rest if verb == "/guess" else rest.partition(" ")[0].upper()
        is_due = game.phase is DUE_IN.get(verb) and person and person.id in game.awaited
        is_missed = is_due and game.seat(person.id).team in game.rules.missed(game).get(word, ())
        if (
            is_due
            and not is_missed
            and not self._rifts.is_banned(person.id)
            and (not table.group or self._mirror.chats[table.group].reachable)
            and (_is_fair_clue(word, game) if verb == "/clue" else word in game.uncovered())
        ):
            _require(
                list(map(_word, moves.get(table.id, ()))) == [word], f"{verb} {word} was due, and is lost"
            )

    def _has_fresh_tap(self, table, person):
        """A clock step can make a tap stale, and the bot then asks which word is meant."""
        if self._clock.now - self._clock.stepped_at < 60:
            return False
        taps = table.screens.taps.get(person.id) if person else None
        return taps and taps.last and 0 <= self._clock.host() - taps.marked_at[taps.last] < 60

    def _check_confirmed(self, shown):
        """A board shows no move that is not stored. What is stored stays, so it shows none that is lost."""
        if not (cards := cards_in(shown)):
            return
        covered = {card["word"] for card in cards if card["covered"]}
        clue = re.fullmatch(r"([^a-z]+) \d+", json.loads(shown.picture)["headline"])
        for game, _ in games_of(self._mirror, shown.chat):
            clues = [event.clue.word for event in game.log if isinstance(event, ClueGiven)]
            has_clue = clue is None or any(clue[1].startswith(word) for word in clues)
            if game.board.words == words_of(cards) and covered <= game.covered and has_clue:
                return
        raise MoveAstray(f"a board confirms what is not stored: {shown.text}")


def _command(update, table, player):
    """Reveal stands for a guess of the word that its presser marked last."""
    if isinstance(update, PageMove):
        return f"/{update.act} {update.text if update.card is None else table.game.board.words[update.card]}"
    text = update.text if update.kind == "said" else update.data.partition(" ")[2]
    if text == "/guess" and player in table.screens.taps:
        text += f" {table.screens.taps[player].last}"
    return re.sub(r"#(\d+)", lambda found: table.game.board.words[int(found[1])], text)


def _is_fair_clue(word, game):
    return not any(word in card or card in word for card in game.uncovered())


def _word(move):
    return move.clue.word if isinstance(move, ClueGiven) else move.word


def _require(holds, why):
    if not holds:
        raise MoveAstray(why)
