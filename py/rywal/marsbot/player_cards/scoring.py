"""The victory points on the named cards, and what must be asked to count them."""

from rywal.marsbot.player_cards.measures import measure
from rywal.marsbot.player_cards.tableau import MODULE, effects, own_tags, owned_cards, tableau, with_rule
from rywal.marsbot.printed.effects import Vp
from rywal.marsbot.rules.scoring import CARD_LINE, ScoreLine, ask_card_counts, ask_final_values, score_lines
from rywal.marsbot.rules.surface import adjacent
from rywal.marsbot.rules.unseen import Count, sure_or_asked
from rywal.marsbot.state import Mars, MarsState

MOST_COUNTED = 200


def scoring_cards(state: MarsState, *, fixed: bool) -> dict[str, Vp]:
    """The cards whose VP are `fixed`, or else those that count something. Vermin has a line with MarsBot's loss."""
    cards = {card_id: card.vp for card_id, card in owned_cards(state).items() if "vermin" not in card.rules}
    return {card_id: vp for card_id, vp in cards.items() if vp and fixed == (vp.of is None)}


def points(vp: Vp, counted: int) -> int:
    """
    >>> points(Vp(n=1, of="here", per=3), 8), points(Vp(n=3, of="here", most=3), 2)
    (2, 3)
    """
    total = vp.n * (counted // vp.per)
    return min(total, vp.most) if vp.most else total


def _known_count(state: MarsState, card_id: str, vp: Vp) -> Count | None:
    """Of what a card scores for, as far as the app can count it without asking."""
    part = tableau(state)
    match vp.of:
        case "own_jovian_tags":
            return Count(own_tags(state, ["jovian"]), part.names_all)
        case "cathedrals":
            return Count(sum(tile.cathedral for tile in state.tiles.values()) + part.off_mars_cathedrals)
        case "cities" | "own_cities" | "colonies":
            return Count(measure(state, vp.of, None) or 0)
        case "adjacent_oceans" | "adjacent_cities" if at := _hex_of(state, card_id):
            return Count(adjacent(state, at, "ocean" if vp.of == "adjacent_oceans" else "city"))
    return None


def _hex_of(state: MarsState, card_id: str) -> int | None:
    """None for a special tile that was entered by hand, which the app cannot tell from any other."""
    is_capital = any(step.do == "capital" for step in effects(state, card_id).play)
    return next(
        (at for at, tile in state.tiles.items() if (tile.capital if is_capital else tile.card == card_id)), None
    )


def final_count(state: MarsState, card_id: str, vp: Vp) -> int | None:
    """What the player reported for a card, or else what the app knows."""
    known = _known_count(state, card_id, vp)
    return state.reported.get(CARD_LINE + card_id, known.n if known else None)


def resources_reported(state: MarsState, card_id: str) -> int | None:
    vp = effects(state, card_id).vp
    return state.reported.get(CARD_LINE + card_id) if vp and vp.of == "here" else None


@MODULE.adjust(score_lines)
def _cards_score(lines: list[ScoreLine], state: MarsState) -> list[ScoreLine]:
    """One line has all the fixed VP, and each card that counts something has its own."""
    fixed = scoring_cards(state, fixed=True).values()
    named = [ScoreLine("fixed_vp", None, sum(vp.n for vp in fixed))] if fixed else []
    for card_id, vp in scoring_cards(state, fixed=False).items():
        counted = final_count(state, card_id, vp)
        named.append(ScoreLine(CARD_LINE + card_id, None, None if counted is None else points(vp, counted)))
    at = [line.id for line in lines].index("cards")
    return _with_vermin(state, [*lines[:at], *named, *lines[at:]])


def _with_vermin(state: MarsState, lines: list[ScoreLine]) -> list[ScoreLine]:
    """MB-INT-10: with 10 animals on it, Vermin costs each side 1 VP a city."""
    if not with_rule(state, "vermin"):
        return lines
    if not state.vermin:
        nothing = 0 if "tr" in state.reported else None
        return [*lines, ScoreLine("vermin", nothing, nothing)]
    loss = -(measure(state, "own_cities", None) or 0)
    return [line._replace(player=loss) if line.id == "vermin" else line for line in lines]


@MODULE.before(ask_final_values)
def _ask_about_vermin(table: Mars) -> None:
    for card_id in with_rule(table.state, "vermin"):
        table.state.vermin = table.state.vermin or table.yes_no("player_cards.vermin", card=card_id)


@MODULE.after(ask_card_counts)
def _ask_counts(table: Mars) -> None:
    """The player's Jovian tags are asked for once, however many cards score them."""
    state, jovian = table.state, None
    for card_id, vp in scoring_cards(state, fixed=False).items():
        line, known = CARD_LINE + card_id, _known_count(state, card_id, vp)
        if line in state.reported or (known and known.is_sure):
            continue
        is_jovian = vp.of == "own_jovian_tags"
        facts = {"of": vp.of, "held": effects(state, card_id).holds, "card": card_id}
        with table.afresh():
            n = sure_or_asked(table, (is_jovian and jovian) or known, "player_cards.final", 0, MOST_COUNTED, **facts)
        state.reported[line] = n
        jovian = Count(n) if is_jovian else jovian
