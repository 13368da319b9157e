"""A position for playouts: the rules of `placement`, `supply` and `turns` again, on plain lists and with no events.

`tests/paolo/test_compact.py` plays whole games on both and compares them after every move.
A side is a number here, and a district is known by its place in `stages`.
"""

from bisect import insort
from collections.abc import Callable
from functools import cache
from typing import Self

from rywal.paolo.general import Change, rank_of
from rywal.paolo.los_angeles import PAOLO_CLOSED_LEAD
from rywal.paolo.mind.stages import Spot, Stage
from rywal.paolo.moves import PAOLOS_INFORMANT
from rywal.paolo.placement import BOMB_RECOIL
from rywal.paolo.printed import Plan
from rywal.paolo.state import SIDES, WEALTH_TO_END, State
from rywal.paolo.tokens import Token, token

PAOLO, PLAYER = 0, 1
SIGNS = (1, -1)
Placement = tuple[int, Spot, Token]
"""The district, the space and the token as printed."""

_rank_of = cache(rank_of)


class Compact:
    """Nothing is hidden in it: bags, the pile and the unopened districts are in the order of drawing, from the end."""

    def __init__(self, state: State, unopened: list[Plan], random: Callable[[], float]) -> None:
        """With empty bags and pile, for the caller to fill."""
        districts, gangs = state.districts, [state.gang(side) for side in SIDES]
        self.setup, self.random = state.setup, random
        self.stages = [Stage(d.plan, frozenset((at.row, at.space) for at in d.placed), {}) for d in districts]
        self.stages += [Stage(plan, frozenset(), {}) for plan in unopened]
        self.markers = [district.marker for district in districts] + [0] * len(unopened)
        self.open = [number for number, district in enumerate(districts) if district.is_open]
        self.unopened = list(range(len(districts), len(self.stages)))
        self.placed = [
            (SIDES.index(at.owner), number, token(at.token)) for number, d in enumerate(districts) for at in d.placed
        ]
        self.wealth = [gang.wealth for gang in gangs]
        self.hands = [list(map(token, gang.hand)) for gang in gangs]
        self.last = [token(gang.last) if gang.last else None for gang in gangs]
        self.bags: list[list[Token]] = [[], []]
        self.pile: list[Token] = []
        self.turn = SIDES.index(state.turn)
        self.support = next((number for number, each in enumerate(districts) if each.id == state.support), None)
        self.winner: int | None = None

    def copy(self) -> Self:
        other = object.__new__(type(self))
        other.setup, other.random = self.setup, self.random
        other.stages, other.markers, other.open = self.stages[:], self.markers[:], self.open[:]
        other.unopened, other.placed, other.wealth = self.unopened[:], self.placed[:], self.wealth[:]
        other.hands, other.last = [self.hands[0][:], self.hands[1][:]], self.last[:]
        other.bags, other.pile = [self.bags[0][:], self.bags[1][:]], self.pile[:]
        other.turn, other.support, other.winner = self.turn, self.support, self.winner
        return other

    def acts_as(self, held: Token) -> Token | None:
        acting = self.last[1 - self.turn] if held.ability == "impostor" else held
        return PAOLOS_INFORMANT if acting and acting.ability == "informant" and self.turn == PAOLO else acting

    def boss_strength(self, district: int, boss: Token) -> int:
        side, strength = self.turn, boss.strength
        for owner, where, man in self.placed:
            if where == district and owner == side and not man.reinforcement and man.kind in (boss.kind, "cop"):
                strength += 1
        return strength

    def placements(self) -> list[Placement]:
        """Every legal one, with like tokens counted once."""
        tokens = [(held, acting) for held in dict.fromkeys(self.hands[self.turn]) if (acting := self.acts_as(held))]
        return [
            (district, spot, held)
            for district in (self.open if self.support is None else [self.support])
            if district in self.open
            for held, acting in tokens
            for spot in (self.stages[district].spots if acting.ability == "informant" else self.stages[district].active)
            if acting.fits(spot.printed.terrain)
        ]

    def play(self, placement: Placement | None) -> None:
        """None declines fast support. At any other time it says that nothing can be placed, which loses."""
        side = self.turn
        if placement is None:
            if self.support is None:
                self.winner = 1 - side if self.open else self._richer()
            else:
                self._end_turn(None)
            return
        district, spot, held = placement
        acting = self.acts_as(held)
        assert acting
        ability, stage, sign = acting.ability, self.stages[district], SIGNS[side]
        strength = self.boss_strength(district, acting) if ability == "boss" else acting.strength
        self.hands[side].remove(held)
        self.last[side] = self.last[1 - side] if held.ability == "impostor" else held
        self.placed.append((side, district, held))
        self.stages[district] = after = spot.after
        if ability != "no_effect" and spot.effect != "none":
            strength += spot.push
            self._resolve(district, spot)
        lead = min(self.markers[district] * sign + strength, stage.end)
        self.markers[district] = lead * sign
        if ability == "shot":
            self._shoot()
        elif ability == "bomb":
            for other in self.open:
                if other != district:
                    self._nudge(other, -sign, BOMB_RECOIL)
        if lead == stage.end:
            self._sweep(district, stage)
        elif spot.fills_row:
            if lead >= 0:
                self.wealth[side] += spot.wealth + stage.plan.bonus(lead)
            if lead <= 0:
                self.wealth[1 - side] += spot.wealth + stage.plan.bonus(-lead)
        if lead == stage.end or not after.spots:
            self.open.remove(district)
            self._end_turn(district)
        elif ability == "fast":
            self.support = district
        else:
            self._end_turn(None)

    def _resolve(self, district: int, spot: Spot) -> None:
        effect, side = spot.effect, self.turn
        if effect == "money":
            self.wealth[side] += spot.amount
        elif effect == "smuggle_elsewhere":
            if others := [other for other in self.open if other != district]:
                choose = self._paolos_target if side == PAOLO else self.players_target
                self._nudge(choose(others, spot.amount), SIGNS[side], spot.amount)
        elif effect != "smuggle_here":
            for _ in range(spot.amount):
                if effect == "recruit":
                    self._draw(self.bags[side])
                elif effect == "shot":
                    self._shoot()
                elif effect == "reinforce_gang":
                    self._draw(self.pile)
                elif effect == "call_reinforcement" and self.pile:
                    self._shuffle_in(side, self.pile.pop())

    def _sweep(self, district: int, before: Stage) -> None:
        self.wealth[self.turn] += sum(wealth for wealth, _ in before.rows) + before.plan.bonus(before.end)
        free = self.stages[district].spots
        if self.turn == PLAYER and any(spot.effect == "recruit" for spot in free):
            free = sorted(free, key=lambda spot: spot.effect != "call_reinforcement")
        for spot in free:
            self._resolve(district, spot)

    def _nudge(self, district: int, sign: int, cells: int) -> None:
        self.markers[district] = sign * min(self.markers[district] * sign + cells, self.stages[district].end - 1)

    def _paolos_target(self, others: list[int], cells: int) -> int:
        def rank(district: int) -> tuple[object, ...]:
            stage, before = self.stages[district], self.markers[district]
            after, (wealth, free) = min(before + cells, stage.end - 1), stage.rows[0]
            return after > before, _rank_of(Change(before, after), self.setup.target_priorities), free, wealth

        return max(others, key=rank)

    def _shoot(self) -> None:
        victim = 1 - self.turn
        if hand := self.hands[victim]:
            hit = self.players_victim() if victim == PAOLO else self._hit_at_random(hand)
            hand.remove(hit)
            self._shuffle_in(victim, hit)

    def _end_turn(self, closed: int | None) -> None:
        side, self.support = self.turn, None
        if side == PLAYER and max(self.wealth) >= WEALTH_TO_END:
            self.winner = self._richer()
            return
        if closed is not None and self.unopened and self.setup.board != "new_york":
            self._open_next(closed)
        if self.open:
            self._draw(self.bags[side])
        else:
            self.winner = self._richer()
        self.turn = 1 - side

    def _open_next(self, closed: int) -> None:
        district, marker = self.unopened.pop(), self.markers[closed]
        barrels = self.stages[closed].plan.barrels_at(abs(marker)) * (1 if marker > 0 else -1)
        lead = barrels + PAOLO_CLOSED_LEAD * (self.turn == PAOLO) + self.setup.head_start
        reach = self.stages[district].end - 1
        self.markers[district] = max(-reach, min(lead, reach))
        insort(self.open, district, key=lambda each: self.stages[each].plan.height)

    def _richer(self) -> int:
        return PAOLO if self.wealth[PAOLO] > self.wealth[PLAYER] else PLAYER

    # Chance, and what the rules leave to the player.

    def _draw(self, source: list[Token]) -> None:
        if source:
            self.hands[self.turn].append(source.pop())

    def _shuffle_in(self, side: int, piece: Token) -> None:
        bag = self.bags[side]
        bag.insert(int(self.random() * (len(bag) + 1)), piece)

    def _hit_at_random(self, hand: list[Token]) -> Token:
        return hand[int(self.random() * len(hand))]

    def players_victim(self) -> Token:
        """The strongest that may be shot (PA-FX-SHOT)."""
        return max(self.hands[PAOLO], key=lambda held: (not held.reinforcement, held.strength))

    def players_target(self, others: list[int], cells: int) -> int:
        """Where the most wealth hangs on a close lead."""

        def gain(district: int) -> float:
            rows, middle = self.stages[district].rows, self.markers[district] - cells / 2
            return (rows[0][0] + sum(wealth for wealth, _ in rows)) / (9 + middle * middle)

        return max(others, key=gain)
