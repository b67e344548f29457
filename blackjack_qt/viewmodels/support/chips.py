"""The chips that make up an amount."""

CHIP_VALUES = (1, 5, 10, 25, 100, 500, *(10**power for power in range(3, 10)))
TALLEST_STACK = 10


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
