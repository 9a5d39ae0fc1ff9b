"""A search for a stranger, in words."""

from collections.abc import Mapping

from chatbot.language.catalogue import Catalogue
from chatbot.messages.text import Text, lines
from chatbot.usecases.context import Context
from chatbot.usecases.strangers.searching import Waiting
from chatbot.wording.names import isolated
from chatbot.wording.titles import deck_name
from engine.variant import Mode


def waiting(context: Context, say: Catalogue, wait: Waiting) -> Text:
    search, delay = wait.search, wait.search.ready_at - context.now
    return lines(
        say(
            "find-waiting",
            mode=say("mode-name", mode=search.mode),
            language=deck_name(context, say, search.pack),
        ),
        say("find-delayed", time=say.duration(max(60, delay // 60 * 60))) if delay > 0 else (),
        say("find-as", name=isolated(wait.name)),
    )


def how_many(say: Catalogue, counts: Mapping[Mode, int]) -> Text:
    return say("find-count", coop=counts[Mode.COOP], duet=counts[Mode.DUET])
