"""The position for playouts against the engine: whole games, compared after every move.

`python -m tests.paolo.test_compact GAMES` plays more of them.
"""

import sys
from collections import Counter
from random import Random

from rywal.paolo.actions import Place, SkipSupport
from rywal.paolo.components import Components, our_plans, our_tokens
from rywal.paolo.mind.compact import Compact
from rywal.paolo.moves import legal_moves
from rywal.paolo.printed import EFFECTS, Row, Space
from rywal.paolo.state import SIDES
from rywal.paolo.tokens import ABILITIES, FACE_DOWN, Token, token
from tests.paolo.builder import started

UNSEEN = Token(None, 0, reinforcement=True)
STRANGE = [
    "cop_2_boss",
    "gangster_6",
    "smuggler_4_fast",
    "cop_3_by_hand",
    "informant",
    "impostor",
    "bomb",
    "cop_1_shot",
]
KINDS_OF_GAME = [(board, is_corrected) for board in ("new_york", "los_angeles") for is_corrected in (False, True)]


class Following(Compact):
    """Takes from the engine's step what chance and the player have decided, and works out the rest itself."""

    def __init__(self, state):
        super().__init__(state, state.unopened, lambda: 0)
        self.bags = [pieces(state.gang(side).bag) for side in SIDES]
        self.pile = [UNSEEN] * state.pile
        self.ids = [stage.plan.id for stage in self.stages]

    def follow(self, events, answers):
        def tokens(*kinds):
            return [token(event.facts["token"]) for event in events if event.kind in kinds]

        self.drawn, self.hit = tokens("paolo.drew", "paolo.reinforced"), tokens("paolo.shot")
        self.targets = [value for topic, value in answers if topic == "paolo.target"]
        for chosen in (event.facts["district"] for event in events if event.kind == "paolo.chosen"):
            self.unopened.sort(key=lambda number, chosen=chosen: self.ids[number] == chosen)
        for facts in (event.facts for event in events if event.kind == "paolo.placed"):
            legal = {self.name(each): each for each in self.placements()}
            self.play(legal[facts["district"], facts["row"], facts["space"], facts["token"]])

    def pass_if_stuck(self):
        """The engine does not wait for a side that cannot place."""
        if self.winner is None and not self.placements():
            self.play(None)

    def name(self, placement):
        district, spot, held = placement
        return self.ids[district], spot.row, spot.space, held.id

    def _draw(self, source):
        if source:
            drawn = self.drawn.pop(0)
            source.remove(UNSEEN if drawn.reinforcement else drawn)
            source.append(drawn)
        super()._draw(source)

    def _shuffle_in(self, side, piece):
        super()._shuffle_in(side, UNSEEN if piece.reinforcement else piece)

    def _hit_at_random(self, _hand=None):
        return self.hit.pop(0)

    players_victim = _hit_at_random

    def players_target(self, others, _cells):
        return self.ids.index(self.targets.pop(0)) if len(others) > 1 else others[0]


def pieces(ids):
    return [UNSEEN if each == FACE_DOWN or token(each).reinforcement else token(each) for each in ids]


def assert_equal(compact, state):
    assert compact.wealth == [state.paolo.wealth, state.player.wealth]
    assert compact.winner == (state.winner and SIDES.index(state.winner))
    assert [compact.ids[number] for number in compact.open] == [district.id for district in state.open_districts]
    for district in state.districts:
        number, rows = compact.ids.index(district.id), range(len(district.plan.rows))
        assert compact.markers[number] == district.marker
        free = [(row, space) for row in rows for space in district.free(row)]
        assert [(spot.row, spot.space) for spot in compact.stages[number].spots] == free
    for number, gang in enumerate(map(state.gang, SIDES)):
        assert Counter(held.id for held in compact.hands[number]) == Counter(gang.hand)
        assert Counter(compact.bags[number]) == Counter(pieces(gang.bag))
        assert compact.last[number] == (gang.last and token(gang.last))
    assert len(compact.pile) == state.pile
    if not state.winner:
        assert SIDES[compact.turn] == state.turn
        legal = legal_moves(state, state.turn, state.gang(state.turn).hand)
        assert set(map(compact.name, compact.placements())) == {(m.district.id, m.row, m.space, m.held) for m in legal}


def box(board, is_corrected, chance):
    """Los Angeles is taught. A corrected box has short tracks, any effects, and every ability in the gangs."""
    plans = our_plans("new_york" if board == "new_york" else "practice_city")
    components = Components().with_tokens("grey", our_tokens("blue"))
    if is_corrected:
        plans = [corrected(plan, chance) for plan in plans]
        for gang in ("blue", "orange", "grey"):
            components = components.with_tokens(gang, chance.sample(our_tokens("blue"), 14) + STRANGE)
    return components.with_plans(board, plans)


def corrected(plan, chance):
    def space():
        terrain = chance.choice(["land", "sea", "both", "both"])
        return Space(terrain=terrain, effect=chance.choice(EFFECTS), amount=chance.choice([1, 1, 2, 3]))

    rows = [Row(wealth=chance.randint(0, 4), spaces=[space() for _ in range(chance.randint(1, 4))]) for _ in range(2)]
    changes = {"end": chance.randint(4, 9), "bonuses": [2, 4], "barrels": [1, 3, 4], "height": chance.randint(1, 6)}
    return plan.model_copy(update=changes | {"rows": rows})


def answer_all(game, chance):
    answers = []
    while question := game.question:
        answers.append(
            (question.topic, chance.choice(question.options) if question.kind == "choice" else question.default)
        )
        game.answer(answers[-1][1])
    return answers


def play_both(board, is_corrected, seed):
    """Returns the abilities, the kinds of event and the ending that the game has met."""
    chance, met = Random(seed), set()
    options = {"level": ["easy", "medium", "hard"], "solo_tokens": [False, True], "priorities": ["polish", "english"]}
    setup = {name: chance.choice(values) for name, values in (options | {"head_start": [0, 0, 2]}).items()}
    game = started(box(board, is_corrected, chance), seed, board=board, mode="no_box", **setup)
    answer_all(game, chance)
    compact = Following(game.state)
    while not (state := game.state).winner:
        if state.turn == "paolo":
            game.paolo()
        elif state.support and chance.random() < 0.2:
            game.act(SkipSupport())
        else:
            move = chance.choice(legal_moves(state, "player", state.player.hand))
            game.act(Place(district=move.district.id, row=move.row, space=move.space, token=move.held))
        answers = answer_all(game, chance)
        compact.follow(game.events, answers)
        if not game.told("placed") and state.support:
            compact.play(None)
        if compact.support is not None:
            compact.pass_if_stuck()
        if game.state.ending in ("paolo_stuck", "player_stuck"):
            compact.pass_if_stuck()
        assert_equal(compact, game.state)
        assert not compact.drawn + compact.hit + compact.targets
        met |= {token(facts["token"]).ability for facts in game.told("placed")} | {event.kind for event in game.events}
    return met | {game.state.ending}


def test_whole_games_go_as_in_the_engine():
    met = set().union(*(play_both(*kind, seed) for kind in KINDS_OF_GAME for seed in range(3)))
    assert met >= {
        *ABILITIES,
        "paolo.swept",
        "paolo.closed",
        "paolo.chosen",
        "paolo.shot",
        "paolo.solo_drawn",
        "wealth",
    }


if __name__ == "__main__":
    games = range(int(sys.argv[1]))
    print(Counter(each for seed in games for each in play_both(*KINDS_OF_GAME[seed % len(KINDS_OF_GAME)], seed)))
