"""What a card does, in words."""

from typing import NamedTuple, get_args

from markupsafe import Markup

from rywal.marsbot.printed.effects import Condition, Effects, Need, Party, Step, Trigger, Vp
from rywal.marsbot.rules.named_cards import resource_icon
from rywal.views.game_view import listed
from rywal.views.marsbot.table_moves import continued
from rywal.views.marsbot.vocabulary import Vocabulary, signed

ICONS = {
    **{tile: f"tile-{tile}" for tile in ("ocean", "greenery", "city", "capital", "special")},
    **{name: name for name in ("temperature", "oxygen", "venus", "nomads", "cathedral", "fleet")},
    **dict.fromkeys(("colony", "second_colony", "colony_bonuses", "colony_tile"), "colony"),
    **dict.fromkeys(("colony_marker", "all_markers"), "colony-marker"),
    **dict.fromkeys(("trade", "trade_boost", "trade_discount"), "fleet"),
    **dict.fromkeys(("delegates", "split_delegates", "remove_delegate", "swap_delegate", "influence"), "delegate"),
    "tr": "res-tr",
    "claim": "player",
    "move_nomads": "nomads",
    "fund_award": "award",
    "chairman": "chair",
    "oceans": "tile-ocean",
    "bot_gains": "marsbot",
    "world_government": "flag",
}
RISING = ("temperature", "oxygen", "venus", "tr", "influence", "colony_marker", "all_markers", "bot_gains")
"""The steps whose amount is shown with its sign."""
UNITS = {"temperature": "degrees", "oxygen": "percent", "venus": "percent"}
SECTIONS = ("needs", "play", "first_action", "action", "triggers")
"""The fields of `Effects` that are lists."""
Part = Need | Step | Trigger


class Said(NamedTuple):
    text: Markup
    icon: str


class Describing:
    def __init__(self, view: Vocabulary) -> None:
        self.view, self.t = view, view.t

    def card(self, card: Effects) -> dict[str, list[Said]]:
        """By section, without the empty ones."""
        said = {section: [self.part(part) for part in getattr(card, section)] for section in SECTIONS}
        said["rules"] = [self.rule(rule, n) for rule, n in card.rules.items()]
        said["vp"] = [self.vp(card.vp)] if card.vp else []
        return {section: lines for section, lines in said.items() if lines}

    def part(self, part: Part) -> Said:
        if isinstance(part, Step):
            return self.step(part)
        return self.need(part) if isinstance(part, Need) else self.trigger(part)

    def step(self, step: Step) -> Said:
        t = self.t
        counts = [self._counted(step)] if step.of else []
        counts += [t("player_cards.per.own_tags", tags=self.view.name("own_tags", [*map(str, step.plus_own)]))] * bool(
            step.plus_own
        )
        details = [t("player_cards.per", what=listed(counts, " + "))] if counts else []
        details += [t(f"player_cards.where.{step.where}")] if step.where else []
        details += [t("player_cards.bonus_times", n=step.bonus_times)] * (step.bonus_times > 1)
        details += [t(f"player_cards.only_if.{step.only_if}")] if step.only_if else []
        icon = resource_icon(step.resource) if step.do in ("remove", "steal", "gain", "lower_production") else None
        text = self._doing(step) + (Markup(" ({})").format(listed(details, "; ")) if details else "")
        return Said(text, icon or ICONS.get(step.do, "res-card"))

    def _counted(self, step: Step) -> Markup:
        return self.t(f"player_cards.measure.{step.of}", tag=self.view.name("tag", step.tag or ""))

    def _doing(self, step: Step) -> Markup:
        t, name = self.t, self.t(f"marsbot.doing.{step.do}")
        match step.do:
            case "choose":
                return listed((self.step(option).text for option in step.options), t("player_cards.or"))
            case "gain":
                return self.gain(step.resource, step.n)
            case "remove" | "steal":
                key = f"player_cards.{step.do}" + ".exact" * step.exact
                return t(key, amount=self.amount(step.resource, step.n))
            case "lower_production":
                return t("player_cards.lower", resource=t(f"marsbot.resource.{step.resource}"), n=step.n)
        if step.do in RISING:
            return name + f" {signed(step.n)}"
        return name + (f" \N{MULTIPLICATION SIGN}{step.n}" if step.n > 1 else "")

    def amount(self, resource: str, n: int) -> Markup:
        return self.t(f"player_cards.amount.{resource}", n=n)

    def gain(self, resource: str, n: int) -> Markup:
        if resource == "here":
            return self.t("player_cards.here", n=signed(n))
        return Markup(continued(self.view.gain(resource, n).text).removesuffix("."))

    def value(self, of: str, n: int) -> object:
        return self.view.name(UNITS[of], n) if of in UNITS else n

    def need(self, need: Need) -> Said:
        if need.of in get_args(Party):
            return Said(self.t("player_cards.party", party=self.t(f"turmoil.party.{need.of}")), f"party-{need.of}")
        what = self.t(f"player_cards.measure.{need.of}", tag="")
        if need.of not in get_args(Condition):
            bound = "at_most" if need.at_most else "at_least"
            what = self.t(f"player_cards.{bound}", what=what, value=self.value(need.of, need.n))
        return Said(what, ICONS.get(need.of, "check"))

    def trigger(self, trigger: Trigger) -> Said:
        t = self.t
        on = t(f"player_cards.on.{trigger.on}", tag=self.view.name("tag", trigger.tag or ""))
        gain = (
            t("player_cards.may_pay", n=trigger.may_pay) if trigger.may_pay else self.gain(trigger.resource, trigger.n)
        )
        icon = f"tag-{trigger.tag}" if trigger.tag else ICONS.get(trigger.on) or resource_icon(trigger.resource)
        return Said(t(f"player_cards.trigger.{trigger.by}", on=on, gain=gain), icon)

    def rule(self, rule: str, n: int) -> Said:
        return Said(self.t(f"player_cards.rule.{rule}", n=n), "warning" if rule == "banned" else "shield")

    def vp(self, vp: Vp) -> Said:
        t = self.t
        text = t("player_cards.vp", n=signed(vp.n).removeprefix("+"))
        if vp.of:
            key = "player_cards.per.many" if vp.per > 1 else "player_cards.per"
            text += Markup(" ({})").format(t(key, what=t(f"player_cards.measure.{vp.of}"), n=vp.per))
        return Said(text + (t("player_cards.vp.most", n=vp.most) if vp.most else ""), "flag")
