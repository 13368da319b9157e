"""A game laid out for a test and played through `step`. A space is written "bronx 1.2": row 1, second space."""

from collections import Counter

from rywal.core.engine import new_game, step
from rywal.core.inputs import Act, Answer, Cancel, Forget
from rywal.paolo import supply
from rywal.paolo.actions import PaolosTurn, Place
from rywal.paolo.components import Components
from rywal.paolo.game import GAME
from rywal.paolo.opening import unpack
from rywal.paolo.printed import Plan
from rywal.paolo.setup import Setup
from rywal.paolo.state import District, Placed
from rywal.paolo.tokens import FACE_DOWN


def at(where):
    name, numbers = where.split()
    row, space = map(int, numbers.split("."))
    return {"district": name, "row": row - 1, "space": space - 1}


def plan(name, *rows, wealth=2, height=1, end=10, **printed):
    """A made-up district. A row lists its spaces as effect[:amount[:terrain]], such as "money:2 shot:1:sea none"."""
    fields = ("effect", "amount", "terrain")
    spaces = [
        [{"terrain": "both"} | dict(zip(fields, space.split(":"), strict=False)) for space in row.split()]
        for row in rows or ["none none none"]
    ]
    rows = [{"wealth": wealth, "spaces": row} for row in spaces]
    return Plan(id=name, name=name.title(), height=height, end=end, rows=rows, **printed)


class Game:
    """Learns from every step, as the app does."""

    def __init__(self, position, components, events=()):
        self.position, self.components, self.events = position, components, list(events)

    @property
    def state(self):
        return self.position.state

    @property
    def question(self):
        return self.position.question

    @property
    def wealth(self):
        return {"paolo": self.state.paolo.wealth, "player": self.state.player.wealth}

    @property
    def markers(self):
        """Those that are off the centre."""
        return {district.id: district.marker for district in self.state.districts if district.marker}

    def send(self, kind, **fields):
        self.position, self.events, _ = step(GAME, self.position, kind(step=self.position.step, **fields))
        self.components = GAME.learn(self.components, self.state, self.events)
        return self

    def act(self, action):
        return self.send(Act, action=action.model_dump(mode="json"))

    def answer(self, *values):
        for value in values:
            self.send(Answer, value=value)
        return self

    def cancel(self):
        return self.send(Cancel)

    def forget(self):
        return self.send(Forget)

    def place(self, token, where):
        return self.act(Place(token=token, **at(where)))

    def paolo(self):
        return self.act(PaolosTurn())

    def told(self, kind):
        return [event.facts for event in self.events if event.kind == f"paolo.{kind}"]

    @property
    def placements(self):
        """What the last step put on the board, as (token, space)."""
        return [(f["token"], f"{f['district']} {f['row'] + 1}.{f['space'] + 1}") for f in self.told("placed")]

    def why(self, kind="placed"):
        event = next(event for event in self.events if event.kind == f"paolo.{kind}" and event.why)
        return [reason.rule for reason in event.why]

    @property
    def pieces(self):
        """Every token in the game. Reinforcements are counted together, because an unseen one has no name."""
        state = self.state
        pieces = Counter(reinforcement=state.pile + (state.paolo.bag + state.player.bag).count(FACE_DOWN))
        for side in ("paolo", "player"):
            pieces.update(
                "reinforcement" if t.startswith("r_") else (side, t) for t in supply.known_tokens(state, side)
            )
        return pieces


def started(components=None, seed=2, **setup):
    """A new game, as far as its first question. The default seed rolls no 6."""
    components = components or Components()
    position, events, _ = new_game(GAME, Setup(**setup), components, seed)
    return Game(position, components, events)


def laid_out(
    *plans,
    row="cop_1",
    hand="cop_1 cop_1",
    markers=None,
    paolos=None,
    yours=None,
    wealth=(0, 0),
    turn="player",
    mode="no_box",
    components=None,
    seed=1,
    **setup,
):
    """A game in progress on New York, or on `plans`. `paolos` and `yours` map spaces to tokens; wealth is his first."""
    components = components or Components()
    state = unpack(Setup(mode=mode, **setup), components)
    if plans:
        state.districts = [District(plan=each) for each in plans]
        state.unopened = [each for each in state.unopened if each not in plans]

    def take(gang, token):
        source = state.unseen if token.startswith("r_") else gang.bag
        state.pile -= token.startswith("r_")
        if token in source:
            source.remove(token)
        return token

    state.paolo.hand = [take(state.paolo, token) for token in row.split()]
    state.player.hand = [] if state.has_box else [take(state.player, token) for token in hand.split()]
    for side, tokens in (("paolo", paolos), ("player", yours)):
        for where, token in (tokens or {}).items():
            spot = at(where)
            state.district(spot.pop("district")).placed.append(Placed(owner=side, token=token, **spot))
            state.gang(side).last = take(state.gang(side), token)
    for name, marker in (markers or {}).items():
        state.district(name).marker = marker
    state.paolo.wealth, state.player.wealth = wealth
    state.turn = turn
    return Game(GAME.position(seed=seed, state=state), components)


def paolo_plays(*plans, solo=None, die=1, **layout):
    """Paolo's whole turn, with this solo token and this roll."""
    game = laid_out(*plans, turn="paolo", mode="real_bags", solo_tokens=bool(solo), **layout).paolo()
    while game.question:
        topic = game.question.topic
        game.answer({"paolo.cup": solo, "paolo.die": str(die)}.get(topic) or game.question.options[-1])
    return game


def chose(game):
    """His first placement and the rules that led to it."""
    event = next(event for event in game.events if event.kind == "paolo.placed")
    return (*game.placements[0], [reason.rule for reason in event.why])
