"""MarsBot's account of a game: who won, and both scores line by line."""

from functools import cached_property

from markupsafe import Markup, escape

from rywal.marsbot.rules import scoring
from rywal.marsbot.rules.awards import award_value
from rywal.marsbot.rules.named_cards import players_cards
from rywal.views.game_view import listed
from rywal.views.history.account import Account, Source
from rywal.views.marsbot.view import MarsBotView


class MarsAccount(Account[MarsBotView]):
    BGG_ID = 167791
    FIRST_SIDE = "player"
    BOARD_TAKES_TAPS = True

    @property
    def headline(self) -> Markup:
        return self.t(f"marsbot.winner.{self.standing.winner}")

    @property
    def spoken_score(self) -> Markup:
        bot, player = self.standing.bot_score, self.standing.player_score
        return self.t("marsbot.final_score", player="?" if player is None else player, bot=bot)

    @property
    def reason(self) -> Markup:
        if self.view.state.phase == "lost":
            return self.t("event.mars.out_of_time", n=self.view.state.generation)
        return Markup() if self.margin else self.t("marsbot.tie")

    @cached_property
    def sources(self) -> list[Source]:
        return list(map(self._source, self.view.score_lines))

    @property
    def course_hint(self) -> Markup:
        return self.t("history.course.marsbot.hint")

    @property
    def box_title(self) -> str:
        return "Terraforming Mars"

    @property
    def totals(self) -> tuple[int, int | None]:
        """Until the game is over, as much of the player's score as is known."""
        return super().totals if self.view.state.over else self.view.score

    @property
    def left_out(self) -> Markup:
        """What the totals lack before final scoring. Empty if nothing."""
        view, state, t = self.view, self.view.state, self.t
        lacking, variants = [line for line in view.score_lines if _is_open(line)], ["unnamed"] * self._names_cards
        others = (line for line in lacking if not (line.card or line.award))
        parts = [t(view.most_specific(f"score.left_out.{line.id}", variants)) for line in others]
        if cards := [line.card for line in lacking if line.card]:
            parts.append(t("score.left_out.counts", cards=view.name("own_cards", cards)))
        if awards := [line.award for line in lacking if line.award]:
            parts.append(t("score.left_out.awards", awards=view.name("awards", awards)))
        if not (state.phase == "final" and state.bot_passed):
            parts.append(t("score.left_out.greeneries"))
        return t("score.left_out", what=listed(parts, "; ")) if parts and not state.over else Markup()

    @property
    def _names_cards(self) -> bool:
        return bool(players_cards(self.view.state))

    def _source(self, line: scoring.ScoreLine) -> Source:
        label, detail = self._worded(line)
        if any(line.points_key(side) in self.view.state.reported for side in scoring.SIDES):
            detail = listed(filter(None, [detail, self.t("score.corrected")]), "; ")
        return Source(label, line.bot, line.player, detail, line.key, _is_open(line))

    def _worded(self, line: scoring.ScoreLine) -> tuple[Markup, Markup]:
        """Its label, and the small print."""
        view, state, t = self.view, self.view.state, self.t
        if line.award:
            award = view.goals.goal(line.award)
            counts = Markup("{} : {}").format(_shown(scoring.final_value(state, award)), award_value(state, award))
            return t("marsbot.score.award", award=view.own_name(award)), counts
        if card_id := line.card:
            what, n = counted_for(view, card_id)
            return escape(view.any_card_name(card_id, state.components)), Markup("{}: {}").format(what, _shown(n))
        if line.id == "cards" and self._names_cards:
            return t("score.unnamed" if line.bot is None else "score.unnamed.with_bots"), Markup()
        rate = t("marsbot.score.rate", mc=state.mc, n=scoring.mc_per_vp(state)) if line.id == "mc" else Markup()
        return t(f"marsbot.score.{line.id}"), rate


def counted_for(view: MarsBotView, card_id: str) -> tuple[Markup, int | None]:
    """What a named card scores for, and how many of that there are."""
    # A game with no named card never loads these.
    from rywal.marsbot.player_cards.scoring import final_count
    from rywal.marsbot.player_cards.tableau import effects

    card = effects(view.state, card_id)
    assert card.vp
    key = view.most_specific("score.held", [card.holds]) if card.vp.of == "here" else None
    return view.t(key or f"player_cards.measure.{card.vp.of}"), final_count(view.state, card_id, card.vp)


def _is_open(line: scoring.ScoreLine) -> bool:
    """Whether the line still waits for something that only the player can count."""
    return line.player is None and (line.bot is None or line.id in ("tr", "cards"))


def _shown(n: int | None) -> object:
    return "?" if n is None else n


ACCOUNT = MarsAccount
