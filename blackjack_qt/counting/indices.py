"""The exact advisor derives the true count at which each move becomes right.

Every index found here is a true count, so it suits only a system that bets by the true count.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import combinations_with_replacement
from math import prod
from typing import NamedTuple, cast

import numpy as np

from blackjack_qt.advice.chart import column
from blackjack_qt.advice.position import Position, hand_of
from blackjack_qt.advice.rows import INSURANCE, ROWS, UP_CARDS, Cell, Section, Values, best_of, cell_of
from blackjack_qt.advice.values import advise, insurance_value
from blackjack_qt.counting.frequencies import EXACT_COUNTS, SHARES, count_frequencies, hand_frequencies
from blackjack_qt.counting.plays import Indices, Play, Progress, advantage, in_order, ranked
from blackjack_qt.counting.systems import CountingSystem, Rounding
from blackjack_qt.game.cards import ACE, DECK, TEN, VALUES
from blackjack_qt.game.moves import INSURANCE_MOVES, Move
from blackjack_qt.game.rules import Rules
from blackjack_qt.game.shoe import Counts, full_counts, less

WIDEST = 10.5
"""Break-even counts are sought this far either side of 0, for indices from -10 to +10."""
PRECISION = 0.02
MOST_STEPS = 8
UP_CARDS_BY_WORTH = (TEN, ACE, *UP_CARDS[:-2])

ValuesAt = Callable[[float], Values]
"""Such a function gives the value of each move at a true count."""


def derive_indices(rules: Rules, system: CountingSystem, rounding: Rounding = Rounding.FLOOR) -> Indices:
    *_, last = deriving_indices(rules, system, rounding)
    return last.indices


def deriving_indices(rules: Rules, system: CountingSystem, rounding: Rounding) -> Iterator[Progress]:
    """Yield the indices found so far after each cell, taking the cells likeliest to be valuable first."""
    cells = [INSURANCE] * rules.insurance + [
        Cell(section, row, up)
        for section in ROWS
        for up in UP_CARDS_BY_WORTH
        for row in reversed(ROWS[section])
    ]
    cells.sort(key=lambda cell: cell != INSURANCE and not _is_common(cell))
    finder, plays = PlayFinder(rules, system, rounding), list[Play]()
    for done, cell in enumerate(cells, start=1):
        plays += finder.plays_in(cell)
        yield Progress(ranked(plays), done / len(cells))


def tilted_shoe(rules: Rules, system: CountingSystem, out: Sequence[int], true_count: float) -> Counts:
    """Return the average unseen cards at a true count, half way through the shoe, as fractions of cards.

    The cards on the table come out first, since the count includes them.
    """
    tags, rest = np.array(system.tags), np.array(less(full_counts(rules.decks), out))
    shares = rest / rest.sum()
    mean = shares @ tags
    slope = (mean + true_count / len(DECK)) / (shares @ (tags - mean) ** 2)
    size = len(DECK) * max(1, rules.decks / 2)  # in fewer cards, fractions of a card would matter
    return cast(Counts, tuple((size * shares * (1 - slope * (tags - mean))).tolist()))


class PlayFinder:
    """A finder derives the index plays of one table and system, a cell at a time."""

    def __init__(self, rules: Rules, system: CountingSystem, rounding: Rounding = Rounding.FLOOR) -> None:
        self._rules, self._system, self._rounding = rules, system, rounding
        self._count_frequencies = count_frequencies(rules, system)
        self._hand_frequencies = cache(partial(hand_frequencies, rules))

    def plays_in(self, cell: Cell) -> list[Play]:
        if cell == INSURANCE:
            chart = {Move.INSURE: 0.0, Move.DECLINE: 1.0}
            return list(self._play(cell, INSURANCE_MOVES, self._insurance_at, chart))
        chart = dict(column(self._rules, cell.up).cells[cell])
        values_at, moves = cache(partial(self._values_at, cell)), in_order(tuple(chart))
        questions = [moves[place:] for place in range(len(moves) - 1)]
        if cell.section is Section.PAIRS:  # the other questions are those of its total
            questions = [moves] if Move.SPLIT in moves else []
        return [play for asked in questions for play in self._play(cell, asked, values_at, chart)]

    def _play(self, cell: Cell, moves: Sequence[Move], values_at: ValuesAt, chart: Values) -> Iterator[Play]:
        """Yield the play for the first of these moves against the others, if the count ever changes it."""
        crossing = _crossing(lambda count: advantage(values_at(count), moves))
        if crossing is None:
            return
        values, question = values_at(crossing.tried), moves[0]
        other = best_of({move: values[move] for move in moves[1:]})
        move, below = (question, other) if crossing.slope > 0 else (other, question)
        index = round(crossing.true_count)
        answers = (index <= EXACT_COUNTS) == (question is move)
        changes = answers.astype(int) - (advantage(chart, moves) > 0)
        worth = float(
            self._count_frequencies @ (changes * crossing.slope * (EXACT_COUNTS - crossing.true_count))
        )
        is_reached = best_of(values) in moves
        gain = 100 * max(0, worth) * self._frequency(cell, question, with_two_cards=is_reached)
        yield Play(cell, move, below, index, crossing.true_count, gain, gain)

    def _frequency(self, cell: Cell, question: Move, *, with_two_cards: bool) -> float:
        if cell == INSURANCE:
            return SHARES[ACE]
        found = self._hand_frequencies(cell.up)
        return with_two_cards * found[cell, True] + (question is Move.STAND) * found[cell, False]

    def _insurance_at(self, true_count: float) -> Values:
        shoe = tilted_shoe(self._rules, self._system, [ACE], true_count)
        return {Move.INSURE: insurance_value(shoe), Move.DECLINE: 0}

    def _values_at(self, cell: Cell, true_count: float) -> Values:
        """Return each move's value at a true count, averaged over the two-card hands in the cell."""
        found = {}
        for cards, weight in _opening_hands(cell).items():
            shoe = tilted_shoe(self._rules, self._system, [*cards, cell.up], true_count)
            found[cards] = weight, advise(Position(self._rules, hand_of(cards), cell.up, shoe)).values
        moves = next(iter(found.values()))[1]
        return {move: sum(weight * values[move] for weight, values in found.values()) for move in moves}


class Crossing(NamedTuple):
    """One move's advantage over another passes through 0 at this true count."""

    true_count: float
    slope: float
    tried: float
    """This is the nearest count at which the advantage was worked out."""


def _crossing(advantage_at: Callable[[float], float]) -> Crossing | None:
    """Find where an advantage is 0 by false position, which is quick since it is nearly a straight line."""
    (low, at_low), (high, at_high) = ((count, advantage_at(count)) for count in (-WIDEST, WIDEST))
    if at_low * at_high >= 0:
        return None
    for _ in range(MOST_STEPS):
        slope = (at_high - at_low) / (high - low)
        tried = low - at_low / slope
        found = advantage_at(tried)
        if abs(found / slope) < PRECISION:
            break
        if found * at_low > 0:
            low, at_low = tried, found
        else:
            high, at_high = tried, found
    return Crossing(min(max(tried - found / slope, -WIDEST), WIDEST), slope, tried)


@cache
def _opening_hands(cell: Cell) -> dict[tuple[int, ...], float]:
    """Return the two-card hands in a cell, with their shares. Hard 20 can only be two tens."""
    hands = [
        cards
        for cards in combinations_with_replacement(VALUES, 2)
        if cell_of(hand_of(cards), cell.up) == cell and not hand_of(cards).blackjack
    ] or [(TEN, TEN)]
    chances = [prod(SHARES[card] for card in cards) for cards in hands]
    return {cards: chance / sum(chances) for cards, chance in zip(hands, chances, strict=True)}


def _is_common(cell: Cell) -> bool:
    """Say whether a cell is among the few that hold most of the gain."""
    return cell.row in range(9, 17) if cell.section is Section.HARD else cell[:2] == (Section.PAIRS, TEN)
