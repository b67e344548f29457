"""How often each hand comes up, and at which counts, for a lone player who follows the chart."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from math import ceil, floor, sqrt
from typing import NamedTuple

import numpy as np

from blackjack_qt.advice.chart import column
from blackjack_qt.advice.engine.endings import Cards, Floats, Integers
from blackjack_qt.advice.position import Position, Question, hand_of
from blackjack_qt.advice.rows import best_of
from blackjack_qt.counting.plans import USUAL_UNITS, step_counts
from blackjack_qt.counting.ramps import Ramp
from blackjack_qt.counting.simulator.shoes import half_points, rounded_counts
from blackjack_qt.counting.systems import CountingSystem, Rounding
from blackjack_qt.game.cards import ACE, DECK, VALUES
from blackjack_qt.game.hands import BEST_TOTAL
from blackjack_qt.game.moves import Move
from blackjack_qt.game.rules import Rules
from blackjack_qt.game.shoe import full_counts

CARDS_A_ROUND, SHORTEST_ROUND = 5.4, 4
DEVIATIONS = 6
RARE = 1e-8
"""A hand with less chance than this is left out."""
TRACE = 1e-12
"""What is never dealt gets this weight, so that a count that never comes up still has an average hand."""
NEVER = 1e-200
"""A count with less chance than this does not come up: its averages would be lost to underflow."""

Chances = dict[Cards, float]


class DealtHand(NamedTuple):
    """A round brings this hand, which awaits a decision, against its up card with this chance."""

    cards: Cards
    position: Position
    moves: tuple[Move, ...]
    chance: float


def dealt_hands(rules: Rules, up: int) -> Iterator[DealtHand]:
    """Yield every hand that the chart leads to against an up card, but for those that follow a split."""
    cells, hands = column(rules, up).cells, _opening_hands(rules, up)
    while hands:
        hitting = {}
        for cards, chance in hands.items():
            position = Position(rules, hand_of(cards), up, ())
            if chance > RARE and position.hand.total.points < BEST_TOTAL and (moves := position.moves):
                yield DealtHand(cards, position, moves, chance)
                chart = cells[position.cell]
                if best_of({move: chart[move] for move in moves if move in chart}) is Move.HIT:
                    hitting[cards] = chance
        hands = _with_another_card(rules, up, hitting)


def insurable_hands(rules: Rules) -> Iterator[DealtHand]:
    for cards, chance in _opening_hands(rules, ACE).items():
        position = Position(rules, hand_of(cards), ACE, (), question=Question.INSURANCE)
        yield DealtHand(cards, position, position.moves, chance)


def _opening_hands(rules: Rules, up: int) -> Chances:
    no_cards: Chances = {(): full_counts(1)[up - 1] / len(DECK)}
    return _with_another_card(rules, up, _with_another_card(rules, up, no_cards))


def _with_another_card(rules: Rules, up: int, hands: Chances) -> Chances:
    shoe, longer = full_counts(rules.decks), defaultdict[Cards, float](float)
    for (cards, chance), value in product(hands.items(), VALUES):
        left = shoe[value - 1] - (up, *cards).count(value)
        longer[tuple(sorted((*cards, value)))] += chance * left / (sum(shoe) - 1 - len(cards))
    return longer


class CountFrequencies:
    """The counts at which a hand is met depend on its own cards, most of all with few decks.

    The cards of earlier rounds add a running count that follows a normal curve, which widens and then
    narrows as the shoe empties, and drifts if the system is unbalanced. It is kept to the values that a real
    count can take, in half points, so that it rounds as a real count does.
    """

    def __init__(self, rules: Rules, system: CountingSystem, rounding: Rounding) -> None:
        self._system, self._rounding, self.counts = system, rounding, system.counts(rules.decks)
        self._size = size = rules.decks * len(DECK)
        self._start, self._whole_shoe = system.starting_count(rules.decks), system.imbalance * rules.decks
        cut = ceil(size * rules.penetration / 100)
        self._seen = np.array([0, *range(SHORTEST_ROUND, max(cut, size // 2))])[:, None]
        rounds = np.where(self._seen == 0, 1, np.where(self._seen < cut, 1 / CARDS_A_ROUND, TRACE))
        self._depths = rounds / rounds.sum()
        grain = np.gcd.reduce(half_points(system)) / 2
        reach = DEVIATIONS * sqrt(system.variance * size) / 2  # the curve is widest half way
        low, high = sorted((0, self._whole_shoe))
        self._earlier = grain * np.arange(floor((low - reach) / grain), ceil((high + reach) / grain) + 1)
        ramp = Ramp(tuple(zip(step_counts(system, rules.decks), USUAL_UNITS, strict=True)))
        bets = np.array([ramp.bet(count) for count in self.counts])
        self._bets = bets[self._places(self._start + self._earlier, size - self._seen)]
        self._tags = [{system.tag(card) for card in DECK if card.value == value} for value in VALUES]
        self._with_cards = cache(self._frequencies)

    def given(self, cards: Sequence[int]) -> Floats:
        """Return four rows with a column for each of `counts`, given the values of the cards on the felt.

        The first is its chance. The others are that chance times an average: of the exact true count, of the
        default ramp's bet, and of 1 over the number of unseen cards.
        """
        colourings = product(*(self._tags[card - 1] for card in cards))
        found: Floats = np.mean([self._with_cards(len(cards), sum(tags)) for tags in colourings], axis=0)
        return found

    def true_count_at(self, count: int, cards: Sequence[int]) -> float:
        """Return the average true count behind a betting count, with these cards on the felt."""
        chances, exact, *_ = self.given(cards)
        met = chances > NEVER
        return float(np.interp(count, np.array(self.counts)[met], exact[met] / chances[met]))

    def _frequencies(self, cards: int, tags: float) -> Floats:
        system, rest = self._system, self._size - cards
        unseen = np.maximum(rest - self._seen, 1)
        variance = np.maximum(system.variance * self._seen * unseen / (rest - 1), TRACE)
        drift = (self._whole_shoe - tags) * self._seen / rest
        curves = np.exp(-((self._earlier - drift) ** 2) / (2 * variance))
        chances = self._depths * curves / curves.sum(axis=1, keepdims=True)
        running = self._start + self._earlier + tags
        true = system.imbalance + len(DECK) * (running - system.last_count) / unseen
        exact = np.clip(true, -system.reach - 1, system.reach + 1)
        places = self._places(running, unseen).ravel()
        weights = chances, chances * exact, chances * self._bets, chances / unseen
        return np.array([np.bincount(places, each.ravel(), len(self.counts)) for each in weights])

    def _places(self, running: Floats, unseen: Integers) -> Integers:
        """Return where in `counts` each running count falls, with so many cards unseen."""
        rounded = rounded_counts(self._system, (2 * running).astype(np.int64), unseen, self._rounding)
        return np.clip(rounded - self.counts[0], 0, len(self.counts) - 1).astype(np.int64)
