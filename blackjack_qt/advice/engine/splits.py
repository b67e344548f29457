"""The value of a split: each hand starts from one card of the pair, with both out of the shoe."""

from functools import cache
from math import prod
from typing import NamedTuple

import numpy as np

from blackjack_qt.advice.engine.endings import Floats, Integers
from blackjack_qt.advice.engine.tree import Facing, Flags, Tree
from blackjack_qt.advice.position import hand_of
from blackjack_qt.game.cards import ACE, TEN, VALUES
from blackjack_qt.game.dealer import STANDS_ON
from blackjack_qt.game.hands import BEST_TOTAL
from blackjack_qt.game.moves import Circumstances, Move, hand_moves
from blackjack_qt.game.rules import Dealer, Rules, Splitting
from blackjack_qt.game.shoe import Counts, less

OPTIONS = (Move.STAND, Move.HIT, Move.DOUBLE)
CLEARLY_WORSE = 0.05
"""Resplits are not worked out for a pair whose split falls this far short of playing it."""


class Limits(NamedTuple):
    """The rules and the purse let a split go only this far."""

    hands: int
    """The pair may become this many hands."""
    may_stake_more: bool = True


class OneHand(NamedTuple):
    value: float
    paired: float
    """The hand is worth this much once its second card has made the pair again."""
    pairing_chance: float


class Split:
    def __init__(self, facing: Facing, unseen: Counts, card: int, limits: Limits) -> None:
        self._facing, self._unseen, self._card = facing, unseen, card
        self._forbidden = _forbidden(facing.rules, card, limits.may_stake_more)
        self._hits: Flags | None = None
        self._choices: Integers | None = None
        self._hands: dict[int, OneHand] = {}
        may_resplit = limits.hands > 2 and (card != ACE or facing.rules.resplit_aces)
        # Only the values are counted, so the chance of a ten of the same rank is unknown.
        unknown = card == TEN and facing.rules.split is Splitting.RANK
        self._most_hands = limits.hands if may_resplit and not unknown else 2
        chased = facing.rules.dealer is Dealer.CHASES_TO_16
        self.estimated = may_resplit or chased or _may_run_out(unseen, card, facing.up)

    def value(self) -> float:
        once = 2 * self._hand(0).value
        if self._most_hands == 2 or once < self._hand(0).paired - CLEARLY_WORSE:
            return once
        return max(once, self._resplitting(waiting=2, pairs=0, others=0))

    def _resplitting(self, waiting: int, pairs: int, others: int) -> float:
        """Sum the values over the second cards to come, after so many that paired and so many others."""
        if waiting and 2 + pairs < self._most_hands:
            paired = self._resplitting(waiting + 1, pairs + 1, others)
            return paired + self._resplitting(waiting - 1, pairs, others + 1)
        unpaired = others * self._jointly(pairs, others - 1, unpaired=True) if others else 0
        return unpaired + (waiting * self._jointly(pairs, others, unpaired=False) if waiting else 0)

    def _jointly(self, pairs: int, others: int, unpaired: bool) -> float:
        """Return one hand's value times the chance that the other hands got these second cards.

        A card that did not pair is any card, less one that did.
        """
        if others:
            return self._jointly(pairs, others - 1, unpaired) - self._jointly(pairs + 1, others - 1, unpaired)
        copies, size = self._unseen[self._card - 1], sum(self._unseen)
        if pairs > min(copies, size - 1):
            return 0
        hand, chance = self._hand(pairs), prod((copies - out) / (size - out) for out in range(pairs))
        if unpaired:
            return chance * (hand.value - hand.pairing_chance * hand.paired)
        return chance * hand.value

    def _hand(self, pairs: int) -> OneHand:
        """Value one hand with so many more of the pair's cards gone. Every hand is played as the first is."""
        if pairs not in self._hands:
            unseen = less(self._unseen, [self._card] * pairs)
            one_card_only = bool(self._forbidden[1:].all())
            tree = Tree(self._facing, unseen, [self._card], room=TEN if one_card_only else BEST_TOTAL)
            values, chances, pair = self._by_second_card(tree), tree.chances[0], self._card - 1
            self._hands[pairs] = OneHand(float(chances @ values), values[pair], chances[pair])
        return self._hands[pairs]

    def _by_second_card(self, tree: Tree) -> Floats:
        hit, self._hits = tree.hit(self._hits)
        options = np.array([tree.stand, hit, tree.double()])[:, tree.children[0]]
        if self._choices is None:
            self._choices = np.where(self._forbidden, -np.inf, options).argmax(axis=0)
        values: Floats = options[self._choices, np.arange(len(VALUES))]
        return values


def _may_run_out(unseen: Counts, card: int, up: int) -> bool:
    """Say whether the shoe has fewer points, aces as 1, than two hands and the dealer could take."""
    most_taken = 2 * (BEST_TOTAL + TEN - card) + STANDS_ON + TEN - up
    return sum(value * count for value, count in zip(VALUES, unseen, strict=True)) < most_taken


@cache
def _forbidden(rules: Rules, card: int, may_stake_more: bool) -> Flags:
    """Mark the illegal moves of a split hand: a row for each option, a column for each second card."""
    circumstances = Circumstances(rules.max_hands, may_stake_more)
    hands = (hand_of([card, second], from_split=True) for second in VALUES)
    legal = [(Move.STAND, *hand_moves(rules, hand, circumstances)) for hand in hands]
    return np.array([[option not in moves for moves in legal] for option in OPTIONS])
