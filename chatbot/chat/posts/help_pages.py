"""The help's pages: the commands of one topic, each with a few words."""

from collections.abc import Iterable

from chatbot.chat.grammar import Command, Verb
from chatbot.language.catalogue import LANGUAGES, Catalogue
from chatbot.messages.buttons import Button
from chatbot.messages.text import Text, lines
from engine.spelling import spellings

TOPICS = {
    "start": (
        Verb.NEW, Verb.JOIN, Verb.INVITE, Verb.DECLINE, Verb.TEAMS, Verb.SHUFFLE, Verb.ADDBOT, Verb.BEGIN,
        Verb.LEAVE, Verb.REMATCH,
    ),
    "play": (
        Verb.RULES, Verb.KEY, Verb.CLUE, Verb.MEAN, Verb.GUESS, Verb.MARK, Verb.PASS, Verb.COVER,
        Verb.BOARD, Verb.HISTORY, Verb.GAMES,
    ),
    "talk": (Verb.SAY, Verb.NUDGE, Verb.NOT, Verb.UNDO),
    "strangers": (Verb.FIND, Verb.TALK, Verb.BLOCK, Verb.UNBLOCK, Verb.REPORT),
    "disputes": (Verb.ASK, Verb.ALLOW, Verb.REFUSE, Verb.CHALLENGE, Verb.CONCEDE, Verb.INSIST),
    "stuck": (Verb.TIMER, Verb.SKIP, Verb.TAKEOVER, Verb.ADDBOT, Verb.KICK, Verb.RESIGN, Verb.STOP),
    "quiet": (Verb.TIMEZONE, Verb.QUIET, Verb.AWAY, Verb.SNOOZE),
    "solo": (Verb.DAILY, Verb.CAMPAIGN, Verb.SOLO, Verb.HINT, Verb.DEBRIEF),
    "past": (Verb.PAST, Verb.REPLAY, Verb.MEANT, Verb.DEBRIEF),
    "standings": (Verb.LEADERBOARD, Verb.STATS, Verb.PAIR, Verb.PUBLIC),
    "settings": (
        Verb.SETTINGS, Verb.LANGUAGE, Verb.WORDS, Verb.APP, Verb.PRIVACY, Verb.MYDATA, Verb.FORGETME,
    ),
}  # fmt: skip
START_IN_GROUP = "group"  # What follows `/start` when a link has added the bot to a group.


def topic_named(text: str) -> str | None:
    """Return the topic that has this name, this title in any language, or a command of this name."""
    meant = spellings(text)
    for topic in TOPICS:
        titles = (_title(Catalogue(language), topic) for language in LANGUAGES)
        if any(meant & spellings(name) for name in (topic, *titles)):
            return topic
    return next((topic for topic, verbs in TOPICS.items() if meant.intersection(verbs)), None)


def page(say: Catalogue, topic: str) -> Text:
    return lines(say("help-page", title=_title(say, topic)), explained(say, TOPICS[topic]))


def explained(say: Catalogue, verbs: Iterable[Verb]) -> Text:
    return lines(*(say(f"about-{verb}") for verb in verbs))


def topic_choices(say: Catalogue) -> list[tuple[str, Command]]:
    return [(say.label("button-topic", title=_title(say, t)), Command.of(Verb.HELP, t)) for t in TOPICS]


def topic_list(say: Catalogue) -> Text:
    """List the command for each topic. A numbered menu would replace that of a lobby or a game."""
    rows = (say("help-topic", topic=t, title=_title(say, t)) for t in TOPICS)
    return lines(say("help-more"), *rows)


def add_to_group(say: Catalogue) -> Button:
    return Button(label=say.label("button-add-to-group"), start=START_IN_GROUP, to_group=True)


def _title(say: Catalogue, topic: str) -> str:
    return say.label(f"topic-{topic}")
