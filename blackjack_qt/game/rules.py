"""A table is a value of `Rules`. Its bets and purse are in whole chips."""

from dataclasses import dataclass
from enum import StrEnum

from blackjack_qt.game.refusals import Reason, RefusalError

MOST_CHIPS = 1_000_000_000
LIMITS = {
    "decks": range(1, 9),
    "penetration": range(91),
    "max_hands": range(2, 5),
    "min_bet": range(1, MOST_CHIPS + 1),
    "max_bet": range(1, MOST_CHIPS + 1),
    "purse": range(1, MOST_CHIPS + 1),
    "seats": range(1, 9),
    "longest_name": range(5, 13),  # from five, so that the ready-made names fit everywhere
}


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


@dataclass(frozen=True)
class Rules:
    """The defaults are those of the Casino table."""

    decks: int = 6
    penetration: int = 75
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

    def __post_init__(self) -> None:
        for setting in LIMITS:
            _check_range(setting, getattr(self, setting))
        if self.min_bet > self.max_bet:
            raise RefusalError(Reason.MINIMUM_ABOVE_MAXIMUM, least=self.min_bet, most=self.max_bet)
        if self.purse is not None and self.purse < self.min_bet:
            raise RefusalError(Reason.PURSE_BELOW_MINIMUM, purse=self.purse, least=self.min_bet)


def out_of_range(setting: str) -> RefusalError:
    allowed = LIMITS[setting]
    return RefusalError(Reason.SETTING_RANGE, setting=setting, least=allowed[0], most=allowed[-1])


def _check_range(setting: str, value: int | None) -> None:
    if value is not None and value not in LIMITS[setting]:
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
TABLES = {"solo": SOLO, "friends": FRIENDS, "casino": CASINO}
