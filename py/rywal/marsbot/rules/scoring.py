"""The score of both sides, line by line."""

from typing import NamedTuple

from rywal.core.position import Standing
from rywal.marsbot.plugins import Hook
from rywal.marsbot.printed.goals import Goal
from rywal.marsbot.printed.maps import NEIGHBOURS
from rywal.marsbot.rules.awards import award_value
from rywal.marsbot.rules.measures import goals, seen_value
from rywal.marsbot.rules.rating import HIGHEST_REPORT, tr_seen
from rywal.marsbot.rules.surface import adjacent, owned, tiles_around
from rywal.marsbot.state import Mars, MarsState, Side

GOAL_VP = 5


class ScoreLine(NamedTuple):
    """`None` stands where a line is not that side's, or is not known before final scoring."""

    id: str
    bot: int | None
    player: int | None = None
    award: str | None = None


@Hook
def generation_limit(state: MarsState, /) -> int:
    """The player loses as this generation begins (MB-END-2)."""
    return 20


def mc_per_vp(state: MarsState) -> int:
    """MB-SCORE-5: how many M€ score 1 VP. From 8, it falls by 1 a generation to 1 in the last that can be played."""
    return max(1, min(8, generation_limit(state) - state.generation))


def final_value(state: MarsState, award: Goal) -> int | None:
    """The player's value in an award: what they reported, or else what the app sees."""
    return state.reported.get(award.id, seen_value(state, award))


def capital_vp(state: MarsState) -> int:
    """1 VP for each ocean beside the player's Capital. They are among the VP of cards, which the player counts."""
    return sum(adjacent(state, at, "ocean") for at in owned(state, "player", "city") if state.tiles[at].capital)


@Hook
def score_lines(state: MarsState, /) -> list[ScoreLine]:
    """Both sides' scores as if the game ended now (MB-SCORE-1 to MB-SCORE-6).

    MarsBot scores as a player does, and also for its M€ and the Neural Instance, but normally not for its cards.
    """
    sides: tuple[Side, Side] = ("marsbot", "player")
    milestones = [GOAL_VP * list(state.claimed.values()).count(side) for side in sides]
    greeneries = [len(owned(state, side, "greenery")) for side in sides]
    cities = [sum(adjacent(state, at, "greenery") for at in owned(state, side, "city")) for side in sides]
    lines = [
        ScoreLine("tr", state.tr, state.reported.get("tr")),
        ScoreLine("milestones", milestones[0], milestones[1]),
        *(_award_line(state, award) for award in goals(state, "award") if award.id in state.funded),
        ScoreLine("greeneries", greeneries[0], greeneries[1]),
        ScoreLine("cities", cities[0], cities[1]),
        ScoreLine("cards", _card_vp(state), state.reported.get("cards")),
        ScoreLine("mc", state.mc // mc_per_vp(state)),
    ]
    for at, tile in state.tiles.items():
        if tile.type == "neural_instance":
            blocked = sum(near.owner == "player" for near in tiles_around(state, at))
            lines.append(ScoreLine("neural_instance", len(NEIGHBOURS[at]) - blocked))
    if state.vermin:
        lines.append(ScoreLine("vermin", -len(owned(state, "marsbot", "city"))))
    return lines


def standing(state: MarsState) -> Standing:
    """The totals and, once the game is over, the winner. MarsBot wins a tie (MB-SCORE-7)."""
    lines = score_lines(state)
    bot = sum(line.bot or 0 for line in lines)
    if state.phase != "scored":
        return Standing(bot_score=bot, winner="bot" if state.phase == "lost" else None)
    player = sum(line.player or 0 for line in lines)
    return Standing(bot_score=bot, player_score=player, winner="player" if player > bot else "bot")


@Hook
def ask_final_values(table: Mars, /) -> None:
    """Ask for what the app cannot see of the player's score."""
    state = table.state
    state.reported["tr"] = table.number("mars.final_tr", 0, HIGHEST_REPORT, tr_seen(state))
    ask_missing_values(table)
    state.reported["cards"] = table.number("mars.final_cards", -99, 999, 0)


def ask_missing_values(table: Mars) -> None:
    """Keep the player's count for each funded award that the app cannot see, and for no other."""
    state = table.state
    state.reported = {line: n for line, n in state.reported.items() if "." not in line or line in state.funded}
    for award in goals(state, "award"):
        if award.id in state.reported or award.id not in state.funded or seen_value(state, award) is not None:
            continue
        state.reported[award.id] = (
            state.reported.get("tr", 0)
            if award.value.filter == "tr"
            else table.number("mars.final_award", award.lowest, 999, 0, about=award.id, award=award.id)
        )


def _award_line(state: MarsState, award: Goal) -> ScoreLine:
    bot, player = award_value(state, award), final_value(state, award)
    if player is None:
        return ScoreLine("award", None, None, award.id)
    return ScoreLine("award", GOAL_VP * (bot >= player), GOAL_VP * (player >= bot), award.id)


def _card_vp(state: MarsState) -> int | None:
    """MB-DIFF-5: on hard, MarsBot scores 1 VP for each played card with a VP icon that is not negative."""
    if not state.setup.adjusted("card_vp"):
        return None
    return sum(state.card(card_id).fits("non_negative_vp_icon") for card_id in state.played)


# Released names.

Line = ScoreLine
