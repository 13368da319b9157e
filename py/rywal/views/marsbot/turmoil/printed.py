"""What is printed on the global events and on the committee board, for a player who has neither at hand."""

from markupsafe import Markup

from rywal.marsbot.state import MarsState
from rywal.marsbot.turmoil.counting import sure, take_counts
from rywal.marsbot.turmoil.effects import EFFECTS, RULING_BONUSES
from rywal.marsbot.turmoil.events import BOARD_CHANGES
from rywal.marsbot.turmoil.figures import effects_of
from rywal.marsbot.turmoil.printed import PartyId
from rywal.marsbot.turmoil.state import turmoil
from rywal.views.game_view import listed
from rywal.views.marsbot.turmoil.effects import EffectWords
from rywal.views.words import Words

SHORTHAND: dict[PartyId, tuple[str, str]] = {
    "mars_first": ("1 res-mc / tag-building", "tile-special : 1 res-steel"),
    "kelvinists": ("1 res-mc / production-heat", "10 res-mc : production-heat production-energy"),
    "reds": ("min res-tr : +1 res-tr", "res-tr : \N{MINUS SIGN}3 res-mc"),
    "greens": ("1 res-mc / tag-plant tag-microbe tag-animal", "tile-greenery : 4 res-mc"),
    "unity": ("1 res-mc / tag-venus tag-earth tag-jovian", "res-titanium : +1 res-mc"),
    "scientists": ("1 res-mc / tag-science", "10 res-mc : 3 res-card"),
}
"""Each party's bonus and policy in signs. One with a hyphen is an icon."""


class Printed:
    def __init__(self, t: Words, state: MarsState) -> None:
        self.t, self.state, self.words = t, state, EffectWords(t)

    def rule(self, event: str | None) -> Markup | None:
        """None for an event that we do not know."""
        return self._sentence(event, self.words.rule(effects_of(self.state, event))) if event in EFFECTS else None

    def forecast(self, event: str | None) -> Markup | None:
        """What the event would do in the next Turmoil phase, if nothing changed until then."""
        if event not in EFFECTS:
            return None
        return self._sentence(event, self.words.outcome(effects_of(self.state, event), self._counts(event)))

    def basis(self, event: str) -> Markup:
        return self.words.basis(self._counts(event))

    def bonus(self, party: PartyId) -> Markup:
        effects = RULING_BONUSES.get(party)
        return _capitalised(self.words.rule(effects)) if effects else self.t("turmoil.bonus.reds")

    def policy(self, party: PartyId) -> Markup:
        return self.t(f"turmoil.policy.{party}")

    @staticmethod
    def shorthand(party: PartyId) -> dict[str, list[str]]:
        return dict(zip(("bonus", "policy"), map(str.split, SHORTHAND[party]), strict=True))

    def _counts(self, event: str) -> dict[str, int]:
        state = self.state
        counts = sure(take_counts(state, EFFECTS[event]))
        is_revised = state.phase == "closing" and "turmoil.tr_revision" not in state.steps
        if "tr" in counts and not is_revised:
            counts["tr"] = max(0, counts["tr"] - 1)
        return counts | {"influence": turmoil(state).influence}

    def _sentence(self, event: str, for_player: Markup) -> Markup:
        board = [self.t(f"turmoil.board.{BOARD_CHANGES[event]}")] if event in BOARD_CHANGES else []
        return _capitalised(listed(filter(None, [*board, for_player]), "; ") or self.words.nothing(EFFECTS[event]))


def _capitalised(phrase: Markup) -> Markup:
    """
    >>> _capitalised(Markup("<b>lose 4 M€</b> per city"))
    Markup('<b>Lose 4 M€</b> per city.')
    """
    at = len("<b>") if phrase.startswith(Markup("<b>")) else 0
    return phrase[:at] + phrase[at].upper() + phrase[at + 1 :] + "."
