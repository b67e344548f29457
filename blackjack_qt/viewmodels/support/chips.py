"""The chips that make up an amount."""

CHIP_VALUES = (1, 5, 10, 25, 100, 500, *(10**power for power in range(3, 10)))
TALLEST_STACK = 10


def chips_for(amount: int, like: int = 0) -> list[int]:
    """From the bottom of the stack up. A stack that would be too tall leaves out its smallest.

    A dealer pays in chips `like` those that were bet, and none larger.

    >>> chips_for(105), chips_for(105, like=70)
    ([100, 5], [25, 25, 25, 25, 5])
    """
    stack: list[int] = []
    while amount > 0 and len(stack) < TALLEST_STACK:
        stack.append(max(value for value in CHIP_VALUES if value <= min(amount, like or amount)))
        amount -= stack[-1]
    return stack
