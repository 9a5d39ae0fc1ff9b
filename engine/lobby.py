"""The lobby: which seats people ask for before the deal, and how the remaining seats are filled."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from random import Random
from typing import Self

from engine.board import Team
from engine.errors import Illegal, Reason
from engine.frozen import Frozen
from engine.modes import RULES, Rules, mode_for
from engine.seats import MOST_PLAYERS, Player, Role, Seat, is_ai
from engine.variant import Mode


class Wish(Frozen):
    player: Player
    team: Team | None = None
    role: Role | None = None

    def can_lead(self, team: Team) -> bool:
        return self.role is not Role.OPERATIVE and self.team in (team, None)


class Lobby(Frozen):
    mode: Mode | None = None  # None leaves it to the head count.
    wishes: tuple[Wish, ...] = ()

    @property
    def players(self) -> list[Player]:
        return [wish.player for wish in self.wishes]

    @property
    def mode_to_play(self) -> Mode:
        return self.mode or mode_for(len(self.wishes))

    @property
    def rules(self) -> Rules:
        """Return the rules that wishes must fit. Until a mode is chosen, every seat is on offer."""
        return RULES[self.mode or Mode.CLASSIC]

    def join(self, wish: Wish) -> Self:
        wish = _wish_for(self.rules, wish.player, wish)
        if wish in self.wishes or (wish.player in self.players and not (wish.team or wish.role)):
            raise Illegal(Reason.ALREADY_SEATED)
        others = [other for other in self.wishes if other.player != wish.player]
        if len(others) >= MOST_PLAYERS:
            raise Illegal(Reason.TABLE_FULL)
        if wish.role is Role.SPYMASTER:
            if not is_ai(wish.player):  # A person who asks for the AI's seat gets it.
                displaced = [o for o in others if is_ai(o.player) and o.but(player=wish.player) == wish]
                others = [other for other in others if other not in displaced]
            taken = [other.team for other in others if other.role is Role.SPYMASTER]
            if len(taken) >= len(self.rules.teams(Team.RED)) or (wish.team and wish.team in taken):
                raise Illegal(Reason.SEAT_TAKEN)
        return self.but(wishes=(*others, wish))

    def leave(self, player: Player) -> Self:
        if player not in self.players:
            raise Illegal(Reason.NOT_SEATED)
        return self.but(wishes=tuple(wish for wish in self.wishes if wish.player != player))

    def without_ai(self) -> Self:
        return self.but(wishes=tuple(wish for wish in self.wishes if not is_ai(wish.player)))

    def switch_to(self, mode: Mode) -> Self:
        """Change the mode. Everyone stays, and a wish for a seat that it lacks becomes no preference."""
        lobby = self.but(mode=mode, wishes=())
        for wish in self.wishes:
            try:
                lobby = lobby.join(wish)
            except Illegal:
                lobby = lobby.join(Wish(player=wish.player))
        return lobby

    def led_by(self, player: Player | None) -> Self:
        """Choose a spymaster if nobody asked to be one: this player, unless they asked to guess."""
        if Role.SPYMASTER not in self.rules.roles or any(wish.role is Role.SPYMASTER for wish in self.wishes):
            return self
        leader = min(self.wishes, key=lambda wish: (wish.role is not None, wish.player != player))
        wishes = (wish.but(role=Role.SPYMASTER) if wish is leader else wish for wish in self.wishes)
        return self.but(wishes=tuple(wishes))

    def shuffled(self, random: Random) -> Self:
        """Give every person a seat by chance. The AI keeps the seats that it was given."""
        unwished = tuple(wish if is_ai(wish.player) else Wish(player=wish.player) for wish in self.wishes)
        rules, seats = RULES[self.mode_to_play], self.but(wishes=unwished).seat_everyone(Team.RED, random)
        return self.but(wishes=tuple(_wish_for(rules, seat.player, seat) for seat in seats))

    def seat_everyone(self, starts: Team, random: Random) -> list[Seat]:
        """Return the most even seating that grants every wish. Ties are broken at random."""
        if self.wishes and all(map(is_ai, self.players)):
            raise Illegal(Reason.NEEDS_A_HUMAN)
        wishes = random.sample(self.wishes, len(self.wishes))
        rules = RULES[self.mode_to_play]
        if not rules.picks_team(Role.SPYMASTER):
            wishes = [wish.but(team=None) for wish in wishes]
        teams = [team for team in Team if team in rules.teams(starts)]
        led = teams if Role.SPYMASTER in rules.roles else []
        seatings = [_seating(rules, starts, chosen, wishes, random) for chosen in _spymasters(led, wishes)]
        if not seatings:
            raise _no_spymaster(teams, wishes)
        seats = min(seatings, key=_unevenness)
        for team in teams:
            if not any(seat.role is Role.OPERATIVE and seat.plays_for(team) for seat in seats):
                lacking = team if rules.picks_team(Role.OPERATIVE) else None
                reason = Reason.SEAT_EMPTY if led else Reason.SIDE_EMPTY
                raise Illegal(reason, team=lacking, role=Role.OPERATIVE)
        return sorted(seats, key=lambda seat: self.players.index(seat.player))


def rematch_lobby(mode: Mode, seats: Sequence[Seat]) -> Lobby:
    """Return a lobby of the same players, less any stand-in, in which the spymasters have rotated."""
    staying = [seat for seat in seats if seat.present and (seat.dealt_as or not is_ai(seat.player))]
    for seat in seats:
        if seat.replaced and not is_ai(seat.player) and len(staying) < MOST_PLAYERS:
            is_led = any(other.role is Role.SPYMASTER and other.team is seat.team for other in staying)
            staying.append(seat.but(role=Role.OPERATIVE) if is_led else seat)
    present = sorted(staying, key=lambda seat: seat.role is Role.OPERATIVE)
    rules, wishes = RULES[mode], []
    for line in rules.rotations(present):
        for place, successor in zip(line, line[1:] + line[:1], strict=True):
            wishes.append(_wish_for(rules, successor.player, place))
    return Lobby(mode=mode, wishes=tuple(wishes))


def _wish_for(rules: Rules, player: Player, seat: Seat | Wish) -> Wish:
    team, role = rules.choice_of(seat.team, seat.role)
    return Wish(player=player, team=team, role=role)


def _spymasters(teams: list[Team], wishes: list[Wish]) -> Iterator[dict[Player, Team]]:
    volunteers = {wish.player for wish in wishes if wish.role is Role.SPYMASTER}
    for chosen in permutations(wishes, len(teams)):
        pairs = list(zip(chosen, teams, strict=True))
        if all(wish.can_lead(team) for wish, team in pairs) and volunteers <= {w.player for w in chosen}:
            yield {wish.player: team for wish, team in pairs}


def _no_spymaster(teams: list[Team], wishes: list[Wish]) -> Illegal:
    if sum(wish.role is Role.SPYMASTER for wish in wishes) > len(teams):
        return Illegal(Reason.TWO_SPYMASTERS)
    scarcest = min(reversed(teams), key=lambda team: sum(wish.can_lead(team) for wish in wishes))
    return Illegal(Reason.SEAT_EMPTY, team=scarcest if len(teams) > 1 else None, role=Role.SPYMASTER)


def _seating(
    rules: Rules, starts: Team, spymasters: dict[Player, Team], wishes: list[Wish], random: Random
) -> list[Seat]:
    seats = [Seat(player=player, team=team, role=Role.SPYMASTER) for player, team in spymasters.items()]
    for wish in sorted(wishes, key=lambda wish: wish.team is None):
        if wish.player not in spymasters:
            smallest = min(random.sample(list(Team), 2), key=lambda team: _heads(seats, team))
            team = rules.team_for(Role.OPERATIVE, wish.team or smallest, starts)
            seats.append(Seat(player=wish.player, team=team, role=Role.OPERATIVE))
    return seats


def _heads(seats: list[Seat], team: Team) -> int:
    return sum(seat.team is team for seat in seats)


def _unevenness(seats: list[Seat]) -> int:
    return abs(_heads(seats, Team.RED) - _heads(seats, Team.BLUE))
