"""What the drills ask: a hand for a cell of the chart, cards to count, and discard trays."""

from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement, permutations, product
from random import Random
from typing import NamedTuple

from blackjack_qt.advice.position import hand_of, position_for
from blackjack_qt.advice.rows import ALL_ROWS, INSURANCE, UP_CARDS, Cell, Section, Values, cell_of
from blackjack_qt.counting.systems import Rounding, decks_in, estimate_step, rounded_count, true_count
from blackjack_qt.game.cards import ACE, DECK, VALUES, Card
from blackjack_qt.game.hands import BEST_TOTAL, OPENING_CARDS, Hand, total_of_values
from blackjack_qt.game.rules import Rules
from blackjack_qt.game.shoe import Counts, full_counts, less

SHOE_DECKS = 6
HIGHEST_TRUE_COUNT = 6


class HandQuestion(NamedTuple):
    cell: Cell
    hand: Hand
    up: Card
    values: Values
    """The chart's value of each legal move."""


class Tray(NamedTuple):
    decks: int
    unseen: int
    running: int

    @property
    def decks_left(self) -> Fraction:
        return decks_in(self.unseen)

    @property
    def true_count(self) -> Fraction:
        return true_count(self.running, self.unseen)

    @property
    def step(self) -> int:
        """The number of cards to which the tray is judged."""
        return estimate_step(self.decks)

    def accepts(self, answer: int, rounding: Rounding) -> bool:
        return answer == rounded_count(self.true_count, rounding)


SAMPLE_TRAY = Tray(SHOE_DECKS, unseen=104, running=4)


def hand_question(rules: Rules, cell: Cell, values: Values, rng: Random, longer: bool) -> HandQuestion:
    """Deal a hand for a cell. A longer one has three cards if it can, so cannot double or surrender."""
    held = _long_hand(rules, cell, rng) or rng.choice(_usual_hands(rules, cell, longer))
    up, *cards = _cards_for([cell.up, *held], rng)
    if cell.section is Section.PAIRS:  # some tables split only equal ranks
        cards = rng.sample([card for card in DECK if card.rank is cards[0].rank and card != up], 2)
    hand = Hand(0, 0, tuple(cards))
    legal = position_for(rules, cell, hand).moves
    return HandQuestion(cell, hand, up, {move: values[move] for move in legal})


def neighbours(cell: Cell) -> list[Cell]:
    """Return the cells beside one on the chart, where the line between two moves is learnt."""
    if cell == INSURANCE:
        return []
    rows = [cell._replace(row=row) for row in _beside(ALL_ROWS[cell.section], cell.row)]
    return rows + [cell._replace(up=up) for up in _beside(UP_CARDS, cell.up)]


def cards_to_count(rng: Random) -> list[Card]:
    """Draw a deck's worth of cards from a shoe, since a real deck would always come to 0."""
    return rng.sample(DECK * SHOE_DECKS, len(DECK))


def tray_levels(decks: int) -> range:
    """Return the numbers of cards left that are asked: half decks or, of one or two decks, quarters."""
    step = estimate_step(decks)
    return range(step, decks * len(DECK), step)


def tray_of(decks: int, rng: Random) -> Tray:
    unseen = rng.choice(tray_levels(decks))
    reach = HIGHEST_TRUE_COUNT * unseen // len(DECK)
    return Tray(decks, unseen, rng.choice((-1, 1, 1)) * rng.randint(1, reach))


def _usual_hands(rules: Rules, cell: Cell, longer: bool) -> list[tuple[int, ...]]:
    short, long = _hands_in(cell, OPENING_CARDS), _hands_in(cell, OPENING_CARDS + 1)
    long_in_cell = long and cell_of(hand_of(long[0]), cell.up, rules.charlie) == cell
    return long if (longer and long_in_cell) or not short else short


def _long_hand(rules: Rules, cell: Cell, rng: Random) -> tuple[int, ...] | None:
    """Pick the cards for a cell near a Charlie, in an order that did not stop at 21 on the way."""
    if not (rules.charlie and (short := cell.section.cards_short)):
        return None
    shoe, total = less(full_counts(rules.decks), [cell.up]), (cell.row, cell.section.kind is Section.SOFT)
    sets = combinations_with_replacement(VALUES, rules.charlie - short)
    held = rng.choice([each for each in sets if total_of_values(each) == total and _has(shoe, each)])
    return rng.choice([order for order in permutations(held) if not _passes_21(order)])


def _has(shoe: Counts, values: tuple[int, ...]) -> bool:
    return all(values.count(value) <= shoe[value - 1] for value in values)


def _passes_21(values: tuple[int, ...]) -> bool:
    return any(total_of_values(values[:end]).points == BEST_TOTAL for end in range(len(values)))


def _hands_in(cell: Cell, size: int) -> list[tuple[int, ...]]:
    if cell == INSURANCE:
        return list(product(VALUES[1:], repeat=OPENING_CARDS))
    return [held for held, place in _undecided_hands(size).items() if place._replace(up=cell.up) == cell]


@cache
def _undecided_hands(size: int) -> dict[tuple[int, ...], Cell]:
    hands = {held: hand_of(held) for held in product(VALUES, repeat=size) if not hand_of(held[:2]).blackjack}
    return {held: cell_of(hand, ACE) for held, hand in hands.items() if hand.total.points < BEST_TOTAL}


def _cards_for(values: list[int], rng: Random) -> list[Card]:
    cards: list[Card] = []
    for value in values:
        alike = [card for card in DECK if card.value == value]
        cards.append(rng.choice([card for card in alike if card not in cards] or alike))
    return cards


def _beside(line: tuple[int, ...], item: int) -> list[int]:
    return [other for other in line if abs(line.index(other) - line.index(item)) == 1]
