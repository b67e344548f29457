"""Marking an exam finds each error, and the skill that is to blame for it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from blackjack_qt.counting.ramps import BetLimits
from blackjack_qt.counting.systems import (
    Count,
    estimate_step,
)
from blackjack_qt.game.cards import Card
from blackjack_qt.game.money import from_chips
from blackjack_qt.services.coach.coaching import grade_decision, moves_of
from blackjack_qt.services.coach.counters import card_counter
from blackjack_qt.services.exam.live_exam import ExamRound, LiveExam
from blackjack_qt.storage.queries.history import RoundRecord
from blackjack_qt.training.exam_report import ExamReport, Miscount, Misjudgement, Misplay, Skill, Slip
from blackjack_qt.training.exams import Check
from blackjack_qt.training.grading import BetGrade, Decision
from blackjack_qt.training.recounts import Recount

if TYPE_CHECKING:
    from blackjack_qt.training.counter import CardCounter


class Action(NamedTuple):
    """The player made this bet or move."""

    round: int
    card: int
    actual: Count
    suits: Callable[[Count], bool]
    """This says whether a flawless counter would do the same at a given count."""
    slip: Slip | None
    is_close_call: bool
    """A close call is a slip only if a check shows an error that explains it."""


class Belief(NamedTuple):
    """Holds how far out the player's answers were at a check."""

    running: int = 0
    cards: int = 0
    """An estimate that was near enough is out by 0."""


def mark(exam: LiveExam) -> ExamReport:
    return Marker(exam).report()


class Marker:
    """A marker goes through an exam from one check to the next."""

    def __init__(self, exam: LiveExam) -> None:
        exam.catch_up()
        self._exam, self._rules, self._method = exam, exam.saved.table.rules, exam.saved.method
        self._counter: CardCounter = card_counter(self._rules, self._method)
        self._count = partial(self._method.system.count, self._rules.decks)
        self._limits = BetLimits(0, self._rules.max_bet)
        self._seen: list[Card] = []
        self._bets: list[BetGrade] = []
        self._actions: list[Action] = []
        """Only the actions since the last check are kept."""
        self._slips: list[Slip] = []
        self._belief, self._checked_at, self._moves = Belief(), 0, 0

    def report(self) -> ExamReport:
        rounds = self._exam.rounds
        for number, played in enumerate(rounds):
            self._go_through(number, played)
        self._blame(self._belief)
        checks = sum(played.check is not None for played in rounds)
        asked = {Skill.COUNT: checks, Skill.DECKS: checks, Skill.BETS: len(rounds), Skill.PLAYS: self._moves}
        slips = tuple(sorted(self._slips, key=lambda slip: (slip.round, slip.card)))
        return ExamReport(asked, slips, tuple(self._bets), self._exam.is_over)

    def _go_through(self, number: int, played: ExamRound) -> None:
        opening = played.record.shoes[0].undealt
        self._add_bet(number, from_chips(played.bet), self._count(opening))
        for _, made in moves_of(played.record):
            if made:
                self._add_move(
                    number, made, len(self._seen) + max(0, sum(opening) - sum(made.position.unseen))
                )
        self._seen += as_shown(played.record)
        if played.check:
            self._check(number, played.check, self._count(played.record.shoes[-1].undealt))

    def _add_bet(self, number: int, bet: int, count: Count) -> None:
        grade, card = self._counter.grade_bet(bet, count, self._limits), len(self._seen)
        slip = Slip(Skill.BETS, number, card, grade, grade.shortfall) if bet != grade.due else None
        self._bets.append(grade)
        self._actions.append(
            Action(number, card, count, partial(self._bet_suits, bet), slip, grade.is_close_call)
        )

    def _add_move(self, number: int, made: Decision, card: int) -> None:
        grade = grade_decision(made)
        slip = Slip(Skill.PLAYS, number, card, Misplay(made.position.cell, grade), grade.shortfall)
        count, suits = self._count(made.position.unseen), partial(self._move_suits, made)
        self._moves += 1
        is_off = grade.mistake or (grade.is_close_call and grade.by_index)
        self._actions.append(
            Action(number, card, count, suits, slip if is_off else None, grade.is_close_call)
        )

    def _bet_suits(self, bet: int, count: Count) -> bool:
        return bet == self._counter.bet(self._method.true_count(count), self._limits)

    def _move_suits(self, made: Decision, count: Count) -> bool:
        return made.move is self._counter.move(made.position, self._method.true_count(count))

    def _check(self, number: int, said: Check, actual: Count) -> None:
        """Mark a check. An error that is only carried forward is not counted again."""
        out_by, card = said.unseen - actual.unseen, len(self._seen)
        belief = Belief(
            said.running - actual.running, out_by if abs(out_by) > estimate_step(self._rules.decks) else 0
        )
        if belief.running not in (0, self._belief.running):
            self._slips.append(Slip(Skill.COUNT, number, card, self._miscount(said, actual, belief)))
        if belief.cards:
            self._slips.append(Slip(Skill.DECKS, number, card, Misjudgement(said.unseen, actual.unseen)))
        self._blame(belief)
        self._belief, self._checked_at = belief, card

    def _miscount(self, said: Check, actual: Count, belief: Belief) -> Miscount:
        (start, end), system, last = self._where_it_changed(belief), self._method.system, self._checked_at
        before = actual.running - system.count_of(self._seen[last:]) + self._belief.running
        recount = Recount(
            system, before, tuple(self._seen[last:]), said.running, range(start - last, end - last)
        )
        return Miscount(said.running, actual.running, range(start + 1, end + 1), recount)

    def _where_it_changed(self, belief: Belief) -> tuple[int, int]:
        """Return the cards between the last action that fits only the old error and the first of the new."""
        start, end = self._checked_at, len(self._seen)
        for action in self._actions:
            old, new = (_suits_running(action, each) for each in (self._belief, belief))
            if new and not old and action.slip and not action.is_close_call and action.card > start:
                return start, action.card
            if old and not new and action.card < end:
                start = action.card
        return start, end

    def _blame(self, belief: Belief) -> None:
        """Record the slips since the last check, given how far out the player was before and after."""
        for action in self._actions:
            cause = _cause(action, (self._belief, belief))
            if action.slip and (cause or not action.is_close_call):
                self._slips.append(action.slip._replace(skill=cause or action.slip.skill))
        self._actions = []


def _cause(action: Action, beliefs: Sequence[Belief]) -> Skill | None:
    if any(each.running and _suits_running(action, each) for each in beliefs):
        return Skill.COUNT
    if any(each.cards and action.suits(action.actual.misjudged(each.cards)) for each in beliefs):
        return Skill.DECKS
    return None


def _suits_running(action: Action, belief: Belief) -> bool:
    return action.suits(action.actual._replace(running=action.actual.running + belief.running))


def as_shown(record: RoundRecord) -> Iterator[Card]:
    """Yield a round's cards in the order that they can be counted: the hidden one when it is turned."""
    round_ = record.saved.opening
    for given in record.saved.inputs:
        before, round_ = round_, round_.apply(given)
        is_hidden = round_.rules.hole_card and len(round_.dealer) == 1 and not before.dealer
        if isinstance(given, Card) and not is_hidden:
            yield given
        if round_.rules.hole_card and round_.turned and not before.turned:
            yield round_.dealer[0]
