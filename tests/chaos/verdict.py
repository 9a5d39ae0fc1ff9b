"""What must be true once every game is over. Each function yields what is not."""

import re

from chatbot.store import keyspace
from chatbot.store.game_records import GameRecord
from chatbot.store.homes import Person
from chatbot.store.records import StoredResult
from engine.board import SIZE
from engine.events import WordCovered, WordGuessed
from engine.replay import positions
from tests.chaos.party import NAMES, load
from tests.support.match import is_key
from tests.support.telegram_server import TOKEN

IN_WORDS = "On the table: "


def of_the_game(party, redis):
    party.require_no_refusal()
    table, script = party.table(), party.script
    game, stored = table.game, load(redis, StoredResult, table.id)
    seat_of = dict(zip(NAMES, party.players, strict=False))
    seats = {id_: seat_of[load(redis, Person, id_).name] for id_ in table.players}
    if game.board != party.board:
        yield "the board was dealt again"
    if [event.but(by=seats.get(event.by)) for event in game.log] != script.log:
        yield "the log differs from the script"
    result = stored and (stored.result.outcome.winner, stored.result.score, stored.result.turns)
    if result != (wanted := (script.winner, script.score, script.turns)):
        yield f"winner, score and turns are {result}, not {wanted}"
    if any(redis.lrange(keyspace.results(owner), 0, -1) != [table.id] for owner in (table.home, *seats)):
        yield "the result is not listed exactly once for the group and each player"
    record = load(redis, GameRecord, table.id)
    if not record or record.start.log or list(positions(record.start, record.moves))[-1] != game:
        yield "the record does not replay from the deal to the end"


def of_the_pictures(party):
    """Telegram takes every photo here, so only a fault on our side could have cost one."""
    for shown in (*party.in_group(), *(each for seat in party.players for each in party.in_private(seat))):
        is_a_board = IN_WORDS in shown.text or len(shown.buttons) >= SIZE or is_key(shown.text)
        if is_a_board and not shown.picture:
            yield f"a board went without its picture: {shown.text!r}"


def of_the_key(party):
    public, pictures = party.in_group(), set()
    for seat in party.players:
        if seat.endswith("operative"):
            public += party.in_private(seat)
        elif sent := [shown for shown in party.in_private(seat) if is_key(shown.text)]:
            pictures |= {shown.picture for shown in sent if shown.picture}
        else:
            yield f"the {seat} got no key"
    if any(is_key(shown.text) or shown.picture in pictures for shown in public):
        yield "a key reached the group or an operative"
    # Only the ending may name a word that nobody has guessed.
    last = party.script.moves[-1].confirmed_by
    ended_at = min(shown.at for shown in party.in_group() if re.search(last, shown.text))
    covered = [event.word for event in party.script.log if isinstance(event, WordGuessed | WordCovered)]
    for shown in public:
        if shown.at < ended_at and names_a_hidden_word(shown.text, party.board.words, covered):
            yield f"a hidden word was named before the end: {shown.text!r}"


def names_a_hidden_word(text, words, covered):
    """Whether a text names a word that the game never covers. `covered` has the others, in their order.

    A board in words tells nothing, as long as it lists every word that was showing, in the board's order.
    """
    boards = {
        IN_WORDS + ", ".join(word for word in words if word not in covered[:count])
        for count in range(len(covered) + 1)
    }
    rest = "\n".join(line for line in text.splitlines() if line not in boards)
    return bool((set(words) - set(covered)) & set(re.findall(r"[A-Z]+(?: [A-Z]+)*", rest)))


def of_the_run(cluster, server, games):
    if (results := len(cluster.redis.keys(keyspace.record(StoredResult.kind, "*")))) != games:
        yield f"{results} results are stored for {games} games"
    for name in cluster.redis.keys(keyspace.aside("*")):
        yield f"something was set aside in {name}"
    for fault in server.faults:
        yield f"Telegram would refuse {fault}"
    for worker in cluster.workers:
        for line in worker.log.read_text().splitlines():
            if TOKEN.partition(":")[2] in line or cluster.password in line:
                yield f"{worker.folder.name} logged a secret"
            elif not re.search(r'"level": "(info|warning)"', line):
                yield f"{worker.folder.name} logged {line}"
