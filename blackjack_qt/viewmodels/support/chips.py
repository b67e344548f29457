"""The chips that make up an amount, and those that a player is offered."""

from blackjack_qt.game.rules import Rules

CHIP_VALUES = (1, 5, 10, 25, 100, 500, *(10**power for power in range(3, 10)))
TALLEST_STACK = 10
MOST_CHIPS_SHOWN = 6
ROUND_AMOUNTS = (1, 2, 5, *(leading * 10**power for power in range(8) for leading in (10, 25, 50)))


def table_chips(rules: Rules) -> list[int]:
    """Return the chips on offer at a table, the smallest first."""
    smallest = max(value for value in CHIP_VALUES if value <= rules.min_bet)
    useful = [value for value in CHIP_VALUES if smallest <= value <= rules.max_bet]
    if len(useful) > MOST_CHIPS_SHOWN:
        useful = [value for value in useful if str(value).startswith("1")]
    return useful[:MOST_CHIPS_SHOWN]


def match_chips(rules: Rules) -> list[int]:
    """Return the chips on offer in a match: a small one, each limit, and the round amounts between them.

    >>> match_chips(Rules(min_bet=10, max_bet=100)), match_chips(Rules(min_bet=50, max_bet=400))
    ([5, 10, 25, 50, 100], [10, 50, 100, 250, 400])
    """
    least, most = rules.min_bet, rules.max_bet
    small = max((value for value in CHIP_VALUES if value <= most / 20), default=1)
    between = [amount for amount in ROUND_AMOUNTS if 1.5 * least <= amount <= most / 1.5]
    return sorted({min(small, least), least, *between, most})[-MOST_CHIPS_SHOWN:]


def chips_for(amount: int, like: int = 0, most: int = TALLEST_STACK) -> list[int]:
    """Return an amount's chips from the top down. The largest is on top, since its colour shows.

    A double, a split and a payout are in chips `like` those that were bet. A mixed stack that would be too
    tall is coloured up, and any that still is leaves out its smallest.

    >>> chips_for(105), chips_for(105, like=70), chips_for(140, like=70, most=3), chips_for(40, 10, most=3)
    ([100, 5], [25, 25, 25, 10, 10, 10], [100, 25, 10], [10, 10, 10])
    """
    if like:
        stack = sorted(chips_for(like) * (amount // like) + chips_for(amount % like), reverse=True)
        if len(stack) <= most or len(set(stack)) == 1:
            return stack[:most]
    stack = []
    while amount > 0 and len(stack) < most:
        stack.append(max(value for value in CHIP_VALUES if value <= amount))
        amount -= stack[-1]
    return stack
