"""`/pair`: the sender's record with one partner."""

from chatbot.chat.commands.request.panel import Panel
from chatbot.chat.commands.request.request import Request
from chatbot.chat.grammar import Command, Verb
from chatbot.messages.refusal import Refusal
from chatbot.messages.text import paragraphs, plain
from chatbot.usecases.refusals import Refused, Why
from chatbot.usecases.standings import pairs
from chatbot.wording.names import names_of
from chatbot.wording.pairs import latest_results, pair_text, understanding
from chatbot.wording.stats import chart_of
from engine.spelling import fold

OTHERS_OFFERED = 4


async def pair(request: Request) -> None:
    """Show the record with the partner who is named, or else with the latest."""
    say, panel, wanted = request.say, Panel(request), request.command.argument
    partners = await pairs.partners_of(request, request.actor)
    if not partners:
        raise Refused(Why.NO_PAIR)
    names = await names_of(request, say, partners)
    called = {partner: plain(names.one(partner)) for partner in partners}
    meant = [each for each in partners if wanted in ("", f"#{each}") or fold(wanted) == fold(called[each])]
    if not meant:
        raise Refusal("pair-unknown", names=names.all(partners[: 2 * OTHERS_OFFERED]))
    record = await pairs.with_partner(request, request.actor, meant[0])
    others = [each for each in partners if each != meant[0]][:OTHERS_OFFERED] if request.chat.private else []
    panel.show(
        paragraphs(await pair_text(request, say, record), await understanding(request, say, record)),
        panel.buttons((called[each], Command.of(Verb.PAIR, f"#{each}")) for each in others),
        chart_of(say, latest_results(record)),
    )
