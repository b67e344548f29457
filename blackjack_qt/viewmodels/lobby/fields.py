"""Every setting of a table, with its label and its choices."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from blackjack_qt.game.rules import (
    LIMITS,
    BlackjackTakes,
    Dealer,
    Doubling,
    Payout,
    Rules,
    SplitOrder,
    Splitting,
    SurrenderWhen,
)
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import whole
from blackjack_qt.wording.shorthand import penetration
from blackjack_qt.wording.tables import ratio

PENETRATION_STEP = 5


@dataclass(frozen=True)
class Field:
    """One setting. With no choices it is an amount; with many, they are stepped through."""

    setting: str
    label: str
    choices: Mapping[Any, str]
    stepped: bool = False

    def describe(self, rules: Rules) -> str:
        value = getattr(rules, self.setting)
        if value is None and not self.choices:
            return tr("Unlimited chips")
        return tr("{setting}: {value}").format(setting=self.label, value=self.text_of(value))

    def text_of(self, value: int) -> str:
        return self.choices.get(value) or (penetration if self.setting == "penetration" else whole)(value)


def fields() -> dict[str, list[Field]]:
    switch = {False: tr("No"), True: tr("Yes")}
    dealers = {
        Dealer.STANDS_SOFT_17: tr("Stands on 17"),
        Dealer.HITS_SOFT_17: tr("Hits soft 17"),
        Dealer.CHASES_TO_16: tr("Chases to 16"),
    }
    doubles = {
        Doubling.NONE: tr("Never"),
        Doubling.TEN_TO_ELEVEN: "10–11",
        Doubling.NINE_TO_ELEVEN: "9–11",
        Doubling.ANY: tr("Any two"),
    }
    splits = {Splitting.NONE: tr("Never"), Splitting.RANK: tr("Same rank"), Splitting.VALUE: tr("Same value")}
    takes = {BlackjackTakes.ALL: tr("Every bet"), BlackjackTakes.ORIGINAL_BETS: tr("Original bets only")}
    orders = {SplitOrder.TOGETHER: tr("Together"), SplitOrder.ONE_AT_A_TIME: tr("One at a time")}
    surrenders = {
        SurrenderWhen.LATE: tr("Late"),
        SurrenderWhen.EARLY: tr("Early"),
        SurrenderWhen.EARLY_NOT_ACE: tr("Early, no ace"),
    }
    dealt = {share: penetration(share) for share in LIMITS["penetration"][::PENETRATION_STEP]}
    return {
        tr("The shoe"): [
            Field("decks", tr("Decks"), _numbers("decks"), stepped=True),
            Field(
                "penetration",
                tr("Penetration (dealt before a shuffle)"),
                dealt | {0: tr("Every round")},
                stepped=True,
            ),
        ],
        tr("The dealer"): [
            Field("dealer", tr("Dealer"), dealers),
            Field("hole_card", tr("Takes a hole card"), switch),
            Field("peek", tr("Checks for blackjack first"), switch),
            Field("blackjack_takes", tr("Unchecked blackjack takes"), takes),
            Field("dealer_always_plays", tr("Plays with no hand left to beat"), switch),
            Field("blackjack_pays", tr("Blackjack pays"), {payout: ratio(payout) for payout in Payout}),
        ],
        tr("Moves"): [
            Field("double", tr("Double"), doubles),
            Field("split", tr("Split"), splits),
            Field("max_hands", tr("Most hands after splits"), _numbers("max_hands")),
            Field("split_order", tr("Split hands are dealt"), orders),
            Field("double_after_split", tr("Double after a split"), switch),
            Field("hit_split_aces", tr("Hit split aces"), switch),
            Field("double_split_aces", tr("Double split aces"), switch),
            Field("resplit_aces", tr("Split aces again"), switch),
            Field("surrender", tr("Surrender"), switch),
            Field("surrender_when", tr("When to surrender"), surrenders),
            Field("insurance", tr("Insurance"), switch),
            Field("stand_on_21", tr("Stand automatically on 21"), switch),
        ],
        tr("Party rules"): [
            Field(
                "charlie", tr("Cards that win at once (Charlie)"), {None: tr("Never"), **_numbers("charlie")}
            ),
            Field("side_bets", tr("Side bets"), switch),
        ],
        tr("Chips and seats"): [
            Field("min_bet", tr("Smallest bet"), {}),
            Field("max_bet", tr("Largest bet"), {}),
            Field("purse", tr("Bankroll (chips at the start)"), {}),
            Field("seats", tr("Seats"), _numbers("seats"), stepped=True),
            Field("longest_name", tr("Longest name"), _numbers("longest_name"), stepped=True),
        ],
    }


def _numbers(setting: str) -> dict[int, str]:
    return {number: str(number) for number in LIMITS[setting]}
