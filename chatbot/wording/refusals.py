"""The text of a refusal. A message that names a command has a variant without it for the site."""

from chatbot.language.catalogue import Catalogue
from chatbot.messages.refusal import Refusal
from chatbot.messages.text import Text, lines
from chatbot.usecases.context import Context
from chatbot.usecases.refusals import Refused, Why
from chatbot.wording.contact import contact_line
from chatbot.wording.names import names_of
from chatbot.wording.titles import deck_facts, title_of
from engine.errors import Illegal

REFUSALS = (Illegal, Refused, Refusal)  # From the rules, a use case, and a parser or front end.


async def why_not(context: Context, say: Catalogue, refusal: Illegal | Refused | Refusal) -> Text:
    if isinstance(refusal, Illegal):
        return say(f"illegal-{refusal.reason}", word=refusal.word, team=refusal.team, role=refusal.role)
    if isinstance(refusal, Refusal):
        return say(refusal.message, **refusal.details)
    facts: dict[str, object] = {"most": refusal.limit, "last": refusal.limit, "family": refusal.family}
    if refusal.table:
        facts["title"] = await title_of(context, refusal.table, say)
    if refusal.player:
        facts["name"] = (await names_of(context, say, [refusal.player])).one(refusal.player)
    if refusal.pack:
        facts |= deck_facts(context, say, refusal.pack)
    if refusal.seconds is not None:
        facts["time"] = facts["left"] = say.duration(refusal.seconds)
    if chapter := refusal.chapter:
        facts |= {"title": say(f"chapter-{chapter.id}"), "needed": chapter.stars_needed}
        facts["have"] = refusal.stars
    return lines(say(refusal.why, **facts), contact_line(context, say) if refusal.why is Why.BANNED else ())
