"""A global event or a ruling bonus in words: amounts where the counts are known, and formulas where they are not."""

from markupsafe import Markup

from rywal.core.events import Facts
from rywal.marsbot.turmoil.counting import counts_in
from rywal.marsbot.turmoil.effects import ADD, Counts, Effect, Effects
from rywal.views.game_view import listed, strong
from rywal.views.words import Words

MOST_THRESHOLDS = 2
"""An effect that can happen no more often than this is worded by what it takes to reach each amount."""


class EffectWords:
    def __init__(self, t: Words) -> None:
        self.t = t

    def rule(self, effects: Effects) -> Markup:
        """As it holds for any player, with any influence."""
        return listed((self._phrase(effect, {}) + self._per_influence(effect) for effect in effects), "; ")

    def outcome(self, effects: Effects, counts: Counts) -> Markup:
        """Empty if nothing comes of it."""
        return listed(filter(None, (self._phrase(effect, counts) for effect in effects)), "; ")

    def nothing(self, effects: Effects) -> Markup:
        """For an outcome that is empty."""
        lost = [effect.what for effect in effects if effect.n < 0]
        return self.t("turmoil.no_tr_lost" if "tr" in lost else "turmoil.no_loss" if lost else "turmoil.no_gain")

    def told(self, effects: Effects, facts: Facts) -> dict[str, object]:
        """The phrases of an event whose facts hold counts."""
        counts, guesses = counts_in(effects, facts), counts_in(effects, facts, "guesses")
        nothing, guess = self.nothing(effects), Markup()
        outcome, guessed = (self.outcome(effects, known) or nothing for known in (counts, guesses | counts))
        # A guess that leaves the same formulas to work out would only repeat them.
        is_settling = any(each.amount(counts) is None and each.amount(guesses | counts) is not None for each in effects)
        if is_settling and guessed != outcome:
            guess = self.t("turmoil.guess", outcome=guessed)
        # The player has given only a range for a count that decides their TR.
        is_rough = any(effect.what == "tr" for effect in effects)
        shown = {name: n for name, n in counts.items() if not is_rough or name in ("cities", "influence")}
        return {"basis": self.basis(shown), "outcome": outcome, "guess": guess}

    def basis(self, counts: Counts) -> Markup:
        """What was counted, so that a slip can be seen."""
        parts = [self.t("turmoil.counted", what=self.many([name]), n=n) for name, n in counts.items()]
        return Markup(" ({})").format(listed(parts)) if parts else Markup()

    def many(self, names: list[str]) -> Markup:
        return self._joined([self.t(f"turmoil.many.{name}") for name in names])

    def _phrase(self, effect: Effect, counts: Counts) -> Markup:
        t, n, missing = self.t, effect.amount(counts), effect.missing(counts)
        if n is not None:
            return self._change(effect.what, n) if n else Markup()
        if effect.cap and effect.cap <= MOST_THRESHOLDS:
            return listed(self._thresholds(effect, counts), t("turmoil.or"))
        influence = effect.influence * counts.get("influence", 0)
        spared = max(0, -influence)
        head_start = effect.total(counts) - spared
        if effect.what in missing:
            return strong(t(f"turmoil.keep.{effect.what}", n=-head_start))
        each = self._each(missing) if effect.per == 1 else self.many(missing)
        text = t(f"turmoil.per.{effect.per}", change=self._change(effect.what, effect.n), what=each)
        if head_start:
            text += t("turmoil.extra" if head_start > 0 else "turmoil.beyond", n=abs(head_start))
        if effect.cap:
            text += t("turmoil.cap", n=effect.cap - spared)
        if influence > 0:
            text += t("turmoil.for_influence", amount=strong(self._amount(effect.what, effect.n * influence)))
        return text

    def _each(self, names: list[str]) -> Markup:
        """Several tags may have a shorter phrase of their own."""
        together = "turmoil.each." + "+".join(names)
        if self.t.has(together):
            return self.t(together)
        return self._joined([self.t(f"turmoil.each.{name}") for name in names])

    def _thresholds(self, effect: Effect, counts: Counts) -> list[Markup]:
        what = self.many(effect.missing(counts))
        changes = {least: self._change(effect.what, n) for least, n in effect.thresholds(counts).items() if n}
        return [
            self.t("turmoil.at_least", change=change, what=what, n=least) if least else change
            for least, change in changes.items()
        ]

    def _per_influence(self, effect: Effect) -> Markup:
        if not effect.influence:
            return Markup()
        way = "adds" if effect.influence == ADD else "spares"
        return self.t(f"turmoil.influence.{way}", amount=self._amount(effect.what, effect.n))

    def _change(self, what: str, n: int) -> Markup:
        key = "turmoil.gain" if n > 0 else "turmoil.lose"
        if self.t.has(f"{key}.{what}"):
            return strong(self.t(f"{key}.{what}", n=abs(n)))
        return strong(self.t(key, amount=self._amount(what, n)))

    def _amount(self, what: str, n: int) -> Markup:
        return self.t(f"turmoil.amount.{what}", n=abs(n))

    def _joined(self, parts: list[Markup]) -> Markup:
        *others, last = parts
        return self.t("turmoil.and", others=listed(others), last=last) if others else last
