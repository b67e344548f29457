"""Money is an integer number of tenths of a chip, so every payout is exact."""

from decimal import Decimal

TENTHS = 10


def from_chips(chips: int) -> int:
    return chips * TENTHS


def whole_chips(money: int) -> int:
    return money // TENTHS


def in_chips(money: int) -> Decimal:
    """Convert tenths of a chip to chips, exactly.

    >>> print(in_chips(-25), in_chips(100))
    -2.5 10
    """
    return Decimal(money) / TENTHS
