"""Making and ending sign-ins. They are written at once, since no queue may hold a token."""

import secrets
from string import ascii_letters, digits
from typing import Literal

from chatbot.store import keyspace
from chatbot.store.connection import Connection
from chatbot.store.homes import Person
from chatbot.store.records import SignIn
from chatbot.store.work import Work

TOKEN_LENGTH = 24  # About 140 bits.


async def issue(work: Work, holder: Literal["link", "browser"], person: Person, now: float) -> str:
    """Store a new sign-in, and return its token."""
    token = "".join(secrets.choice(ascii_letters + digits) for _ in range(TOKEN_LENGTH))
    record = SignIn(
        id=SignIn.id_of(holder, token),
        holder=holder,
        person=person.id,
        ends_at=now,
        sign_outs=person.sign_outs,
    )
    record.ends_at += record.keep_for()
    work.put(record)
    await work.write_unchecked()
    return token


async def end(redis: Connection, id_: str) -> bool:
    """Delete a sign-in, and wake the pages that use it. True for the one caller who found it there."""
    existed = await redis.call("DEL", keyspace.record(SignIn.kind, id_))
    await redis.call("PUBLISH", keyspace.CHANGES, id_)
    return bool(existed)


async def renew(redis: Connection, sign_in: SignIn, now: float) -> None:
    """Give a sign-in its whole life again, unless it has been ended meanwhile."""
    renewed = sign_in.model_copy(update={"ends_at": now + sign_in.keep_for()})
    name = keyspace.record(SignIn.kind, sign_in.id)
    await redis.call("SET", name, renewed.to_json(), "XX", "EX", sign_in.keep_for())
