"""The rules, and what is kept of a person."""

from chatbot.site.screen import Screen, Visit


async def rules(visit: Visit) -> Screen:
    return Screen("screens/rules.html", visit.say.label("page-rules"), {})


async def privacy(visit: Visit) -> Screen:
    model = visit.context.partner.model
    return Screen(
        "screens/privacy.html", visit.say.label("page-privacy"), {"model": model.name if model else None}
    )
