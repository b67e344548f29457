"""The effects of removal show what each card is worth, and so how good a system's tags are."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from blackjack_qt.advice.chart import chart
from blackjack_qt.counting.systems import CountingSystem
from blackjack_qt.game.cards import TEN, VALUES
from blackjack_qt.game.rules import Rules
from blackjack_qt.game.shoe import full_counts, less

INSURANCE_EFFECTS = tuple(-9 if value == TEN else 4 for value in VALUES)


class Correlations(NamedTuple):
    """These say, from -1 to 1, how well a system's tags tell when to raise the bet and when to insure."""

    betting: float
    insurance: float


def effects_of_removal(rules: Rules) -> Iterator[float]:
    """Yield what removing one card of each value adds to the player's edge, ace first, without resplits."""
    rules = replace(rules, max_hands=2)
    edge = chart(rules).player_edge
    return (chart(rules, less(full_counts(rules.decks), [value])).player_edge - edge for value in VALUES)


def correlations(system: CountingSystem, effects: Sequence[float]) -> Correlations:
    return Correlations(_correlation(system.tags, effects), _correlation(system.tags, INSURANCE_EFFECTS))


def _correlation(tags: Sequence[float], effects: Sequence[float]) -> float:
    """Correlate tags with effects over the cards of a deck, so that the tens count four times."""
    return float(np.corrcoef(np.repeat([tags, effects], full_counts(1), axis=1))[0, 1])
