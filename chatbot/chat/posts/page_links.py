"""The button that opens the site from a chat. Its address is filled in at delivery."""

from chatbot.chat.posts.scene import ChatScene
from chatbot.language.catalogue import Catalogue
from chatbot.messages.buttons import Button


def page_button(say: Catalogue, table: str) -> Button:
    """Return a button to a game, or with no `table` to the reader's current one."""
    return Button(label=say.label("button-open-board"), opens=table)


def page_row(scene: ChatScene) -> tuple[Button, ...]:
    return (page_button(scene.say, scene.table),) if scene.has_page else ()
