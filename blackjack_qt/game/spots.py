"""One player on several seats. Each is a spot with a bet of its own, and one purse pays for them all."""

from collections.abc import Sequence

from blackjack_qt.game.rules import Rules

MOST_SPOTS = 3


def most_spots(rules: Rules) -> int:
    if rules.purse is None:
        return 1
    return min(MOST_SPOTS, rules.seats)


def seats_sharing(spots: Sequence[int], seat: int) -> range:
    """The seats of whoever has this one. `spots` numbers each player's seats from 1, or is empty.

    >>> list(seats_sharing([1, 1, 2, 3, 1], seat=2))
    [1, 2, 3]
    """
    if not spots:
        return range(seat, seat + 1)
    later_players = (other for other in range(seat + 1, len(spots)) if spots[other] == 1)
    return range(seat - spots[seat] + 1, next(later_players, len(spots)))
