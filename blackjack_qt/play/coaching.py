"""Going over a round: what was seen at each moment, and how good each decision was."""

from collections.abc import Iterator
from typing import NamedTuple

from blackjack_qt.advice.grading import Grade, grade
from blackjack_qt.advice.position import position_in
from blackjack_qt.advice.rows import INSURANCE, Cell, Section, cell_of
from blackjack_qt.game.cards import VALUES, Card
from blackjack_qt.game.moves import Move
from blackjack_qt.game.scenes import Scene, scene_of, scenes_between
from blackjack_qt.play.hints import Hint, hint_for
from blackjack_qt.storage import grades, history
from blackjack_qt.storage.history import Record
from blackjack_qt.storage.purses import Yardstick
from blackjack_qt.storage.statistics import Habit


class Verdict(NamedTuple):
    number: int
    hint: Hint
    """The advice as it stood, whether or not it was shown."""
    grade: Grade
    yardstick: Yardstick
    hinted: bool


class Moment(NamedTuple):
    """A stop in a replay: the scenes that lead to it, and the decision made there, if any."""

    scenes: tuple[Scene, ...]
    verdict: Verdict | None = None


def judge(hint: Hint, move: Move, yardstick: Yardstick, hinted: bool) -> Grade:
    """Following a hint is never a mistake, even where the hint overrules the chart."""
    exact = grade(move, hint.advice.values, hint.position.hand.bet)
    if yardstick is Yardstick.EXACT or (hinted and not exact.mistake):
        return exact
    return grade(move, hint.charted, hint.position.hand.bet)


def grade_next_round() -> bool:
    """Returns whether there was one. Rounds are graded from what was saved, so a kill loses no grade."""
    saved = grades.ungraded_round()
    record = history.record_of(saved.id) if saved else None
    if record is None:
        return False
    rules = record.saved.opening.rules
    if (edge := grades.known_edge(record.saved, rules)) is None:
        from blackjack_qt.advice.chart import chart

        edge = chart(rules).player_edge
    decisions = [_decision(moment.verdict) for moment in _moments(record) if moment.verdict]
    grades.save_grades(record.saved, decisions, edge, _cards_seen_and_due(record))
    return True


def replay(round_id: int) -> list[Moment]:
    """Empty for a round that has been erased."""
    record = history.record_of(round_id)
    return list(_moments(record)) if record else []


def habit_cell(habit: Habit) -> Cell:
    return Cell(Section(habit.section), habit.row, habit.up)


def _moments(record: Record) -> Iterator[Moment]:
    saved, round_ = record.saved, record.saved.opening
    scenes = [scene_of(round_, record.shoes[0])]
    for number, (given, shoe) in enumerate(zip(saved.inputs, record.shoes[1:], strict=True)):
        if isinstance(given, Move) and (position := position_in(scene_of(round_, shoe))):
            yardstick, hinted = saved.players[position.hand.seat].yardstick, number in saved.hinted
            hint = hint_for(position)
            graded = judge(hint, given, yardstick, hinted)
            yield Moment(tuple(scenes), Verdict(number, hint, graded, yardstick, hinted))
            scenes = []
        before, round_ = round_, round_.apply(given)
        scenes += scenes_between(before, round_, shoe)
    yield Moment(tuple(scenes))


def _decision(verdict: Verdict) -> grades.Decision:
    position, graded = verdict.hint.position, verdict.grade
    cell = INSURANCE if position.insuring else cell_of(position.hand, position.up)
    return grades.Decision(
        verdict.number, position.hand.seat, *cell, graded.move, graded.best, graded.cost, verdict.hinted
    )


def _cards_seen_and_due(record: Record) -> tuple[list[float], list[float]]:
    seen, due = [0.0] * len(VALUES), [0.0] * len(VALUES)
    for given, shoe in zip(record.saved.inputs, record.shoes[1:], strict=True):
        if isinstance(given, Card):
            before = shoe.unseen([given])
            seen[given.value - 1] += 1
            due = [so_far + count / sum(before) for so_far, count in zip(due, before, strict=True)]
    return seen, due
