"""A counter's bets and plays are graded by their own method, at the cost for the count's average shoe."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from blackjack_qt.advice.chart import chart_values
from blackjack_qt.advice.position import Position, Question
from blackjack_qt.advice.rows import Values, best_of
from blackjack_qt.advice.values import advise
from blackjack_qt.counting.indices import tilted_shoe
from blackjack_qt.counting.method import Method
from blackjack_qt.counting.plays import ORDER, Indices, Play
from blackjack_qt.counting.ramps import Bet, BetLimits, as_one_hand
from blackjack_qt.counting.removal import Edge
from blackjack_qt.counting.systems import Count
from blackjack_qt.game.hands import BEST_TOTAL
from blackjack_qt.game.money import from_chips
from blackjack_qt.game.moves import Move
from blackjack_qt.training.grading import (
    BetGrade,
    Mark,
    MoveGrade,
    Stakes,
    bet_mark,
    is_best,
    mark_of,
    stakes_of,
)

SAME_RISK = 0.15
"""A bet on another number of hands is the ramp's if its risk is within this share, as chips come in steps."""


@dataclass(frozen=True)
class CardCounter:
    """This flawless counter has a player's method, and knows only the indices that they have learnt."""

    method: Method
    indices: Indices
    edge: Edge
    decks: int
    derived: Indices
    """These are all of the table's indices, learnt or not, as they were derived."""

    def bet(self, true_count: int, limits: BetLimits) -> Stakes:
        """Return the ramp's bet on each hand within these limits, in tenths of a chip."""
        return stakes_of(limits.fit(self.method.ramp.whole_bet(true_count)))

    def true_count_in(self, position: Position) -> int:
        return self.method.true_count(self._count_in(position))

    def plausible_counts_in(self, position: Position) -> range:
        return self.method.plausible_counts(self._count_in(position), self.decks)

    def move(self, position: Position, true_count: int) -> Move:
        if position.question is Question.EARLY_SURRENDER:
            whole_hand = self.move(replace(position, question=Question.PLAY), true_count)
            return Move.SURRENDER if whole_hand is Move.SURRENDER else Move.DECLINE
        if position.hand.total.points == BEST_TOTAL and position.question is not Question.INSURANCE:
            return Move.STAND
        return self.indices.move(position.cell, chart_values(position), true_count)

    def grade_bet(self, bet: Stakes, count: Count, limits: BetLimits) -> BetGrade:
        true_count, edge = self.method.true_count(count), self.edge.at(self._true_count(count))
        due = self.bet(true_count, limits)
        options = [self.bet(each, limits) for each in self.method.plausible_counts(count, self.decks)]
        mark = bet_mark(self._taken_for(bet, [due, *options], limits), due, options)
        is_low = as_one_hand(bet) < as_one_hand(due)
        shortfall = max(0, (sum(due) - sum(bet)) * edge) if is_low or edge < 0 else 0
        gain = sum(bet) * (edge - self.edge.off_the_top)
        return BetGrade(mark, bet, due, true_count, shortfall, gain, self.method.system)

    def _taken_for(self, bet: Stakes, options: Sequence[Stakes], limits: BetLimits) -> Stakes:
        """Return the option that a bet stands for on other hands, as 2x150 does for 200, or else the bet."""
        if bet in (stakes_of(limits.fit(each)) for each in self.method.ramp.whole_bets()):
            return bet
        return next((each for each in options if _is_same_risk(bet, each, from_chips(limits.unit))), bet)

    def grade_move(self, move: Move, position: Position) -> MoveGrade | None:
        """Grade a move by the indices, or return None where none has a say and the chart is the yardstick."""
        true_count, charted = self.true_count_in(position), best_of(chart_values(position))
        due = self.move(position, true_count)
        play = self._play_between(position, due, charted if move is due else move)
        if play is None and due is charted:
            return None
        mark = mark_of(move, due, (self.move(position, each) for each in self.plausible_counts_in(position)))
        return self._as_right(move, position, true_count, play)._replace(mark=mark, best=due)

    def reconsider(self, grade: MoveGrade, position: Position) -> MoveGrade:
        """Overrule a grade if the move is right by another of the table's indices, or for the exact cards."""
        if grade.mark is Mark.RIGHT:
            return grade
        if right := self._by_another_index(grade, position, self.true_count_in(position)):
            return right
        if not grade.mistake:
            return grade
        if is_best(grade.move, exact := advise(position).values):
            mark = Mark.RIGHT_FOR_THE_CARDS
            return MoveGrade(mark, grade.move, grade.move, exact, grade.bet, overruled=grade)
        if any(self._by_another_index(grade, position, each) for each in self.plausible_counts_in(position)):
            return grade._replace(mark=Mark.CLOSE_CALL, overruled=grade)
        return grade

    def _by_another_index(self, grade: MoveGrade, position: Position, true_count: int) -> MoveGrade | None:
        move, due = grade.move, self.move(position, true_count)
        for indices in self.method.choices.alternatives(self.derived, position.cell):
            other = replace(self, indices=indices)
            play = other._play_between(position, move, due)
            if play and other.move(position, true_count) is move:
                return self._as_right(move, position, true_count, play)._replace(overruled=grade)
        return None

    def _as_right(self, move: Move, position: Position, true_count: int, play: Play | None) -> MoveGrade:
        """Grade a move as right by an index, with what it gains over the chart's."""
        values, bet, system = self.values(position), position.hand.bet, self.method.system
        gain = (values[move] - values[best_of(chart_values(position))]) * bet
        return MoveGrade(Mark.RIGHT, move, move, values, bet, true_count, play, gain, system=system)

    def _count_in(self, position: Position) -> Count:
        return self.method.system.count(self.decks, position.unseen)

    def _true_count(self, count: Count) -> float:
        system = self.method.system
        return min(max(float(system.true_count(count)), -system.reach), system.reach)

    def values(self, position: Position) -> Values:
        count = self._count_in(position)
        out = [*(card.value for card in position.hand.cards), position.up]
        shoe = tilted_shoe(position.rules, self.method.system, out, self._true_count(count))
        return advise(replace(position, unseen=shoe)).values

    def _play_between(self, position: Position, one: Move, other: Move) -> Play | None:
        if one is other:
            return None
        if position.question is Question.EARLY_SURRENDER:
            return self.indices.play_for(position.cell, Move.SURRENDER)
        return self.indices.play_for(position.cell, min(one, other, key=ORDER.index))


def _is_same_risk(bet: Stakes, other: Stakes, unit: int) -> bool:
    if not bet or not other or len(bet) == len(other):
        return False
    is_near = abs(as_one_hand(bet) / as_one_hand(other) - 1) <= SAME_RISK
    return is_near or bet == Bet(other[0], len(other)).on_at_most(len(bet), unit).each
