"""`Scene`: a game's public view, with the names, title and catalogue needed to word it for one reader."""

from dataclasses import dataclass, field

from chatbot.language.catalogue import Catalogue, typed
from chatbot.messages.text import Text, plain
from chatbot.wording.names import Names, isolated
from chatbot.wording.news import News
from engine.campaign import Mission
from engine.clue import Clue
from engine.seats import Player, is_ai
from engine.story import Meanings, Story, story_of
from engine.views import PublicView
from scoring.results import Solo
from scoring.series import Series


@dataclass(frozen=True)
class Scene:
    say: Catalogue
    names: Names
    table: str
    title: Text  # The game's name, for messages that are read outside its group.
    view: PublicView
    sand_left: float | None = None
    stalled: bool = False
    settlement: News | None = None  # The answer that has just settled a dispute.
    solo: Solo | None = None
    has_group: bool = True
    reader: Player | None = None  # None in a group, where everyone reads along.
    is_first_game: bool = False  # Whether the awaited reader is new to this mode, and gets tips.
    # These are set only once the game is over.
    meanings: Meanings = field(default_factory=dict, repr=False)
    series: Series | None = None  # With this game, if it was a rematch.
    ended_by: Player | None = None  # Whoever gave it up or stopped it.

    @property
    def story(self) -> Story:
        return story_of(self.view, self.meanings)

    @property
    def has_talk(self) -> bool:
        return self.has_others and not self.has_group

    @property
    def mission(self) -> Mission | None:
        return self.solo.mission if self.solo else None

    @property
    def has_others(self) -> bool:
        """Whether the game is open to more than one person."""
        return self.solo is None

    @property
    def heading(self) -> Text:
        """Return the game's title for the top of a message. A group's game needs none."""
        return () if self.has_group else self.title

    @property
    def awaits_reader(self) -> bool:
        return any(self.reader in (None, player) for player in self.view.awaited if not is_ai(player))

    def clue(self, clue: Clue) -> Text:
        number = self.say("unlimited") if clue.number is None else clue.number
        text = self.say("clue", word=clue.word, number=number)
        return text if isolated(clue.word) == clue.word else typed(isolated(plain(text)))
