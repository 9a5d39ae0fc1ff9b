"""A damaged backup is refused before anything changes, or else it restores whole."""

import gzip
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chatbot.hosting import backup
from chatbot.hosting.restore import restore
from chatbot.messages.platform import CannotStart
from chatbot.store import keyspace
from tests.fuzz.effort import examples
from tests.support.match import begun
from tests.support.stage import Stage

PLACE = st.integers(0, 9999)
ODD = ["", "0", "nan", "inf", "1e999", "1e-400", "1_0", " 1", "٣", "{}", "\x00", "\ud83d", "codenames:"]
TYPES = ["none", "string", "list", "hash", "zset", "set"]
values = st.recursive(
    st.sampled_from(ODD + TYPES)
    | st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=4,
)
KEYS = ["table:x", "inbox:x:items:", "results:x", "alarms:telegram", "format", "inbox:telegram:ready"]
changes = st.one_of(
    st.tuples(st.sampled_from(["key", "type", "lives", "values", "format", "entries"]), values),
    st.tuples(st.just("key"), st.sampled_from(KEYS).map("codenames:".__add__)),
    st.tuples(st.just("type"), st.sampled_from(TYPES)),
    st.tuples(st.just("lives"), st.sampled_from([0, 1, 2**50 - 1, 2**63])),
    st.tuples(st.just("values"), st.lists(st.sampled_from(ODD), max_size=4)),
)


_saved = []  # Made once: a bot takes longer to start than these tests to run.


@pytest.fixture
async def saved(redis, server, tmp_path):
    """The lines of a true backup, with every type of key."""
    if not _saved:
        stage = Stage(redis, server)
        await stage.start()
        (await begun(stage, "coop")).ada.type("river 2")
        await stage.hear()
        await stage.store.heartbeat()
        await stage.platform.close()
        # Many, and all alike.
        await redis.call("DEL", *await redis.call("KEYS", keyspace.accepted("*", "*")))
        await backup.back_up(redis, tmp_path / "saved")
        header, *entries, footer = gzip.decompress((tmp_path / "saved").read_bytes()).splitlines(
            keepends=True
        )
        _saved.extend([header, *sorted(entries), footer])  # Redis gives its keys in another order each time.
    return _saved


@pytest.fixture
def restores_or_is_refused(redis, tmp_path):
    async def attempt(content):
        (tmp_path / "damaged").write_bytes(content)
        await redis.call("FLUSHALL")
        try:
            await restore(redis, tmp_path / "damaged")
        except CannotStart:
            assert await redis.call("DBSIZE") == 0
            return False
        await redis.check()  # As the bot does when it starts.
        return True

    return attempt


async def test_the_undamaged_file_restores(saved, restores_or_is_refused):
    assert await restores_or_is_refused(gzip.compress(b"".join(saved)))


@examples(50)
@given(
    is_zipped=st.booleans(), place=PLACE, length=st.sampled_from([1, 0, 50, 10**6]), new=st.binary(max_size=3)
)
async def test_damaged_bytes_restore_or_are_refused(
    saved, restores_or_is_refused, is_zipped, place, length, new
):
    content = gzip.compress(b"".join(saved), mtime=0) if is_zipped else b"".join(saved)
    place %= len(content)
    content = content[:place] + new + content[place + length :]
    await restores_or_is_refused(content if is_zipped else gzip.compress(content))


@examples(80)
@given(edits=st.lists(st.tuples(PLACE, changes), min_size=1, max_size=2))
async def test_changed_fields_restore_or_are_refused(saved, restores_or_is_refused, edits):
    lines = list(saved)
    for place, (field, value) in edits:
        place %= len(lines)
        lines[place] = json.dumps(json.loads(lines[place]) | {field: value}).encode() + b"\n"
    await restores_or_is_refused(gzip.compress(b"".join(lines)))


@pytest.mark.parametrize("key", ["format", "inbox:telegram:ready"])
async def test_a_key_that_no_backup_holds_is_refused(saved, restores_or_is_refused, key):
    line = json.dumps({"key": keyspace.PREFIX + key, "type": "string", "lives": None, "values": ["x"]})
    lines = [saved[0], line.encode() + b"\n", *saved[2:]]
    assert not await restores_or_is_refused(gzip.compress(b"".join(lines)))


@examples(20)
@given(taken=PLACE, put=st.none() | PLACE, is_copy=st.booleans())
async def test_a_lost_or_repeated_line_is_refused(saved, restores_or_is_refused, taken, put, is_copy):
    lines = list(saved)
    line = lines[taken % len(lines)] if is_copy else lines.pop(taken % len(lines))
    if put is not None:
        lines.insert(put % len(saved), line)
    is_restored = await restores_or_is_refused(gzip.compress(b"".join(lines)))
    assert not is_restored or len(lines) == len(saved)
