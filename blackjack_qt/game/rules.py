"""A table is a value of `Rules`. Its bets and purse are in whole chips."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from blackjack_qt.game.refusals import Reason, RefusalError

MOST_CHIPS = 1_000_000_000
MOST_SPOTS = 3
LIMITS = {
    "decks": range(1, 9),
    "penetration": range(95),  # as deep as seven and a half decks of eight
    "max_hands": range(2, 5),
    "min_bet": range(1, MOST_CHIPS + 1),
    "max_bet": range(1, MOST_CHIPS + 1),
    "purse": range(1, MOST_CHIPS + 1),
    "seats": range(1, 9),
    "longest_name": range(5, 13),  # from five, so that the ready-made names fit everywhere
    "charlie": range(5, 8),
}
MAY_BE_NONE = ("purse", "charlie")


class Dealer(StrEnum):
    """The dealer's rule for drawing."""

    STANDS_SOFT_17 = "stands_soft_17"
    HITS_SOFT_17 = "hits_soft_17"
    CHASES_TO_16 = "chases_to_16"


class Payout(StrEnum):
    """What a blackjack pays."""

    THREE_TO_TWO = "3:2"
    SIX_TO_FIVE = "6:5"
    EVEN = "1:1"

    @property
    def ratio(self) -> tuple[int, int]:
        won, staked = self.split(":")
        return int(won), int(staked)


class Doubling(StrEnum):
    """The totals on which a player may double."""

    ANY = "any"
    NINE_TO_ELEVEN = "9-11"
    TEN_TO_ELEVEN = "10-11"
    NONE = "none"


class Splitting(StrEnum):
    """Which two cards count as a pair."""

    RANK = "rank"
    VALUE = "value"
    NONE = "none"


class BlackjackTakes(StrEnum):
    """What is lost to a dealer's blackjack that was not checked for."""

    ALL = "all"
    ORIGINAL_BETS = "original_bets"


class SurrenderWhen(StrEnum):
    """When a player may surrender. An early surrender costs half even against a blackjack."""

    LATE = "late"
    EARLY = "early"
    EARLY_NOT_ACE = "early_not_ace"


class SplitOrder(StrEnum):
    """When the hands of a split get their second cards."""

    TOGETHER = "together"
    ONE_AT_A_TIME = "one_at_a_time"


@dataclass(frozen=True)
class Rules:
    """The rules of one table. The defaults are those of the Casino table."""

    decks: int = 6
    penetration: float = 75
    """Penetration is the percentage of the shoe that is dealt before a shuffle, to one decimal place."""
    dealer: Dealer = Dealer.STANDS_SOFT_17
    blackjack_pays: Payout = Payout.THREE_TO_TWO
    peek: bool = True
    double: Doubling = Doubling.ANY
    double_after_split: bool = True
    split: Splitting = Splitting.VALUE
    max_hands: int = 4
    hit_split_aces: bool = False
    resplit_aces: bool = False
    surrender: bool = True
    insurance: bool = True
    min_bet: int = 5
    max_bet: int = 500
    purse: int | None = 1000
    seats: int = 8
    longest_name: int = 12
    stand_on_21: bool = True
    dealer_always_plays: bool = False
    hole_card: bool = True
    blackjack_takes: BlackjackTakes = BlackjackTakes.ALL
    surrender_when: SurrenderWhen = SurrenderWhen.LATE
    split_order: SplitOrder = SplitOrder.TOGETHER
    double_split_aces: bool = True
    charlie: int | None = None
    """A hand that reaches so many cards without busting wins at once."""
    side_bets: bool = False

    def __post_init__(self) -> None:
        for setting in LIMITS:
            _check_range(setting, getattr(self, setting))
        if self.min_bet > self.max_bet:
            raise RefusalError(Reason.MINIMUM_ABOVE_MAXIMUM, least=self.min_bet, most=self.max_bet)
        if self.purse is not None and self.purse < self.min_bet:
            raise RefusalError(Reason.PURSE_BELOW_MINIMUM, purse=self.purse, least=self.min_bet)

    @property
    def checks(self) -> bool:
        """Whether the dealer looks for a blackjack before anyone plays."""
        return self.peek and self.hole_card

    @property
    def up_card_place(self) -> int:
        """Among the dealer's cards, the up card comes after any hole card."""
        return int(self.hole_card)

    @property
    def original_bets_only(self) -> bool:
        """Whether a dealer's blackjack never takes more than a spot's opening bet."""
        return self.checks or self.blackjack_takes is BlackjackTakes.ORIGINAL_BETS

    @property
    def early_surrender(self) -> bool:
        return self.surrender and self.surrender_when is not SurrenderWhen.LATE

    @property
    def late_surrender_is_at_risk(self) -> bool:
        """Whether a dealer's blackjack can still take the whole of a surrendered bet."""
        return self.surrender and not self.early_surrender and not self.checks

    @property
    def most_spots(self) -> int:
        """How many seats one player may bet on."""
        if self.purse is None:
            return 1
        return min(MOST_SPOTS, self.seats)


def out_of_range(setting: str) -> RefusalError:
    allowed = LIMITS[setting]
    reason = Reason.SETTING_RANGE_OR_NONE if setting in MAY_BE_NONE else Reason.SETTING_RANGE
    return RefusalError(reason, setting=setting, least=allowed[0], most=allowed[-1])


def _check_range(setting: str, value: float | None) -> None:
    if value is not None and not LIMITS[setting][0] <= value <= LIMITS[setting][-1]:
        raise out_of_range(setting)


CASINO = Rules()
SOLO = Rules(
    decks=7,
    dealer=Dealer.CHASES_TO_16,
    blackjack_pays=Payout.EVEN,
    double=Doubling.NONE,
    double_after_split=False,
    split=Splitting.RANK,
    max_hands=2,
    hit_split_aces=True,
    surrender=False,
    insurance=False,
    min_bet=1,
    max_bet=100,
    purse=100,
    seats=1,
)
FRIENDS = Rules(
    decks=1,
    penetration=0,
    double=Doubling.NONE,
    double_after_split=False,
    split=Splitting.NONE,
    max_hands=2,
    surrender=False,
    insurance=False,
    min_bet=1,
    max_bet=MOST_CHIPS,
    purse=None,
    longest_name=5,
    stand_on_21=False,
    dealer_always_plays=True,
)
_HIGH_LIMITS = Rules(split_order=SplitOrder.ONE_AT_A_TIME, min_bet=25, max_bet=2000, purse=10_000)
VEGAS = replace(_HIGH_LIMITS, dealer=Dealer.HITS_SOFT_17, resplit_aces=True)
DOUBLE_DECK = replace(_HIGH_LIMITS, decks=2, penetration=65, dealer=Dealer.HITS_SOFT_17, surrender=False)
_NO_HOLE_CARD = Rules(
    hole_card=False,
    double=Doubling.NINE_TO_ELEVEN,
    split_order=SplitOrder.ONE_AT_A_TIME,
    min_bet=10,
    max_bet=1000,
    purse=5000,
)
EUROPE = replace(_NO_HOLE_CARD, surrender_when=SurrenderWhen.EARLY_NOT_ACE)
AUSTRALIA = replace(
    _NO_HOLE_CARD, decks=8, blackjack_takes=BlackjackTakes.ORIGINAL_BETS, max_hands=3, surrender=False
)
PARTY = Rules(charlie=5, side_bets=True, surrender=False, insurance=False)
TABLES = {
    "solo": SOLO,
    "friends": FRIENDS,
    "casino": CASINO,
    "vegas": VEGAS,
    "double-deck": DOUBLE_DECK,
    "europe": EUROPE,
    "australia": AUSTRALIA,
    "party": PARTY,
}

HOUSE_SETTINGS = ("min_bet", "max_bet", "purse", "seats", "longest_name", "side_bets")
"""These settings have no bearing on how a hand is played or paid."""


def ignoring(rules: Rules, settings: Iterable[str]) -> Rules:
    """Reset these settings to Casino's, so that tables which differ only in them compare equal."""
    return replace(rules, **{setting: getattr(CASINO, setting) for setting in settings})
