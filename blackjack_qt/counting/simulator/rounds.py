"""One round is played in each of many shoes at once.

Each step works on `at`, the numbers of the shoes that it still concerns. The counter has the last seats.
Arrays are indexed, since `take` hands over the GIL for even a few items, and threads then wait on each other.
"""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from blackjack_qt.counting.simulator.shoes import Shoes
from blackjack_qt.counting.simulator.states import CARDS, UNIT, Numbers, RuleTables
from blackjack_qt.counting.simulator.strategy import MAY_NOT_SPLIT, NO_TURN, Strategy
from blackjack_qt.game.cards import ACE
from blackjack_qt.game.rules import SplitOrder
from blackjack_qt.game.settlement import INSURANCE_PAYS

CONTEXTS = np.array([card.value - 1 for card in CARDS])

Hands = tuple[Numbers, Numbers]
"""The first array numbers some shoes, and the second has the state of a hand in each."""


def look_up(table: NDArray[Any], first: Numbers, *others: Numbers) -> NDArray[Any]:
    """Return `table[first, *others]` through one flat index, which is much faster than several."""
    flat = first
    for size, index in zip(table.shape[1:], others, strict=True):
        flat = flat * size
        flat += index
    return table.ravel()[flat]


class Rounds:
    """The constructor deals the opening cards, and `play()` does the rest."""

    def __init__(self, tables: RuleTables, seats: Sequence[Strategy], shoes: Shoes) -> None:
        self._tables, self._rules, self._seats, self._shoes = tables, tables.rules, seats, shoes
        firsts = [shoes.deal() for _ in seats]
        self._first = shoes.deal_face_down() if self._rules.hole_card else shoes.deal()
        self._openings = [look_up(tables.player.opening, first, shoes.deal()) for first in firsts]
        self._up = self._first
        if self._rules.hole_card:
            self._up = shoes.deal()
            self._dealer = look_up(tables.dealer.opening, self._first, self._up)

    def play(self, hands: int = 1) -> Numbers:
        """Play the round out, and return the counter's profit in each shoe, with `UNIT` on so many hands."""
        played, insured = self._play_out(hands)
        profits, *further = map(self._hand_profits, played[-hands:])
        for each in further:
            profits += each
        for at in insured:
            wins = self._tables.is_blackjack[self._dealer[at]]
            profits[at] += np.where(wins, INSURANCE_PAYS, -1) * (UNIT // 2)
        return profits

    def play_for_all(self) -> list[Numbers]:
        """Play the round out, and return every seat's profits, without insurance."""
        return [self._hand_profits(seat) for seat in self._play_out(1)[0]]

    def _play_out(self, hands: int) -> tuple[list[list[Hands]], list[Numbers]]:
        """Return each seat's finished hands, and the shoes in which each of the counter's is insured."""
        contexts = CONTEXTS[self._up]
        if self._rules.early_surrender:
            self._offer_surrender(contexts)
        insured = [self._offer_insurance(contexts, opening) for opening in self._openings[-hands:]]
        if self._rules.checks:
            contexts[self._tables.is_blackjack[self._dealer]] = NO_TURN
        played = [self._play_seat(*seat, contexts) for seat in zip(self._seats, self._openings, strict=True)]
        self._play_dealer([each for seat in played for each in seat])
        return played, insured

    def _offer_surrender(self, contexts: Numbers) -> None:
        counts = self._shoes.true_counts()
        self._openings = [
            look_up(strategy.before_check, contexts, states, counts)
            for strategy, states in zip(self._seats, self._openings, strict=True)
        ]

    def _offer_insurance(self, contexts: Numbers, opening: Numbers) -> Numbers:
        (at,) = (contexts == ACE - 1).nonzero()
        given_up = self._tables.is_surrendered[opening[at]]
        insured: Numbers = at[self._seats[-1].insures[self._shoes.true_counts(at)] & ~given_up]
        return insured

    def _play_seat(self, strategy: Strategy, opening: Numbers, contexts: Numbers) -> list[Hands]:
        """Play a seat, and return its opening hands followed by those that came of splits."""
        at, held = np.arange(len(opening)), np.ones(len(opening), np.uint8)
        hands = at, self._play_hands(strategy, at, opening, contexts)
        return [hands, *self._play_splits(strategy, hands, contexts, held)]

    def _play_splits(
        self, strategy: Strategy, hands: Hands, contexts: Numbers, held: Numbers
    ) -> Iterator[Hands]:
        """Play both halves of each hand that was split. `held` counts the seat's hands in each shoe."""
        tables, rules = self._tables, self._rules
        (splitting,) = tables.is_split[hands[1]].nonzero()
        if not len(splitting):
            return
        at, halves = (each[splitting] for each in hands)
        held[at] += 1
        draws = (look_up(tables.player.after_card, halves, self._shoes.draw(at)) for _ in range(2))
        for half in list(draws) if rules.split_order is SplitOrder.TOGETHER else draws:
            limits = MAY_NOT_SPLIT * (held[at] == rules.max_hands)
            played = at, self._play_hands(strategy, at, half, contexts[at] + limits)
            yield played
            yield from self._play_splits(strategy, played, contexts, held)

    def _play_hands(self, strategy: Strategy, at: Numbers, states: Numbers, contexts: Numbers) -> Numbers:
        """Play each hand until it stands, is over or is split."""
        states = look_up(strategy.after_move, contexts, states, self._shoes.true_counts(at))
        (drawing,) = self._tables.needs_card[states].nonzero()
        if len(drawing):
            at = at[drawing]
            longer = look_up(self._tables.player.after_card, states[drawing], self._shoes.draw(at))
            states[drawing] = self._play_hands(strategy, at, longer, contexts[drawing])
        return states

    def _play_dealer(self, played: Sequence[Hands]) -> None:
        if self._rules.hole_card:
            self._shoes.show(self._first)
        else:
            self._dealer = look_up(self._tables.dealer.opening, self._first, self._shoes.deal())
        self._draw_for_dealer(played)

    def _draw_for_dealer(self, played: Sequence[Hands]) -> None:
        tables, shoes, ((_, first), *others) = self._tables, self._shoes, played
        best = tables.to_beat[first]
        for at, states in others:
            best[at] = np.maximum(best[at], tables.to_beat[states])
        (at,) = look_up(tables.dealer_draws, self._dealer, best).nonzero()
        while len(at):
            self._dealer[at] = states = look_up(tables.dealer.after_card, self._dealer[at], shoes.draw(at))
            at = at.compress(look_up(tables.dealer_draws, states, best[at]))

    def _hand_profits(self, hands: Sequence[Hands]) -> Numbers:
        tables, ((_, opening), *splits) = self._tables, hands
        profits = look_up(tables.profits, opening, self._dealer)
        for at, states in splits:
            profits[at] += look_up(tables.profits, states, self._dealer[at])
        if self._rules.original_bets_only and not self._rules.checks:
            np.maximum(profits, -UNIT, out=profits, where=tables.is_blackjack[self._dealer])
        return profits
