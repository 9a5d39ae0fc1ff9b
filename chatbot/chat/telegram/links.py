"""The link that opens a Telegram group."""

SUPERGROUPS_BELOW, LATEST = -(10**12), 999_999_999


def link_to(address: str, topic: str) -> str | None:
    """Return a supergroup's link, which names a topic or else a message beyond the latest.

    Other groups have none.
    """
    number = SUPERGROUPS_BELOW - int(address)
    return f"https://t.me/c/{number}/{topic or LATEST}" if number > 0 else None
