"""An exam must ask every bet of the ramp, and index plays on both sides of their index."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from itertools import combinations_with_replacement
from typing import TYPE_CHECKING, NamedTuple

from blackjack_qt.advice.position import Position, hand_of, position_for
from blackjack_qt.advice.rows import INSURANCE, cell_of
from blackjack_qt.counting.plays import ORDER, Indices, Play
from blackjack_qt.counting.ramps import Bet
from blackjack_qt.counting.systems import Count
from blackjack_qt.game.cards import VALUES
from blackjack_qt.game.hands import OPENING_CARDS
from blackjack_qt.game.moves import Move
from blackjack_qt.game.rules import Rules
from blackjack_qt.training.exams import bet_due

if TYPE_CHECKING:
    from blackjack_qt.training.counter import CardCounter

NEAR = 3
"""On the chart's side of an index, a hand tests it only within so many steps of the count."""
TIMES_EACH_BET = 3
PLAYS_EACH_SIDE = 6


class Side(Enum):
    """An index play is asked at a count that is on some of these sides of its index."""

    FROM_THE_INDEX = auto()
    UNDER_THE_INDEX = auto()
    OFF_THE_CHART = auto()
    ON_THE_CHART = auto()
    INSURED = auto()
    UNINSURED = auto()


TIMES_EACH_SIDE = dict.fromkeys(Side, PLAYS_EACH_SIDE) | {Side.INSURED: 1, Side.UNINSURED: 1}

Topic = Bet | Side
"""An exam asks for a bet, or for one side of an index."""


class IndexQuestion(NamedTuple):
    """One of the player's indices decides a move at this count."""

    play: Play
    true_count: int
    due: Move
    charted: Move

    @property
    def is_off_the_chart(self) -> bool:
        return self.due is not self.charted

    @property
    def sides(self) -> list[Side]:
        sides = [
            Side.FROM_THE_INDEX if self.true_count >= self.play.index else Side.UNDER_THE_INDEX,
            Side.OFF_THE_CHART if self.is_off_the_chart else Side.ON_THE_CHART,
        ]
        if self.play.cell == INSURANCE:
            sides.append(Side.INSURED if self.due is Move.INSURE else Side.UNINSURED)
        return sides


class IndexHand(NamedTuple):
    """Dealing one of these pairs of card values against the play's up card asks a question."""

    openings: list[tuple[int, ...]]
    question: IndexQuestion


def index_question(counter: "CardCounter", position: Position, true_count: int) -> IndexQuestion | None:
    """Return the question that a decision asks of the player's indices, or None if the chart is enough."""
    learnt = filter(None, (counter.indices.play_for(position.cell, move) for move in ORDER))
    plays = [play for play in learnt if _changes_the_move(counter, position, play)]
    if not plays:
        return None
    play = min(plays, key=lambda each: counts_from(each, true_count))
    charted = replace(counter, indices=Indices()).move(position, true_count)
    question = IndexQuestion(play, true_count, counter.move(position, true_count), charted)
    is_near = counts_from(play, true_count) <= NEAR * counter.method.system.step_width(counter.decks)
    return question if is_near or question.is_off_the_chart else None


def counts_from(play: Play, true_count: int) -> int:
    """Return how far a count is from changing a play: 1 at its index, and 1 just under it."""
    return max(play.index - true_count, true_count - play.index + 1)


def is_telling(counter: "CardCounter", position: Position, question: IndexQuestion) -> bool:
    """Say whether the answer shows that the index is known, since nothing would excuse the other one."""
    plausible = counter.plausible_counts_in(position)
    if any(counter.move(position, each) is not question.due for each in plausible):
        return False
    if not question.is_off_the_chart:
        return True
    grade = counter.grade_move(question.charted, position)
    return grade is not None and counter.reconsider(grade, position).mistake


class Coverage:
    """This keeps track of what an exam has still to ask. What no hand or count can ask is left out."""

    def __init__(self, rules: Rules, counter: "CardCounter") -> None:
        self.rules, self.counter, self._ramp = rules, counter, counter.method.ramp
        self._all_counts = counter.method.system.counts(rules.decks)
        self.hands = [hand for play in counter.indices.plays for hand in self._hands_for(play)]
        self.counts: dict[Topic, set[int]] = {}
        """Each topic can be asked at these true counts."""
        for count in self._all_counts:
            self.counts.setdefault(bet_due(self._ramp, count), set()).add(count)
        for _, question in self.hands:
            for side in question.sides:
                self.counts.setdefault(side, set()).add(question.true_count)
        self.missing = Counter({topic: _times(topic) for topic in self.counts})
        self.asked = Counter[Play]()

    def note_bet(self, count: Count) -> None:
        """Count a bet as asked, unless it is a raise that a fair estimate of the decks would not make."""
        method, lowest = self.counter.method, self._ramp.whole_bets()[0]
        due = bet_due(self._ramp, method.true_count(count))
        plausible = [bet_due(self._ramp, each) for each in method.plausible_counts(count, self.rules.decks)]
        if due.total <= lowest.total or lowest not in plausible:
            self.missing -= Counter([due])

    def note_move(self, position: Position) -> None:
        question = index_question(self.counter, position, self.counter.true_count_in(position))
        if question and is_telling(self.counter, position, question):
            self.missing -= Counter(question.sides)
            self.asked[question.play] += 1

    def _hands_for(self, play: Play) -> Iterator[IndexHand]:
        """Yield the questions that an opening hand can ask of a play, at the counts that the ramp plays."""
        openings = [
            values
            for values in combinations_with_replacement(VALUES, OPENING_CARDS)
            if not (hand := hand_of(values)).blackjack
            and play.cell in (INSURANCE, cell_of(hand, play.cell.up))
        ]
        if not openings:
            return
        position = position_for(self.rules, play.cell, hand_of(openings[0]))
        reach = 2 * NEAR * self.counter.method.system.step_width(self.rules.decks)
        for count in filter(self._ramp.bet, self._all_counts):
            if counts_from(play, count) > reach:
                continue
            question = index_question(self.counter, position, count)
            if question and question.play == play:
                yield IndexHand(openings, question)


def _times(topic: Topic) -> int:
    return TIMES_EACH_SIDE[topic] if isinstance(topic, Side) else TIMES_EACH_BET


def _changes_the_move(counter: "CardCounter", position: Position, play: Play) -> bool:
    return counter.move(position, play.index) is not counter.move(position, play.index - 1)
