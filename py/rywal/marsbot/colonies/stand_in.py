"""The stand-in player among the colonies: it builds, trades and now and then steals."""

from random import Random

from rywal.core.position import Action
from rywal.core.questions import Question
from rywal.marsbot.colonies.building import open_to
from rywal.marsbot.colonies.moves import OUT_OF_REACH, Build, Take, Trade
from rywal.marsbot.colonies.state import colonies
from rywal.marsbot.state import MarsState


def move(state: MarsState, random: Random) -> Action | None:
    part = colonies(state)
    options: list[Action] = []
    if sites := open_to(state, "player"):
        options.append(Build(tile=random.choice(sites).name))
    if part.free_fleets("player") and (free := [tile for tile in part.tiles if tile.fleet is None]):
        options += [Trade(tile=max(free, key=lambda tile: tile.marker).name)] * 2
    if (stocked := [name for name in part.stores if name not in OUT_OF_REACH]) and random.random() < 0.3:
        options.append(Take(tile=random.choice(stocked), n=random.randint(1, 3), steal=True))
    return random.choice(options) if options else None


def answer(state: MarsState, question: Question, random: Random) -> object:
    """Every question here is a choice, which any stand-in can make."""
    return None
