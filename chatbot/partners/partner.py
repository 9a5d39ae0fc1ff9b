"""What the bot needs from an AI partner."""

from collections.abc import Collection, Sequence
from random import Random
from typing import TYPE_CHECKING, Protocol

from chatbot.messages.questions import Debriefed, Decided, Hinted, Question, Thought
from engine.actions import Action
from engine.advice import Review
from engine.campaign import Deal, Mission
from engine.clue import Clue
from engine.game import Game
from engine.packs import Pack
from engine.seats import Role
from engine.setting import Setting
from engine.variant import Variant
from engine.views import KeyView, PublicView, key_view, public_view, view_for

if TYPE_CHECKING:
    from chatbot.partners.model import LanguageModel


class Partner(Protocol):
    """An AI player.

    It is given views, never a game. It may take seconds to think, and it may fail.
    """

    model: "LanguageModel | None"  # The host's language model, if there is one.

    async def move(self, pack: Pack, view: PublicView, key: KeyView | None, luck: Random) -> Action: ...

    async def hint(self, pack: Pack, view: PublicView, key: KeyView, luck: Random) -> Clue | str | None: ...

    async def debrief(self, pack: Pack, view: PublicView) -> Sequence[Review]: ...

    async def unknown_words(self, pack: Pack, words: Sequence[str]) -> list[str]:
        """Return the words that the AI does not know. It must be quick, since a use case waits for it."""

    async def is_phrase(self, pack: Pack, clue: str) -> bool:
        """Whether the AI would hear a clue as several words, and not as one word or one name."""

    async def set_board(
        self, pack: Pack, variant: Variant, setting: Setting, random: Random, stale: Collection[str] = ()
    ) -> Deal:
        """Deal a set board, avoiding the `stale` clues. A use case waits for this, as for `set_up`."""

    async def set_up(self, pack: Pack, mission: Mission, random: Random, stale: Collection[str]) -> Deal: ...


async def put(question: Question, partner: Partner, pack: Pack, game: Game) -> Thought | None:
    """Ask the partner a question, showing it only what its seat may see. None if no answer is needed now."""
    match question.wants:
        case "move" if game.awaits_ai:
            view = view_for(game, game.awaited[0])
            action = await partner.move(pack, view.public, view.key, game.luck())
            return Decided(question, game.step, action)
        case "hint" if game.step != question.step:
            return Hinted(question, question.step or 0, None)
        case "hint":
            game = game.rules.moved_by(game, game.seats[0])  # The person who plays alone.
            key = key_view(game, game.players(game.team, Role.SPYMASTER)[0])
            return Hinted(question, game.step, await partner.hint(pack, public_view(game), key, game.luck()))
        case "debrief":
            return Debriefed(question, game.step, await partner.debrief(pack, public_view(game)))
    return None
