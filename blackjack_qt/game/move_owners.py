"""Which hand of a finished round each move was made on."""

from collections.abc import Iterable

from blackjack_qt.game.moves import Move
from blackjack_qt.game.round import Input, Round


def move_owners(opening: Round, inputs: Iterable[Input]) -> list[int]:
    """Replay a round, and return the final place of the hand on which each move was made.

    The first hand of a split pair keeps what was done before the split.
    """
    round_, owners = opening, list[int]()
    for given in inputs:
        if isinstance(given, Move) and round_.turn:
            place = round_.turn.hand
            if given is Move.SPLIT:  # later seats have already been asked about insurance
                owners = [owner + 1 if owner > place else owner for owner in owners]
            owners.append(place)
        round_ = round_.apply(given)
    return owners
