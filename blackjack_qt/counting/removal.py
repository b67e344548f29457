"""The effects of removal show what each card is worth, and so what a system's count says of the edge."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import correlation, linear_regression
from typing import NamedTuple

import numpy as np

from blackjack_qt.advice.chart import chart
from blackjack_qt.counting.frequencies import RARE, CountFrequencies
from blackjack_qt.counting.systems import CountingSystem, Rounding
from blackjack_qt.game.cards import DECK, TEN, VALUES
from blackjack_qt.game.rules import Rules
from blackjack_qt.game.shoe import full_counts, less

INSURANCE_EFFECTS = tuple(-9 if value == TEN else 4 for value in VALUES)


class Correlations(NamedTuple):
    """These say, from -1 to 1, how well a system's tags tell when to raise the bet and when to insure."""

    betting: float
    insurance: float


class Edge(NamedTuple):
    """The player's edge is taken to be a straight line in the true count."""

    off_the_top: float
    per_count: float

    @classmethod
    def of(cls, rules: Rules, system: CountingSystem, off_the_top: float, effects: Sequence[float]) -> "Edge":
        """Return the line that best fits the effects of removal to the system's tags."""
        per_tag, _ = linear_regression(*_card_by_card(system, effects))
        return cls(off_the_top, per_tag * (rules.decks * len(DECK) - 1) / len(DECK))

    def at(self, true_count: float) -> float:
        return self.off_the_top + self.per_count * true_count


def key_count(rules: Rules, system: CountingSystem, rounding: Rounding, edge: Edge) -> int | None:
    """Return the count from which betting gains most, where the player's edge begins, if it ever does."""
    if edge.per_count <= 0 or system.imbalance < 0:  # a count that drifts down is highest in a fresh shoe
        return None
    frequencies = CountFrequencies(rules, system, rounding)
    chances, true_counts, *_ = frequencies.given(())
    gains = edge.off_the_top * chances + edge.per_count * true_counts
    from_each = np.where(chances > RARE, gains[::-1].cumsum()[::-1], 0)
    return frequencies.counts[int(from_each.argmax())] if from_each.max() > 0 else None


def effects_of_removal(rules: Rules) -> Iterator[float]:
    """Yield what removing one card of each value adds to the player's edge, ace first, without resplits."""
    rules = replace(rules, max_hands=2)
    edge = chart(rules).player_edge
    return (chart(rules, less(full_counts(rules.decks), [value])).player_edge - edge for value in VALUES)


def correlations(system: CountingSystem, effects: Sequence[float]) -> Correlations:
    return Correlations(*(correlation(*_card_by_card(system, each)) for each in (effects, INSURANCE_EFFECTS)))


def _card_by_card(system: CountingSystem, effects: Sequence[float]) -> tuple[list[float], list[float]]:
    """List the tag and the effect of each card of a deck, so that the tens count four times."""
    return [system.tag(card) for card in DECK], [effects[card.value - 1] for card in DECK]
