"""The rules, and what is kept of a person."""

from chatbot.site.screen import Screen, Visit
from chatbot.usecases.people import export
from chatbot.wording.contact import contact_line


async def rules(visit: Visit) -> Screen:
    return Screen("screens/rules.html", visit.say.label("page-rules"), {})


async def privacy(visit: Visit) -> Screen:
    context, model = visit.context, visit.context.partner.model
    values = {
        "model": model.name if model else None,
        "contact": contact_line(context, visit.say),
        "files": await export.count_parts(context, visit.person) if visit.person else 0,
    }
    return Screen("screens/privacy.html", visit.say.label("page-privacy"), values)
