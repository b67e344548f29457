"""The chart and some indices are turned into look-up tables of what a hand becomes."""

from functools import cache

import numpy as np

from blackjack_qt.advice.chart import chart_values
from blackjack_qt.advice.position import Position, question_after_the_check
from blackjack_qt.advice.rows import Cell
from blackjack_qt.counting.plays import Indices
from blackjack_qt.counting.simulator.states import Numbers, RuleTables
from blackjack_qt.game.cards import VALUES
from blackjack_qt.game.hands import BEST_TOTAL, Hand
from blackjack_qt.game.moves import HANDS_AFTER, Move, asks_to_surrender

MAY_NOT_SPLIT = len(VALUES)
NO_TURN = 2 * len(VALUES)
"""A context is the up card's value less 1, plus `MAY_NOT_SPLIT` once the hands are all used, or else this."""


class Strategy:
    """The next state is indexed by context, state and count. A hand that stands or is over keeps its own."""

    def __init__(self, tables: RuleTables, indices: Indices, counts: range) -> None:
        self._counts = counts
        self._rules, self._states, self._indices = tables.rules, tables.player, indices
        self._moves_in = cache(self._moves_by_count)
        numbers = np.arange(len(self._states.hands))
        self.after_move: Numbers = np.tile(numbers[:, None], (NO_TURN + 1, 1, len(self._counts)))
        self.before_check = self.after_move.copy()
        """This table answers the offer of an early surrender, where that is a question of its own."""
        for state, hand in enumerate(self._states.hands):
            for up in () if hand.needs_card else VALUES:
                self._fill_in(state, hand, up)
        insurance = indices.insurance if self._rules.insurance else None
        self.insures = np.array([bool(insurance and insurance.says_yes(count)) for count in self._counts])

    def _fill_in(self, state: int, hand: Hand, up: int) -> None:
        rules, asks = self._rules, asks_to_surrender(self._rules, up)
        for context, hands in ((up - 1, 1), (up - 1 + MAY_NOT_SPLIT, rules.max_hands)):
            position = Position(rules, hand, up, (), hands, question=question_after_the_check(rules, up))
            if position.moves:
                self.after_move[context, state] = self._states_after(position)
        if asks and Move.SURRENDER in (position := Position(rules, hand, up, ())).moves:
            after = self._states_after(position)
            given_up = self._states.number(hand._replace(surrendered=True))
            self.before_check[up - 1, state] = np.where(np.equal(after, given_up), given_up, state)

    def _states_after(self, position: Position) -> list[int]:
        values = chart_values(position)
        moves = self._moves_in(position.cell, tuple(values.items()))
        if position.hand.total.points == BEST_TOTAL and not position.hand.is_one_short(self._rules):
            moves = [Move.STAND] * len(moves)
        after = {move: self._states.number(HANDS_AFTER[move](position.hand)[0]) for move in set(moves)}
        return [after[move] for move in moves]

    def _moves_by_count(self, cell: Cell, values: tuple[tuple[Move, float], ...]) -> list[Move]:
        chart = dict(values)
        if not any(self._indices.play_for(cell, move) for move in chart):
            return [self._indices.move(cell, chart, 0)] * len(self._counts)
        return [self._indices.move(cell, chart, count) for count in self._counts]
