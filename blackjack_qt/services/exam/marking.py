"""Marking an exam finds each error, and the skill that is to blame for it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from blackjack_qt.counting.ramps import Bet, BetLimits
from blackjack_qt.counting.systems import Count, estimate_step
from blackjack_qt.game.cards import Card
from blackjack_qt.services.coach.coaching import grade_decision, moves_of
from blackjack_qt.services.exam.live_exam import ExamRound, LiveExam
from blackjack_qt.storage.queries.history import RoundRecord
from blackjack_qt.training.exam_coverage import IndexQuestion, index_question, is_telling
from blackjack_qt.training.exam_report import (
    Answer,
    BetAnswer,
    DepartureAnswer,
    ExamReport,
    Miscount,
    Misjudgement,
    Misplay,
    Skill,
    Slip,
    WrongMove,
    WrongShoe,
)
from blackjack_qt.training.exams import LEAVE, Check, bet_due
from blackjack_qt.training.grading import BetGrade, Decision, Mark, mark_of, stakes_of
from blackjack_qt.training.recounts import Recount


class Action(NamedTuple):
    round: int
    card: int
    actual: Count
    suits: Callable[[Count], bool]
    """This says whether a flawless counter would do the same at a given count."""
    slip: Slip | None
    is_close_call: bool
    """A close call is a slip only if a check shows an error that explains it."""
    answer: Answer | None


class Belief(NamedTuple):
    """The player's answers at a check were out by this much."""

    running: float = 0
    cards: int = 0
    """An estimate that was near enough is out by 0."""


def mark(exam: LiveExam) -> ExamReport:
    return Marker(exam).report()


class Marker:
    """A marker goes through an exam from one check to the next."""

    def __init__(self, exam: LiveExam) -> None:
        exam.catch_up()
        self._exam, self._rules, self._method = exam, exam.saved.table.rules, exam.saved.method
        self._counter = exam.coverage.counter
        self._count = partial(self._method.system.count, self._rules.decks)
        self._limits = BetLimits(0, self._rules.max_bet)
        self._seen: list[Card] = []
        """Only the cards of the latest shoe are kept."""
        self._answers: list[Answer] = []
        self._index_rounds: set[int] = set()
        self._asked = dict.fromkeys(Skill, 0)
        self._bets: list[BetGrade] = []
        self._actions: list[Action] = []
        """Only the actions since the last check are kept."""
        self._slips: list[Slip] = []
        self._belief, self._checked_at = Belief(), 0

    def report(self) -> ExamReport:
        rounds = self._exam.rounds
        for number, played in enumerate(rounds):
            self._go_through(number, played)
        self._blame(self._belief)
        slips = tuple(sorted(self._slips, key=lambda slip: (slip.round, slip.card)))
        is_complete = self._exam.is_over and not self._exam.saved.is_one_shoe
        answers, index_rounds = tuple(self._answers), frozenset(self._index_rounds)
        return ExamReport(self._asked, slips, tuple(self._bets), answers, index_rounds, is_complete)

    def _go_through(self, number: int, played: ExamRound) -> None:
        opening = played.record.shoes[0].undealt
        if not played.record.shoes[0].gone:
            self._blame(self._belief)
            self._belief, self._checked_at, self._seen = Belief(), 0, []
        self._add_bet(number, played.bet, self._count(opening))
        for _, made in moves_of(played.record):
            if made:
                shown = max(0, sum(opening) - sum(made.position.unseen))
                self._add_move(number, made, len(self._seen) + shown)
        self._seen += as_shown(played.record)
        if played.check:
            self._check(number, played.check, self._count(played.record.shoes[-1].undealt))

    def _add_bet(self, number: int, bet: Bet, count: Count) -> None:
        grade, card = self._counter.grade_bet(stakes_of(bet), count, self._limits), len(self._seen)
        answer = BetAnswer(Skill.BETS, bet_due(self._method.ramp, grade.true_count), bet)
        slip = Slip(Skill.BETS, number, card, grade)
        if LEAVE in (bet, answer.due):
            grade = grade._replace(
                mark=self._mark_leaving(answer, count),
                has_left=bet == LEAVE,
                should_leave=answer.due == LEAVE,
            )
            slip = slip._replace(what=WrongShoe(bet == LEAVE, grade.true_count, grade.system))
        self._asked[Skill.BETS] += 1
        self._bets.append(grade)
        suits, wrong = partial(self._bet_suits, bet), slip if bet != answer.due else None
        self._actions.append(Action(number, card, count, suits, wrong, grade.is_close_call, answer))

    def _mark_leaving(self, answer: BetAnswer, count: Count) -> Mark:
        plausible = self._method.plausible_counts(count, self._rules.decks)
        return mark_of(answer.made, answer.due, (bet_due(self._method.ramp, each) for each in plausible))

    def _add_move(self, number: int, made: Decision, card: int) -> None:
        grade, count = grade_decision(made), self._count(made.position.unseen)
        question = index_question(self._counter, made.position, self._method.true_count(count))
        skill = Skill.INDICES if question else Skill.PLAYS
        is_off = grade.mistake or (grade.is_close_call and grade.by_index)
        slip = Slip(skill, number, card, Misplay(made.position.cell, grade)) if is_off else None
        loss = grade.shortfall / grade.bet
        answer: Answer | None = WrongMove(skill, number, loss) if loss else None
        if question:
            self._index_rounds.add(number)
            if question.is_off_the_chart and made.move in (question.due, question.charted):
                answer = self._departure(made, question)
        self._asked[skill] += 1
        suits = partial(self._move_suits, made)
        self._actions.append(Action(number, card, count, suits, slip, grade.is_close_call, answer))

    def _departure(self, made: Decision, question: IndexQuestion) -> DepartureAnswer | None:
        if not is_telling(self._counter, made.position, question):
            return None
        return DepartureAnswer(Skill.INDICES, question.play, made.move is question.charted)

    def _bet_suits(self, bet: Bet, count: Count) -> bool:
        return bet == bet_due(self._method.ramp, self._method.true_count(count))

    def _move_suits(self, made: Decision, count: Count) -> bool:
        return made.move is self._counter.move(made.position, self._method.true_count(count))

    def _check(self, number: int, said: Check, actual: Count) -> None:
        """Mark a check. An error that is only carried forward is not counted again."""
        self._asked[Skill.COUNT] += 1
        out_by, card = 0, len(self._seen)
        if self._method.system.is_balanced:
            self._asked[Skill.DECKS] += 1
            out_by = said.unseen - actual.unseen
        is_misjudged = abs(out_by) > estimate_step(self._rules.decks)
        belief = Belief(said.running - actual.running, out_by if is_misjudged else 0)
        if belief.running not in (0, self._belief.running):
            self._slips.append(Slip(Skill.COUNT, number, card, self._miscount(said, actual, belief)))
        if belief.cards:
            self._slips.append(Slip(Skill.DECKS, number, card, Misjudgement(said.unseen, actual.unseen)))
        self._blame(belief)
        self._belief, self._checked_at = belief, card

    def _miscount(self, said: Check, actual: Count, belief: Belief) -> Miscount:
        (start, end), system, last = self._where_it_changed(belief), self._method.system, self._checked_at
        cards = tuple(self._seen[last:])
        before = actual.running - system.count_of(cards) + self._belief.running
        recount = Recount(system, before, cards, said.running, range(start - last, end - last))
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
            if answer := action.answer:
                self._answers.append(answer._replace(skill=cause) if action.slip and cause else answer)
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
