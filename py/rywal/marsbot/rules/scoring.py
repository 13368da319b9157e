"""The score of both sides, line by line."""

from typing import NamedTuple

from rywal.core.position import Standing
from rywal.marsbot.plugins import Hook
from rywal.marsbot.printed.goals import Goal
from rywal.marsbot.printed.maps import NEIGHBOURS
from rywal.marsbot.rules.awards import award_value
from rywal.marsbot.rules.measures import goals, players_value, sure_value
from rywal.marsbot.rules.named_cards import names_every_card, players_cards
from rywal.marsbot.rules.rating import HIGHEST_REPORT, tr_seen
from rywal.marsbot.rules.surface import adjacent, owned, tiles_around
from rywal.marsbot.rules.unseen import counted_tr, sure_or_asked
from rywal.marsbot.state import Mars, MarsState, Side

GOAL_VP = 5
SIDES: tuple[Side, Side] = ("marsbot", "player")
CARD_LINE = "card:"
"""With a named card's id, the id of its line."""


class ScoreLine(NamedTuple):
    """`None` stands where a line is not that side's, or is not known before final scoring."""

    id: str
    bot: int | None
    player: int | None = None
    award: str | None = None

    @property
    def card(self) -> str | None:
        return self.id.removeprefix(CARD_LINE) if self.id.startswith(CARD_LINE) else None

    @property
    def key(self) -> str:
        """Names the line in a game. Under it, `state.reported` has the player's count behind the line, if any."""
        return self.award or self.id

    def points_key(self, side: Side) -> str:
        """Under it, `state.reported` has the points that the player has put in place of those that the app counts."""
        return f"{side}:{self.id}"


@Hook
def generation_limit(state: MarsState, /) -> int:
    """The player loses as this generation begins (MB-END-2)."""
    return 20


def mc_per_vp(state: MarsState) -> int:
    """MB-SCORE-5: how many M€ score 1 VP. From 8, it falls by 1 a generation to 1 in the last that can be played."""
    return max(1, min(8, generation_limit(state) - state.generation))


def final_value(state: MarsState, award: Goal) -> int | None:
    """The player's value in an award: what they reported, or else what the app is sure of."""
    return state.reported.get(award.id, sure_value(state, award))


def capital_vp(state: MarsState) -> int:
    """1 VP for each ocean beside the player's Capital. Unless it is named, the player counts them."""
    return sum(adjacent(state, at, "ocean") for at in owned(state, "player", "city") if state.tiles[at].capital)


@Hook
def score_lines(state: MarsState, /) -> list[ScoreLine]:
    """Both sides' scores as if the game ended now (MB-SCORE-1 to MB-SCORE-6).

    MarsBot scores as a player does, and also for its M€ and the Neural Instance, but normally not for its cards.
    """
    milestones = [GOAL_VP * list(state.claimed.values()).count(side) for side in SIDES]
    greeneries = [len(owned(state, side, "greenery")) for side in SIDES]
    cities = [sum(adjacent(state, at, "greenery") for at in owned(state, side, "city")) for side in SIDES]
    lines = [
        ScoreLine("tr", state.tr, state.reported.get("tr", tr_seen(state) if state.knows_tr else None)),
        ScoreLine("milestones", milestones[0], milestones[1]),
        *(_award_line(state, award) for award in goals(state, "award") if award.id in state.funded),
        ScoreLine("greeneries", greeneries[0], greeneries[1]),
        ScoreLine("cities", cities[0], cities[1]),
        ScoreLine("cards", _card_vp(state), state.reported.get("cards", 0 if names_every_card(state) else None)),
        ScoreLine("mc", state.mc // mc_per_vp(state)),
    ]
    for at, tile in state.tiles.items():
        if tile.type == "neural_instance":
            blocked = sum(near.owner == "player" for near in tiles_around(state, at))
            lines.append(ScoreLine("neural_instance", len(NEIGHBOURS[at]) - blocked))
    if state.vermin:
        lines.append(ScoreLine("vermin", -len(owned(state, "marsbot", "city"))))
    return lines


def score_pad(state: MarsState) -> list[ScoreLine]:
    """The lines with the player's corrections. Every total and every screen has its score from here."""
    said = state.reported.get
    return [
        line._replace(
            bot=said(line.points_key("marsbot"), line.bot), player=said(line.points_key("player"), line.player)
        )
        for line in score_lines(state)
    ]


def points_counted(state: MarsState) -> dict[str, int]:
    """By `points_key`, the points that the player may replace. An award's and the TR's follow from their counts."""
    lines = (line for line in score_lines(state) if line.id not in ("tr", "award"))
    return {
        line.points_key(side): n
        for line in lines
        for side, n in zip(SIDES, (line.bot, line.player), strict=True)
        if n is not None
    }


def reportable(state: MarsState) -> set[str]:
    """The keys that `state.reported` may have."""
    cards = (line.id for line in score_lines(state) if line.card)
    return {"tr", "cards", *state.funded, *cards, *points_counted(state)}


def standing(state: MarsState) -> Standing:
    """The totals and, once the game is over, the winner. MarsBot wins a tie (MB-SCORE-7)."""
    lines = score_pad(state)
    bot = sum(line.bot or 0 for line in lines)
    if state.phase != "scored":
        return Standing(bot_score=bot, winner="bot" if state.phase == "lost" else None)
    player = sum(line.player or 0 for line in lines)
    return Standing(bot_score=bot, player_score=player, winner="player" if player > bot else "bot")


@Hook
def ask_final_values(table: Mars, /) -> None:
    """Ask for what the app cannot see of the player's score."""
    state = table.state
    state.reported["tr"] = sure_or_asked(table, counted_tr(state), "mars.final_tr", 0, HIGHEST_REPORT)
    ask_missing_values(table)
    topic = "mars.final_unnamed" if players_cards(state) else "mars.final_cards"
    state.reported["cards"] = 0 if names_every_card(state) else table.number(topic, -99, 999, 0)


@Hook
def ask_card_counts(table: Mars, /) -> None:
    """Ask for what a named card scores, where that is neither reported nor known."""


def ask_missing_values(table: Mars) -> None:
    """Keep what the player has said of the lines that the score still has, and ask for the counts that it lacks."""
    state, kept = table.state, reportable(table.state)
    state.reported = {key: n for key, n in state.reported.items() if key in kept}
    ask_card_counts(table)
    for award in goals(state, "award"):
        if award.id in state.reported or award.id not in state.funded:
            continue
        if award.value.filter == "tr":
            state.reported[award.id] = state.reported.get("tr", 0)
        elif not (known := players_value(state, award)) or not known.is_sure:
            facts = {"about": award.id, "award": award.id}
            state.reported[award.id] = sure_or_asked(table, known, "mars.final_award", award.lowest, 999, **facts)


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
