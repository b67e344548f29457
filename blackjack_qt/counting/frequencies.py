"""The frequencies of true counts and hands only rank the index plays, so they are approximate."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import product
from math import ceil

import numpy as np

from blackjack_qt.advice.chart import column
from blackjack_qt.advice.engine.endings import Floats
from blackjack_qt.advice.position import BLACKJACK_WITH, hand_of
from blackjack_qt.advice.rows import Cell, Section, best_of, cell_of
from blackjack_qt.counting.systems import CountingSystem
from blackjack_qt.game.cards import DECK, VALUES
from blackjack_qt.game.hands import BEST_TOTAL, OPENING_CARDS, total_of_values
from blackjack_qt.game.moves import Move
from blackjack_qt.game.rules import Rules
from blackjack_qt.game.shoe import full_counts

EXACT_COUNTS = np.arange(-30, 30, 0.1) + 0.05
SHARES = dict(zip(VALUES, (count / len(DECK) for count in full_counts(1)), strict=True))
SEEN_AT_A_DECISION = 3


def count_frequencies(rules: Rules, system: CountingSystem) -> Floats:
    """Return the chance of each of `EXACT_COUNTS`, from a normal curve that widens as the shoe empties."""
    size = rules.decks * len(DECK)
    seen = SEEN_AT_A_DECISION + np.arange(max(1, ceil(size * rules.penetration / 100)))
    variance = sum(share * tag**2 for share, tag in zip(SHARES.values(), system.tags, strict=True))
    spread = len(DECK) * np.sqrt(variance * seen / ((size - seen) * (size - 1)))
    curves = np.exp(-((EXACT_COUNTS / spread[:, None]) ** 2) / 2)
    chances: Floats = (curves / curves.sum(axis=1, keepdims=True)).mean(axis=0)
    return chances


def hand_frequencies(rules: Rules, up: int) -> Mapping[tuple[Cell, bool], float]:
    """Return how often a round meets each cell, with two cards and with more. Splits are left out."""
    cells, found = column(rules, up).cells, defaultdict[tuple[Cell, bool], float](float)
    played = SHARES[up] * (1 - rules.checks * SHARES.get(BLACKJACK_WITH.get(up, 0), 0))
    hands = defaultdict[tuple[int, ...], float](float)
    for first, second in product(VALUES, repeat=OPENING_CARDS):
        hands[min(first, second), max(first, second)] += played * SHARES[first] * SHARES[second]
    while hands:
        drawing, hands = hands, defaultdict(float)
        for cards, chance in drawing.items():
            cell, is_opening = cell_of(hand_of(cards), up), len(cards) == OPENING_CARDS
            legal = (
                cells[cell] if is_opening else {move: cells[cell][move] for move in (Move.HIT, Move.STAND)}
            )
            found[cell, is_opening] += chance
            if cell.section is Section.PAIRS and best_of(legal) is not Move.SPLIT:
                found[Cell(Section.HARD, sum(cards), up), True] += chance
            for value in VALUES if best_of(legal) is Move.HIT else ():
                if total_of_values((*cards, value)).points < BEST_TOTAL:
                    hands[tuple(sorted((*cards, value)))] += chance * SHARES[value]
    return found
