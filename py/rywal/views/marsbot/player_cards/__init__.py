"""The player's named cards on the screen: the button in the dock, and the questions that a card asks."""

from functools import cached_property
from typing import get_args

from markupsafe import Markup

from rywal.core.questions import Question
from rywal.marsbot.player_cards.attacks import OWN, SUPPLY
from rywal.marsbot.player_cards.others import OTHER
from rywal.marsbot.player_cards.tableau import ready_actions, tableau
from rywal.marsbot.player_cards.tiles import OFF_MARS
from rywal.marsbot.player_cards.triggers import is_hinted
from rywal.marsbot.printed.effects import Condition, Need, Step
from rywal.views.controls import Control, act
from rywal.views.marsbot import art
from rywal.views.marsbot.player_cards.describing import ICONS, Describing, Said
from rywal.views.marsbot.plugin import ModuleView

HEX_TOPIC = "player_cards.card_hex"


def use_action(card_id: str) -> Control:
    return act(kind="player_cards.use", card=card_id)


class PlayerCardsView(ModuleView):
    slots = ("dock", "hex", "legend")
    OFF_MARS = OFF_MARS
    use_action = staticmethod(use_action)

    @cached_property
    def describing(self) -> Describing:
        return Describing(self.view)

    @property
    def actions_ready(self) -> int:
        return len(ready_actions(self.state)) if self.state.phase == "action" and not self.state.player_passed else 0

    @property
    def first_actions(self) -> list[str]:
        return tableau(self.state).due if self.state.phase == "action" else []

    def is_hinted(self, hint: str) -> bool:
        return is_hinted(self.state, hint)

    def retile(self, at: int, flag: str) -> Control:
        """The correction that turns over one of a tile's flags."""
        tile = self.state.tiles[at]
        return act(kind="correct_tile", hex=at, tile=tile.to_json() | {flag: not getattr(tile, flag)})

    def ask(self, question: Question) -> Markup | None:
        if question.topic != "player_cards.needs":
            return None
        facts, words = question.facts, self.describing
        need = Need.model_validate({"of": facts["of"], "n": facts["needed"], "at_most": facts["at_most"]})
        key = "ask.player_cards.needs" + ".condition" * (need.of in get_args(Condition))
        found = words.value(need.of, int(str(facts["found"])))
        return self.t(key, card=self.view.name("card", facts["card"]), need=words.need(need).text, found=found)

    def option(self, question: Question, value: str) -> Markup | None:
        owner, _, topic = question.topic.partition(".")
        if owner != self.id:
            return None
        text, icon = self._option(topic, value)
        return (art.icon(icon) if icon else Markup()) + Markup("<span>{}</span>").format(text)

    def _option(self, topic: str, value: str) -> Said:
        t, name = self.t, self.view.name
        if value in (OWN, OTHER, OFF_MARS) or topic == "cure":
            return Said(t(f"player_cards.option.{value}"), "")
        match topic, value.split(":"):
            case "target", [do, resource, n, source]:
                where = t("player_cards.from_corporation") if source == "corporation" else name("tile", source)
                taken = t(f"player_cards.{do}.exact", amount=self.describing.amount(resource, int(n)))
                return Said(taken if source == SUPPLY else Markup("{} ({})").format(taken, where), f"res-{resource}")
            case "option", [do, n, _]:
                return self.describing.step(Step.model_validate({"do": do, "n": n}))
            case "card_hex", _:
                return Said(self.view.hex_name(int(value)), "")
            case "parameter", _:
                return Said(t(f"marsbot.parameter.{value}"), ICONS[value])
            case "colony", _:
                return Said(t(f"colonies.tile.{value}"), f"colony-{value}")
            case "party", _:
                return Said(t(f"turmoil.party.{value}"), f"party-{value}")
            case "delegate", _:
                return Said(t(f"turmoil.owner.{value}"), "delegate" if value == "neutral" else value)
        return Said(Markup("{}").format(name(topic, value)), "")

    def form(self, question: Question) -> str | None:
        return "marsbot/player_cards/placing.html" if question.topic == HEX_TOPIC else None


VIEW = PlayerCardsView
