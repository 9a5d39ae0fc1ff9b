"""Table talk, as it is shown."""

from chatbot.language.catalogue import Catalogue
from chatbot.messages.reactions import EMOJI, Reaction
from chatbot.messages.text import Text
from chatbot.store.game_records import Line
from chatbot.wording.names import Names, isolated


def reaction_label(say: Catalogue, reaction: Reaction) -> str:
    return f"{EMOJI[reaction]} {say.label('reaction', reaction=reaction)}"


def spoken(say: Catalogue, names: Names, line: Line) -> Text:
    if line.offers_talk:
        return say("talk-turned-on", name=names.one(line.by))
    text = reaction_label(say, line.reaction) if line.reaction else isolated(line.text)
    return say("talk-line", name=names.one(line.by), text=text)
