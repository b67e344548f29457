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
        owners = _owners_after(owners, round_, given)
        round_ = round_.apply(given)
    return owners


def _owners_after(owners: list[int], round_: Round, given: Input) -> list[int]:
    if not isinstance(given, Move) or round_.turn is None:
        return owners
    place = round_.turn.hand
    if given is Move.SPLIT:  # later seats have already been asked about insurance
        owners = [owner + (owner > place) for owner in owners]
    return [*owners, place]
