"""Many shuffled shoes lie end to end in one array, each with its own place and count."""

from math import ceil

import numpy as np

from blackjack_qt.counting.plays import TRUE_COUNTS
from blackjack_qt.counting.simulator.states import CARDS, Numbers
from blackjack_qt.counting.systems import (
    BetsBy,
    CountingSystem,
    Rounding,
)
from blackjack_qt.game.cards import DECK, Suit
from blackjack_qt.game.rules import Rules

CARD_BITS = 0b1111
SHUFFLED_AT_ONCE = 256
"""The keys of so many shoes stay in the processor's cache."""
SPARE_CARDS = 1000
"""A shoe that runs out goes on into the next, and the last into these, which outlast any round."""


def shuffled(decks: int, shoes: int, random: np.random.Generator) -> Numbers:
    """Return a row for each shoe. Sorting random keys that carry the card is much faster than `permuted`."""
    cards = np.repeat(np.arange(len(CARDS), dtype=np.uint32), len(Suit) * decks)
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


def rounded_counts(running: Numbers, unseen: Numbers, rounding: Rounding) -> Numbers:
    """Do what `rounded_count` does for many true counts at once, in whole numbers throughout."""
    scaled = len(DECK) * running
    if rounding is Rounding.FLOOR:
        return scaled // unseen
    half = unseen // 2 if rounding is Rounding.ROUND else 0
    rounded: Numbers = np.sign(scaled) * ((abs(scaled) + half) // unseen)
    return rounded


class PackedCount:
    """One integer holds the running count and the number of cards seen, and each card adds its step to it."""

    def __init__(self, decks: int, system: CountingSystem, rounding: Rounding = Rounding.FLOOR) -> None:
        size = decks * len(DECK)
        tags = np.array([system.tag(card) for card in CARDS])
        fall, rise = (len(Suit) * decks * int(each[each > 0].sum()) for each in (-tags, tags))
        self.start, self.steps = fall * size, tags * size + 1
        first = system.starting_count(decks)
        running, unseen = np.mgrid[first - fall : first + rise + 1, size:0:-1]
        counts = rounded_counts(running, unseen, rounding) if system.bets_by is BetsBy.TRUE_COUNT else running
        rounded = np.clip(counts, TRUE_COUNTS[0], TRUE_COUNTS[-1])
        self.true_counts: Numbers = (rounded - TRUE_COUNTS[0]).ravel()


class Shoes:
    """These shoes have not yet reached the cut card. `at` always lists some of them by number."""

    def __init__(self, rules: Rules, count: PackedCount, rows: Numbers) -> None:
        shoes, size = rows.shape
        self._count = count
        self._cards = np.append(rows, np.resize(rows[0], SPARE_CARDS))
        self._places = np.arange(shoes) * size
        self._cuts = self._places + ceil(size * rules.penetration / 100)
        self._seen = np.full(shoes, count.start)

    def __len__(self) -> int:
        return len(self._places)

    def deal_face_down(self) -> Numbers:
        cards: Numbers = self._cards.take(self._places).astype(np.intp)
        self._places += 1
        return cards

    def show(self, cards: Numbers) -> Numbers:
        self._seen += self._count.steps.take(cards)
        return cards

    def deal(self) -> Numbers:
        """Deal one card face up from every shoe."""
        return self.show(self.deal_face_down())

    def draw(self, at: Numbers) -> Numbers:
        places = self._places.take(at)
        cards: Numbers = self._cards.take(places).astype(np.intp)
        self._places[at] = places + 1
        self._seen[at] = self._seen.take(at) + self._count.steps.take(cards)
        return cards

    def true_counts(self, at: Numbers | None = None) -> Numbers:
        """Return the count that each shoe is played by, as a place in `TRUE_COUNTS`."""
        return self._count.true_counts.take(self._seen if at is None else self._seen.take(at), mode="clip")

    def drop_the_cut(self) -> None:
        going_on = self._places < self._cuts
        if not going_on.all():
            self._places, self._cuts, self._seen = (
                each.compress(going_on) for each in (self._places, self._cuts, self._seen)
            )
