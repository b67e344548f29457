"""The value of standing, hitting and doubling for a hand and for every hand that it can become.

The hidden card is treated as if it were drawn after the player's cards, which changes no chance. Where a
blackjack takes only the opening bet, a value counts only the cases without one, whose chance is `stake`.
Divide by it for the value after a check, or take off the rest for the value of the whole round.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from blackjack_qt.advice.engine.draws import all_draws
from blackjack_qt.advice.engine.endings import ENDINGS, Floats, dealer_endings
from blackjack_qt.advice.position import BLACKJACK, BLACKJACK_WITH, BUST
from blackjack_qt.game.cards import ACE, VALUES
from blackjack_qt.game.dealer import CHASES_TO
from blackjack_qt.game.hands import BEST_TOTAL, SOFT_BONUS
from blackjack_qt.game.rules import Dealer, Rules
from blackjack_qt.game.shoe import Counts, full_counts

Flags = NDArray[np.bool_]

NEGLIGIBLE = 1e-12
LOWEST_HAND = 4
PAYOFFS = np.sign(np.arange(BEST_TOTAL + 1)[:, None] - np.arange(ENDINGS)).astype(float)
"""A payoff has the player's total as its row, and the dealer's ending as its column."""
PAYOFFS[:, BUST] = 1


class Facing(NamedTuple):
    rules: Rules
    up: int
    rival: int | None = None


class Tree:
    """A tree values every hand that one can become, a row for each set of cards drawn. Row 0 draws none."""

    def __init__(self, facing: Facing, unseen: Counts, held: Sequence[int], room: int = BEST_TOTAL) -> None:
        draws, self._facing = all_draws(), facing
        self._starts = draws.starts[: min(room, BEST_TOTAL - sum(held)) + 2]
        rows = self._starts[-1]
        self.children = np.minimum(draws.children[:rows], rows)
        hard = sum(held) + draws.sums[:rows]
        has_ace = (draws.counts[:rows, 0] > 0) | (ACE in held)
        self.totals = hard + SOFT_BONUS * (has_ace & (hard + SOFT_BONUS <= BEST_TOTAL))

        left = np.array(unseen, dtype=float) - draws.counts[:rows]
        self._left = np.maximum(left, 0)
        size = self._left.sum(axis=1)
        self._possible = (left >= 0).all(axis=1) & (size > 0)
        self._size = np.maximum(size, 1)
        self.chances = self._left / self._size[:, None]
        self._stuck = self._size <= 1  # only the hidden card is left
        self.may_hit = self.totals < (BEST_TOTAL if facing.rules.stand_on_21 else BUST)
        self.soft, self.lengths = self.totals > hard, len(held) + draws.lengths[:rows]
        if charlie := facing.rules.charlie:
            self._possible &= self.lengths < charlie  # the dealer's total means nothing to a Charlie
            self.may_hit |= self.soft & (self.lengths == charlie - 1)
            self.may_hit &= self.lengths < charlie

        self._makes_blackjack = (np.array(VALUES) == BLACKJACK_WITH.get(facing.up)).astype(float)
        self.blackjack: Floats = self.chances @ self._makes_blackjack
        self.stake: Floats = 1 - self.blackjack * facing.rules.original_bets_only
        self.endings, self._dealer_short = self._weigh_endings()
        self.stand: Floats = np.vecdot(self.endings, PAYOFFS[self.totals]) + 1 - self.stake
        if charlie:
            self.stand += (self.lengths >= charlie) * (1 - 2 * self.blackjack)
        # A hand that cannot draw is valued as if it stood.
        self._drawn = self.chances * ~self._stuck[:, None]
        self._settled = np.where(self._stuck, self.stand, self._weigh_busts())

    def deal_first(self, last_card: Counts) -> None:
        """Make the hand's next card certain. It is the last of a shoe, and one of this tree's unseen."""
        self.chances[0] = self._drawn[0] = last_card
        self._settled[0] = self._weigh_busts()[0]

    def runs_out(self, drawing: bool) -> bool:
        """Say whether the shoe can run out: after standing now, or after any cards the player may draw."""
        if not drawing:
            return bool(self._dealer_short[0])
        return bool((self._possible & (self._dealer_short | (self._stuck & self.may_hit))).any())

    def double(self) -> Floats:
        return 2 * self._one_more(np.append(self.stand, 0), slice(None))

    def surrender(self) -> Floats:
        if self._facing.rules.early_surrender:
            return 1 - self.stake - 1 / 2
        return 1 - self.stake - self.blackjack - (1 - self.blackjack) / 2

    def hit(self, hits: Flags | None = None) -> tuple[Floats, Flags]:
        """Return the value of hitting, and where to hit again: at best, or as `hits` lays down."""
        hit, played = np.zeros(len(self.stand)), np.append(self.stand, 0)
        allowed = self.may_hit if hits is None else hits
        to_beat = np.where(allowed, self.stand if hits is None else -np.inf, np.inf)
        for end, start in zip(self._starts[:0:-1], self._starts[-2::-1], strict=True):
            rows = slice(start, end)
            hit[rows] = found = self._one_more(played, rows)
            np.copyto(played[rows], found, where=found > to_beat[rows])
        return hit, hit > to_beat

    def _one_more(self, values: Floats, rows: slice) -> Floats:
        found: Floats = np.vecdot(self._drawn[rows], values[self.children[rows]]) + self._settled[rows]
        return found

    def _weigh_busts(self) -> Floats:
        partners = (self._left @ self._makes_blackjack)[:, None] - self._makes_blackjack
        stakes = 1 - self._facing.rules.original_bets_only * partners / np.maximum(self._size - 1, 1)[:, None]
        losses: Floats = -np.vecdot(self.chances * (self.children == len(self.children)), stakes)
        return losses

    def _weigh_endings(self) -> tuple[Floats, Flags]:
        rules, up, rival = self._facing
        least = (rival or LOWEST_HAND) if rules.dealer is Dealer.CHASES_TO_16 else CHASES_TO
        targets = np.minimum(np.maximum(self.totals, least), CHASES_TO) * self._possible
        endings = np.zeros((len(targets), ENDINGS))
        for target in set(targets.tolist()) - {0}:
            rows = targets == target
            endings[rows] = dealer_endings(rules.dealer, up, target, self._left[rows])
        missing = 1 - endings.sum(axis=1)
        short = self._possible & (missing > NEGLIGIBLE)
        for target in set(targets[short].tolist()):
            endings += np.outer(missing * (short & (targets == target)), self._from_a_new_shoe(target))
        return endings, short

    def _from_a_new_shoe(self, target: int) -> Floats:
        rules, up, _ = self._facing
        full_shoe = np.array([full_counts(rules.decks)], float)
        endings: Floats = dealer_endings(rules.dealer, up, target, full_shoe)[0]
        endings[BLACKJACK] = 0
        endings /= endings.sum()
        return endings
