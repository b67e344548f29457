"""The moves, which of them a hand may make, and what each does to it."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from blackjack_qt.game.cards import ACE, TEN
from blackjack_qt.game.hands import BEST_TOTAL, OPENING_CARDS, Hand
from blackjack_qt.game.rules import Doubling, Rules, Splitting, SurrenderWhen


class Move(StrEnum):
    """A decision that a player can make."""

    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURE = "insure"
    DECLINE = "decline"


INSURANCE_MOVES = (Move.INSURE, Move.DECLINE)
SURRENDER_MOVES = (Move.SURRENDER, Move.DECLINE)
"""These answer the question of an early surrender, where it comes before the dealer's check."""
DOUBLING_TOTALS = {
    Doubling.ANY: range(BEST_TOTAL + 1),
    Doubling.NINE_TO_ELEVEN: range(9, 12),
    Doubling.TEN_TO_ELEVEN: range(10, 12),
    Doubling.NONE: range(0),
}


class Circumstances(NamedTuple):
    """What a hand's legal moves depend on, besides the rules and its own cards."""

    hands: int = 1
    """How many hands its seat holds."""
    can_stake: bool = True
    """Whether the purse can pay for a double or a split."""
    may_surrender: bool = True
    """Whether surrender is still open against the dealer's up card."""


def table_moves(rules: Rules) -> tuple[Move, ...]:
    """Return every move that is ever legal at a table."""
    offered = {
        Move.DOUBLE: rules.double is not Doubling.NONE,
        Move.SPLIT: rules.split is not Splitting.NONE,
        Move.SURRENDER: rules.surrender,
        Move.INSURE: rules.insurance,
        Move.DECLINE: rules.insurance or asks_to_surrender(rules, TEN),
    }
    return tuple(move for move in Move if offered.get(move, True))


def allows_surrender(rules: Rules, up: int) -> bool:
    return rules.surrender and not (up == ACE and rules.surrender_when is SurrenderWhen.EARLY_NOT_ACE)


def asks_to_surrender(rules: Rules, up: int) -> bool:
    """Say whether surrender is asked on its own, before the dealer checks under an ace or a ten."""
    return rules.early_surrender and rules.checks and up in (ACE, TEN) and allows_surrender(rules, up)


def hand_moves(rules: Rules, hand: Hand, circumstances: Circumstances) -> tuple[Move, ...]:
    """Return the legal moves of a hand: none when it is over, or when standing is all that is left."""
    if _is_over(rules, hand):
        return ()
    splits = _may_split(rules, hand, circumstances)
    if hand.split_ace and not rules.hit_split_aces:
        return _split_ace_moves(may_split=splits)
    legal = {
        Move.HIT: True,
        Move.STAND: True,
        Move.DOUBLE: circumstances.can_stake and _may_double(rules, hand),
        Move.SPLIT: splits,
        Move.SURRENDER: rules.surrender and circumstances.may_surrender and _is_opening_hand(hand),
    }
    return tuple(move for move, allowed in legal.items() if allowed)


def _is_opening_hand(hand: Hand) -> bool:
    return len(hand.cards) == OPENING_CARDS and not hand.from_split


def _split_ace_moves(*, may_split: bool) -> tuple[Move, ...]:
    if may_split:
        return (Move.STAND, Move.SPLIT)
    return ()


def _is_over(rules: Rules, hand: Hand) -> bool:
    if hand.stood or not hand.live or hand.is_charlie(rules):
        return True
    if hand.is_one_short(rules) and hand.total.soft:
        return False
    return rules.stand_on_21 and hand.total.points == BEST_TOTAL


def _may_double(rules: Rules, hand: Hand) -> bool:
    if len(hand.cards) != OPENING_CARDS or (hand.from_split and not rules.double_after_split):
        return False
    if hand.split_ace and not rules.double_split_aces:
        return False
    return hand.total.points in DOUBLING_TOTALS[rules.double]


def _may_split(rules: Rules, hand: Hand, circumstances: Circumstances) -> bool:
    has_room = circumstances.can_stake and circumstances.hands < rules.max_hands
    if len(hand.cards) != OPENING_CARDS or not has_room:
        return False
    if hand.split_ace and not rules.resplit_aces:
        return False
    first, second = hand.cards
    pairs = {Splitting.RANK: first.rank == second.rank, Splitting.VALUE: first.value == second.value}
    return pairs.get(rules.split, False)


def _split(hand: Hand) -> list[Hand]:
    first, second = (hand._replace(cards=(card,), from_split=True) for card in hand.cards)
    return [first, second._replace(split_off=True)]


HANDS_AFTER: dict[Move, Callable[[Hand], list[Hand]]] = {
    Move.HIT: lambda hand: [hand._replace(drawing=True)],
    Move.STAND: lambda hand: [hand._replace(stood=True)],
    Move.DOUBLE: lambda hand: [hand._replace(bet=2 * hand.bet, doubled=True, drawing=True, stood=True)],
    Move.SPLIT: _split,
    Move.SURRENDER: lambda hand: [hand._replace(surrendered=True)],
}
