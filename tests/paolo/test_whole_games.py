"""Whole games against a random player, with what must always hold."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rywal.core.errors import Refused
from rywal.paolo import corrections
from rywal.paolo.actions import CannotMove, OpenDistrict, PaolosTurn, Place, SkipSupport
from rywal.paolo.components import Components, our_plans, our_tokens
from rywal.paolo.game import GAME
from rywal.paolo.moves import legal_moves
from rywal.paolo.state import SIDES, SOLO_TOKENS
from rywal.paolo.tokens import FACE_DOWN, UNKNOWN
from tests.paolo.builder import started

CITY = our_plans("practice_city")
STRANGERS = ["r_cop_6_by_hand", "r_gangster_2_boss"]
TOKENS = [*our_tokens("blue"), *our_tokens("reinforcements"), *STRANGERS]
TAUGHT = Components().with_plans("los_angeles", CITY).with_tokens("grey", our_tokens("blue"))
MOST_STEPS = 600

every_mode = pytest.mark.parametrize("mode", ["app_draws", "real_bags", "no_box"])
every_board = pytest.mark.parametrize("board", ["new_york", "practice_city", "los_angeles"])
seeded = settings(max_examples=2, derandomize=True, deadline=None, database=None)
seeds = st.integers(0, 2**32)
options = st.fixed_dictionaries(
    {
        "level": st.sampled_from(["easy", "medium", "hard"]),
        "solo_tokens": st.booleans(),
        "priorities": st.sampled_from(["polish", "english"]),
        "head_start": st.integers(0, 4),
    }
)


def start(board, mode, seed, setup):
    """With a box, Los Angeles starts unknown."""
    return started(TAUGHT if mode == "no_box" else None, seed, board=board, mode=mode, **setup)


def random_answer(game, random):
    question = game.question
    match question.kind:
        case "number":
            return random.randint(question.low, question.high)
        case "yes_no":
            return random.random() < 0.5
        case "doubt":
            return True
        case "form":
            return random.choice([each for each in CITY if each.id not in {p.id for p in game.state.plans}]).to_json()
    picked = random.choice(question.options or STRANGERS)
    return random.choice(our_tokens("blue")) if picked == UNKNOWN else picked


def random_action(state, random):
    if state.turn == "paolo":
        return PaolosTurn()
    hand = state.player.hand
    if state.has_box:
        hand = [piece for piece in state.player.bag if piece != FACE_DOWN]
        hand += state.unseen if FACE_DOWN in state.player.bag else []
    if not (moves := legal_moves(state, "player", hand)):
        return SkipSupport() if state.support else CannotMove()
    move = random.choice(moves)
    return Place(district=move.district.id, row=move.row, space=move.space, token=move.held)


def go_on(game, random):
    return game.answer(random_answer(game, random)) if game.question else game.act(random_action(game.state, random))


def count(game):
    """A grey token has no name until it is drawn, so only their number is constant."""
    pieces = game.pieces
    if game.state.setup.board == "los_angeles":
        pieces["grey"] = sum(pieces.pop(key) for key in list(pieces) if key[0] == "paolo")
        pieces["grey"] += game.state.paolo.bag.count(UNKNOWN)
    return pieces


def check_paolos_turn(before, events, your_last):
    """SZ-PLACE and PA-FX-FAST once more, from ids alone and with none of the engine's rules."""
    row, placements = list(before.paolo.hand), []
    for event in events:
        facts = event.facts
        if event.kind in ("paolo.drew", "paolo.reinforced"):
            row.append(facts["token"])
        if event.kind != "paolo.placed":
            continue
        assert row.pop(facts["place"]) == facts["token"]
        district = before.district(facts["district"])
        taken = {(each.row, each.space) for each in district.placed} | {spot for _, spot, _ in placements}
        rows = district.plan.rows
        free = [(r, s) for r in range(len(rows)) for s in range(len(rows[r].spaces)) if (r, s) not in taken]
        spot = facts["row"], facts["space"]
        token = your_last if facts["token"] == "r_impostor" else facts["token"]
        barred = "sea" if "gangster" in token or "bomb" in token else "land" if "smuggler" in token else None
        assert abs(district.marker) < district.plan.end
        assert spot in free
        assert spot[0] == free[0][0]
        assert rows[spot[0]].spaces[spot[1]].terrain != barred
        assert all(name == district.id and earlier.endswith("fast") for name, _, earlier in placements)
        placements.append((district.id, spot, token))
    return row


@every_board
@every_mode
@seeded
@given(seed=seeds, setup=options)
def test_tokens_are_kept_paolo_plays_legally_and_a_position_survives_json(board, mode, seed, setup):
    game, random = start(board, mode, seed, setup), Random(seed)
    pieces, before, your_last = count(game), None, None
    for _ in range(MOST_STEPS):
        assert GAME.position.from_json(game.position.to_json()).to_json() == game.position.to_json()
        if not game.question:
            assert count(game) == pieces
            if before and before.turn == "paolo":
                assert check_paolos_turn(before, game.events, your_last) == game.state.paolo.hand
            if game.state.ending:
                break
            before, your_last = game.state, game.state.player.last
        go_on(game, random)
    assert game.state.winner


def random_meddling(game, random):
    side, token = random.choice(SIDES), random.choice(TOKENS)
    district = random.choice([each.id for each in game.state.districts] or ["nowhere"])
    spot = {"district": district, "row": random.randrange(3), "space": random.randrange(4)}
    actions = [
        corrections.SetWealth(side=side, value=random.choice([-1, 0, 10, 24, 999])),
        corrections.SetMarker(district=district, value=random.randint(-15, 15)),
        corrections.SetSpace(**spot, owner=side, token=random.choice([token, None])),
        corrections.SetHand(side=side, tokens=random.choices(TOKENS, k=random.randrange(7))),
        corrections.SetCalled(side=side, value=random.choice([0, 2, game.state.pile])),
        corrections.SetPile(value=random.randrange(20)),
        corrections.SetSolo(solo=random.choice(SOLO_TOKENS)),
        corrections.SetTurn(side=side),
        corrections.Withdraw(district=district),
        corrections.UseComponents(components=random.choice([game.components, TAUGHT, Components()])),
        Place(**spot, token=token),
        OpenDistrict(),
    ]
    return random.choice([game.forget, game.cancel, *(lambda action=action: game.act(action) for action in actions)])


@every_board
@every_mode
@seeded
@given(seed=seeds, setup=options)
def test_meddling_is_at_worst_refused_and_the_game_can_always_go_on(board, mode, seed, setup):
    game, random = start(board, mode, seed, setup), Random(seed)
    for number in range(MOST_STEPS):
        if number < 40:
            with suppress(Refused):
                random_meddling(game, random)()
        if game.question or not game.state.ending:
            go_on(game, random)
        elif number >= 40:
            break
    assert game.state.winner
