"""People at the site: what their browser has open, and what it sends."""

from chatbot.messages.forms import Depart, JoinGame, Merge, Notify, Subscription
from chatbot.messages.incoming import PageForm, PageMove
from engine.board import Team
from engine.seats import Role


class Browser:
    """It begins as a new guest's. After a merge it is signed in as the chat account."""

    def __init__(self, site, name):
        self._site, self.name = site, name
        self.person, self.token = None, None  # Set by the site, at the end of the step.
        self.address, self.shows_key, self.is_stale = "", False, True
        self.watches = set()  # The ids of the records that its screen shows.
        self.takes_pushes = False

    def open(self, address, *, shows_key=True):
        self.is_stale |= (address, shows_key) != (self.address, self.shows_key)
        self.address, self.shows_key = address, shows_key

    def submit(self, form):
        self._site.send(lambda id_: PageForm(address=self.person, id=id_, form=form))

    def do(self, table, command):
        """Send the move that does at this table what a chat command would."""
        act, _, text = command.removeprefix("/").partition(" ")
        game, words = table.game, text.split()
        fields = {"table": table.id, "step": game.step if game else 0, "act": act}
        if game and text in game.board.words:
            fields["card"] = game.board.words.index(text)
        elif act in ("join", "addbot"):
            fields["team"] = next((team for team in Team if team in words), None)
            fields["role"] = next((role for role in Role if role in words), None)
        else:
            fields["text"] = text
        self._site.send(lambda id_: PageMove(address=self.person, player=self.person, id=id_, **fields))

    def join(self, code):
        self.open(f"join/{code}")
        self.submit(JoinGame(name=self.name, code=code))

    def subscribe(self):
        self.takes_pushes = True
        self.submit(Notify(subscription=Subscription(endpoint=self.name, p256dh="k" * 87, auth="a" * 22)))

    def erase(self):
        self.submit(Depart(erases=True))

    def merge_with(self, person):
        """Open that person's sign-in link, and answer that the two are one."""
        self._site.send(lambda id_: PageForm(address=person, id=id_, form=Merge(guest=self.person)))
