"""Many shuffled shoes lie end to end in one array, each with its own place and count."""

from copy import copy
from math import ceil

import numpy as np
from numpy.typing import NDArray

from blackjack_qt.counting.simulator.states import CARDS, ONE_DECK, Numbers
from blackjack_qt.counting.systems import HALF_DECK, CountingSystem, Rounding
from blackjack_qt.game.cards import DECK
from blackjack_qt.game.rules import Rules

CARD_BITS = 0b1111
SHUFFLED_AT_ONCE = 256
"""The keys of so many shoes stay in the processor's cache."""
SPARE_CARDS = 1000
"""A round that overruns its shoe, and must be dealt again, reads on into the next shoe or into these."""


def shuffled(decks: int, shoes: int, random: np.random.Generator) -> Numbers:
    """Return a row for each shoe. Sorting random keys that carry the card is much faster than `permuted`."""
    cards = np.repeat(ONE_DECK.astype(np.uint32), decks)
    rows = np.empty((shoes, len(cards)), np.uint8)
    for start in range(0, shoes, SHUFFLED_AT_ONCE):
        block = rows[start : start + SHUFFLED_AT_ONCE]
        keys = random.bit_generator.random_raw((len(block), len(cards) // 2)).view(np.uint32)
        keys &= ~np.uint32(CARD_BITS)
        keys |= cards
        keys.sort(axis=1)
        block[:] = keys  # the low byte
    rows &= CARD_BITS
    return rows


def refilled(rows: Numbers, discards: Numbers, random: np.random.Generator) -> Numbers:
    """Move each row's first so many cards to its end, shuffled: they are a new shoe less those in play."""
    places = np.arange(rows.shape[1])
    keys = np.where(places < discards[:, None], random.random(rows.shape), -1)
    return np.take_along_axis(rows, keys.argsort(axis=1, kind="stable"), axis=1)


def rounded_counts(system: CountingSystem, halves: Numbers, unseen: Numbers, rounding: Rounding) -> Numbers:
    """Round many betting counts at once. Running counts come in half points, to keep to whole numbers."""
    divisor = unseen if system.is_balanced else np.full_like(unseen, len(DECK))
    scaled = HALF_DECK * halves
    if rounding is Rounding.FLOOR:
        return scaled // divisor
    half = divisor // 2 if rounding is Rounding.ROUND else 0
    rounded: Numbers = np.sign(scaled) * ((abs(scaled) + half) // divisor)
    return rounded


def half_points(system: CountingSystem) -> Numbers:
    """Return twice the tag of each of `CARDS`."""
    return np.array([round(2 * system.tag(card)) for card in CARDS])


class PackedCount:
    """One integer holds the running count and the number of cards seen, and each card adds its step to it."""

    def __init__(self, decks: int, system: CountingSystem, rounding: Rounding = Rounding.FLOOR) -> None:
        size = decks * len(DECK)
        grain = np.gcd.reduce(half_points(system))  # the count moves by multiples of so many half points
        tags = half_points(system) // grain
        fall, rise = (decks * int(each[each > 0].sum()) for each in (-tags[ONE_DECK], tags[ONE_DECK]))
        self.start, self.steps = fall * (size + 1), tags * (size + 1) + 1
        moved, unseen = np.mgrid[-fall : rise + 1, size:-1:-1]
        halves = 2 * system.starting_count(decks) + grain * moved
        counts = rounded_counts(system, halves, np.maximum(unseen, 1), rounding)
        self.counts = system.counts(decks)
        self.true_counts: Numbers = np.clip(counts - self.counts[0], 0, len(self.counts) - 1).ravel()


class Shoes:
    """These shoes have not yet reached the cut card. `at` always lists some of them by number."""

    def __init__(self, rules: Rules, count: PackedCount, rows: Numbers) -> None:
        shoes, size = rows.shape
        self._rules, self._count, self._rows = rules, count, rows
        self._cards = np.append(rows, np.resize(rows[0], SPARE_CARDS))
        self._places: Numbers = np.arange(shoes) * size
        self._ends: Numbers = self._places + size
        self._behind_the_cut = size - ceil(size * rules.penetration / 100)
        self._seen: Numbers = np.full(shoes, count.start)

    def __len__(self) -> int:
        return len(self._places)

    def deal_face_down(self) -> Numbers:
        cards: Numbers = self._cards[self._places].astype(np.intp)
        self._places += 1
        return cards

    def show(self, cards: Numbers) -> Numbers:
        self._seen += self._count.steps[cards]
        return cards

    def deal(self) -> Numbers:
        """Deal one card face up from every shoe."""
        return self.show(self.deal_face_down())

    def draw(self, at: Numbers) -> Numbers:
        places = self._places[at]
        cards: Numbers = self._cards[places].astype(np.intp)
        self._places[at] = places + 1
        self._seen[at] += self._count.steps[cards]
        return cards

    def true_counts(self, at: Numbers | None = None) -> Numbers:
        """Return the count that each shoe is played by, as a place in the system's counts."""
        return self._count.true_counts.take(self._seen if at is None else self._seen[at], mode="clip")

    def copy(self) -> "Shoes":
        """Return the same shoes as they are now, to be dealt from separately."""
        other = copy(self)
        other._places, other._seen = self._places.copy(), self._seen.copy()
        return other

    def only(self, at: Numbers) -> "Shoes":
        """Return a copy of some of the shoes."""
        other = copy(self)
        other._places, other._ends = self._places[at], self._ends[at]
        other._seen = self._seen[at]
        return other

    def put_back(self, at: Numbers, some: "Shoes") -> None:
        """Replace some of the shoes with the copy that `only` made of them."""
        self._places[at], self._seen[at] = some._places, some._seen

    def overrun(self) -> Numbers:
        """List the shoes that have dealt more cards than they held."""
        return (self._places > self._ends).nonzero()[0]

    def before_the_cut(self) -> NDArray[np.bool_]:
        going_on: NDArray[np.bool_] = self._places + self._behind_the_cut < self._ends
        return going_on


class RefilledShoes(Shoes):
    """These shoes run out in their next round, which goes on from a new shoe less the cards on the table."""

    def __init__(self, shoes: Shoes, random: np.random.Generator) -> None:
        size, left = shoes._rows.shape[1], shoes._ends - shoes._places
        rows = refilled(shoes._rows[shoes._places // size], size - left, random)
        spare = shuffled(shoes._rules.decks, len(rows), random)  # eight players can use up a whole deck
        super().__init__(shoes._rules, shoes._count, np.hstack([rows, spare]))
        self._ends = self._places + left
        self._discards = shoes._seen - self._seen
        self._seen = shoes._seen.copy()

    def deal_face_down(self) -> Numbers:
        self._uncount_discards(np.arange(len(self)))
        return super().deal_face_down()

    def draw(self, at: Numbers) -> Numbers:
        self._uncount_discards(at)
        return super().draw(at)

    def _uncount_discards(self, at: Numbers) -> None:
        empty = at[self._places[at] == self._ends[at]]
        self._seen[empty] -= self._discards[empty]
