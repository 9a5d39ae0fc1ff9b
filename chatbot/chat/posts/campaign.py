"""The campaign's map, and the button that starts a mission."""

from collections.abc import Mapping

from chatbot.chat.grammar import Command, Verb
from chatbot.chat.posts.scene import command_button
from chatbot.language.catalogue import Catalogue
from chatbot.messages.buttons import Button
from chatbot.messages.outgoing import Leg, Route, Waypoint
from chatbot.wording.missions import mission_title
from engine.campaign import MOST_STARS, Campaign, Mission


def play_button(say: Catalogue, campaign: Campaign, mission: Mission) -> Button:
    label = say.label("button-play", title=mission_title(say, campaign, mission))
    return command_button(label, Command.of(Verb.CAMPAIGN, campaign.number(mission), "go"), style="green")


def route(say: Catalogue, campaign: Campaign, earned: Mapping[str, int]) -> Route:
    following, opened = campaign.next_mission(earned), campaign.open_chapters(earned)
    legs = []
    for chapter in campaign.chapters:
        lock = "" if chapter in opened else say.label("map-lock", stars=chapter.stars_needed)
        stops = tuple(
            Waypoint(number=campaign.number(each), stars=earned.get(each.id, 0), is_next=each is following)
            for each in chapter.missions
        )
        legs.append(Leg(title=say.label(f"chapter-{chapter.id}"), lock=lock, stops=stops))
    total = f"{sum(earned.values())} / {MOST_STARS * len(campaign.missions)}"
    return Route(headline=say.label("campaign-name"), stars=total, legs=tuple(legs))
