"""The chips that make up an amount."""

CHIP_VALUES = (1, 5, 10, 25, 100, 500, *(10**power for power in range(3, 10)))
TALLEST_STACK = 10


def chips_for(amount: int, like: int = 0) -> list[int]:
    """From the bottom of the stack up. A stack that would be too tall leaves out its smallest.

    A double, a split and a payout are in chips `like` those that were bet.

    >>> chips_for(105), chips_for(140, like=70), chips_for(105, like=70)
    ([100, 5], [25, 25, 25, 25, 10, 10, 10, 10], [25, 25, 25, 10, 10, 10])
    """
    if like:
        stack = chips_for(like) * (amount // like) + chips_for(amount % like)
        return sorted(stack, reverse=True)[:TALLEST_STACK]
    stack = []
    while amount > 0 and len(stack) < TALLEST_STACK:
        stack.append(max(value for value in CHIP_VALUES if value <= amount))
        amount -= stack[-1]
    return stack
