"""What the global events and the ruling bonuses do to the player, and the one evaluator of both.

Model-compiled from terraforming-mars, solarnet and ssimeonoff's card list, and not compared with the printed cards.
"""

from collections.abc import Mapping
from typing import NamedTuple

Counts = Mapping[str, int]
"""What is known of the player, by name. `influence` is one of them."""
ADD, SUBTRACT = 1, -1
PLENTY = 999


class Effect(NamedTuple):
    """MX-TURT-10: `n` of `what` for each `per` of the things counted, at most `cap` times, and then influence."""

    what: str
    n: int
    """A loss is negative."""
    of: tuple[str, ...] | None = None
    """What is added up. With `None`, the effect happens just once."""
    plus: int = 0
    per: int = 1
    cap: int | None = None
    influence: int = 0
    """Whether it is added to the number of times, or subtracted from it."""

    def missing(self, counts: Counts) -> list[str]:
        return [name for name in self.of or () if name not in counts]

    def total(self, counts: Counts) -> int:
        """Of what is known."""
        return sum(counts.get(name, 0) for name in self.of or ()) + self.plus

    def amount_with(self, counts: Counts, more: int) -> int:
        """If the missing counts come to `more`."""
        if self.of is None:
            return self.n
        times = min(max(0, self.total(counts) + more) // self.per, self.cap or PLENTY)
        return self.n * max(0, times + self.influence * counts.get("influence", 0))

    def amount(self, counts: Counts) -> int | None:
        """None if it depends on a missing count.

        >>> (riots,) = EFFECTS["riots"]
        >>> riots.amount({"cities": 7, "influence": 2}), riots.amount({"influence": 2}), riots.amount({"influence": 5})
        (-12, None, 0)
        """
        least = self.amount_with(counts, 0)
        return None if self.missing(counts) and least != self.amount_with(counts, PLENTY) else least

    def thresholds(self, counts: Counts) -> dict[int, int]:
        """For an effect with a cap: each amount that it can come to, by the least of the missing counts for that.

        >>> EFFECTS["election"][0].thresholds({"cities": 2, "influence": 1})
        {0: 0, 2: 1, 7: 2}
        """
        least: dict[int, int] = {}
        for more in range(self.per * (self.cap or 0) - self.plus + 1):
            least.setdefault(self.amount_with(counts, more), more)
        return {more: amount for amount, more in least.items()}


Effects = tuple[Effect, ...]

EFFECTS: dict[str, Effects] = {
    "aquifer_released": (Effect("plant", 1, ("influence",)), Effect("steel", 1, ("influence",))),
    "asteroid_mining": (Effect("titanium", 1, ("jovian_tags",), cap=5, influence=ADD),),
    "celebrity_leaders": (Effect("mc", 2, ("events_played",), cap=5, influence=ADD),),
    "cloud_societies": (Effect("floater_each", 1), Effect("floater", 1, ("influence",))),
    "corrosive_rain": (Effect("floater_or_mc", -2), Effect("card", 1, ("influence",))),
    "diversity": (Effect("mc", 10, ("different_tags", "influence"), per=9, cap=1),),
    "dry_deserts": (Effect("standard_resource", 1, ("influence",)),),
    "eco_sabotage": (Effect("plant", -1, ("plant",), plus=-3, influence=SUBTRACT),),
    "election": (Effect("tr", 1, ("building_tags", "cities", "influence"), per=5, cap=2),),
    "generous_funding": (Effect("mc", 2, ("tr",), plus=-15, per=5, cap=5, influence=ADD),),
    "global_dust_storm": (
        Effect("heat", -1, ("heat",)),
        Effect("mc", -2, ("building_tags",), cap=5, influence=SUBTRACT),
    ),
    "homeworld_support": (Effect("mc", 2, ("earth_tags",), cap=5, influence=ADD),),
    "improved_energy_templates": (Effect("energy_production", 1, ("power_tags", "influence"), per=2),),
    "interplanetary_trade": (Effect("mc", 2, ("space_tags",), cap=5, influence=ADD),),
    "jovian_tax_rights": (Effect("mc_production", 1, ("colonies",), cap=5), Effect("titanium", 1, ("influence",))),
    "microgravity_health_problems": (Effect("mc", -3, ("colonies",), cap=5, influence=SUBTRACT),),
    "miners_on_strike": (Effect("titanium", -1, ("jovian_tags",), cap=5, influence=SUBTRACT),),
    "mud_slides": (Effect("mc", -4, ("tiles_next_to_ocean",), cap=5, influence=SUBTRACT),),
    "pandemic": (Effect("mc", -3, ("building_tags",), cap=5, influence=SUBTRACT),),
    "paradigm_breakdown": (Effect("card", -2), Effect("mc", 2, ("influence",))),
    "productivity": (Effect("steel", 1, ("steel_production",), cap=5, influence=ADD),),
    "red_influence": (Effect("mc", -3, ("tr",), plus=-10, per=5, cap=5), Effect("mc_production", 1, ("influence",))),
    "revolution": (Effect("tr", -2, ("earth_tags", "influence"), per=4, cap=1),),
    "riots": (Effect("mc", -4, ("cities",), cap=5, influence=SUBTRACT),),
    "sabotage": (Effect("steel_production", -1), Effect("energy_production", -1), Effect("steel", 1, ("influence",))),
    "scientific_community": (Effect("mc", 1, ("cards_in_hand",), influence=ADD),),
    "snow_cover": (Effect("card", 1, ("influence",)),),
    "solar_flare": (Effect("mc", -3, ("space_tags",), cap=5, influence=SUBTRACT),),
    "solarnet_shutdown": (Effect("mc", -3, ("blue_cards",), cap=5, influence=SUBTRACT),),
    "spin_off_products": (Effect("mc", 2, ("science_tags",), cap=5, influence=ADD),),
    "sponsored_projects": (Effect("resource_each", 1), Effect("card", 1, ("influence",))),
    "strong_society": (Effect("mc", 2, ("cities",), cap=5, influence=ADD),),
    "successful_organisms": (Effect("plant", 1, ("plant_production",), cap=5, influence=ADD),),
    "venus_infrastructure": (Effect("mc", 2, ("venus_tags",), cap=5, influence=ADD),),
    "volcanic_eruptions": (Effect("heat_production", 1, ("influence",)),),
    "war_on_earth": (Effect("tr", -1, (), plus=4, influence=SUBTRACT),),
}
"""Election and Revolution have their solo rules. For the oceans and the temperature, see `events.BOARD_CHANGES`."""

RULING_BONUSES: dict[str, Effects] = {
    "mars_first": (Effect("mc", 1, ("building_tags",)),),
    "kelvinists": (Effect("mc", 1, ("heat_production",)),),
    "greens": (Effect("mc", 1, ("plant_tags", "microbe_tags", "animal_tags")),),
    "unity": (Effect("mc", 1, ("venus_tags", "earth_tags", "jovian_tags")),),
    "scientists": (Effect("mc", 1, ("science_tags",)),),
}
"""The Reds count nothing, but compare TR."""
