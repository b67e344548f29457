"""Which hand of a finished round each move was made on."""

from collections.abc import Iterable, Sequence

from blackjack_qt.game.cards import TEN
from blackjack_qt.game.hands import BEST_TOTAL, OPENING_CARDS
from blackjack_qt.game.moves import INSURANCE_MOVES, SURRENDER_MOVES, Move, asks_to_surrender
from blackjack_qt.game.round import Input, Round
from blackjack_qt.game.rules import Rules


def replayed_owners(opening: Round, inputs: Iterable[Input]) -> list[int]:
    """For each move, its hand's place at the end. Of a split pair, the first keeps what was done so far."""
    round_, owners = opening, list[int]()
    for given in inputs:
        if isinstance(given, Move) and round_.turn:
            place = round_.turn.hand
            if given is Move.SPLIT:  # later seats have already been asked about insurance
                owners = [owner + 1 if owner > place else owner for owner in owners]
            owners.append(place)
        round_ = round_.apply(given)
    return owners


def evident_owners(rules: Rules, hands: Sequence[tuple[int, int]], moves: Sequence[Move]) -> list[int] | None:
    """The same, far sooner, from each hand's number of cards and total. None if only a replay can tell."""
    if len(hands) == 1:
        return [0] * len(moves)
    answers = sum(move in INSURANCE_MOVES for move in moves)
    maybe_asked_early = asks_to_surrender(rules, TEN) and any(move in SURRENDER_MOVES for move in moves)
    if Move.SPLIT in moves or maybe_asked_early or answers not in (0, len(hands)):
        return None
    owners = list(range(answers))
    for place, (cards, points) in enumerate(hands):
        draws = cards - OPENING_CARDS
        owners += [place] * draws
        doubled = draws == 1 and moves[len(owners) - 1] is Move.DOUBLE
        stopped_at_21 = points == BEST_TOTAL and (rules.stand_on_21 or not draws)
        if not (doubled or stopped_at_21 or points > BEST_TOTAL):
            owners.append(place)  # a stand or a surrender
    return owners[: len(moves)]  # nobody plays after the dealer's check finds a blackjack
