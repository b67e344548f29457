"""What passes each step of the counter's path."""

import pytest

from blackjack_qt.training.exams import ExamScore
from blackjack_qt.training.path import (
    Stage,
    accuracy_stage,
    chart_stage,
    exam_stage,
    next_stage,
    running_stage,
)
from blackjack_qt.training.records import DrillResult

GOOD, SLOW, WRONG = DrillResult(1, 1, 0, 30), DrillResult(1, 1, 0, 30.1), DrillResult(0, 1, 1, 20)


def test_the_chart_takes_three_hundred_hands():
    assert [chart_stage(hands).is_passed for hands in (0, 299, 300, 341)] == [
        False,
        False,
        True,
        True,
    ]
    assert (chart_stage(150).progress, chart_stage(341).done) == (0.5, 340)


@pytest.mark.parametrize(
    ("decks", "good"),
    [
        ([], 0),
        ([GOOD, SLOW, WRONG, GOOD], 2),
        ([GOOD, SLOW, WRONG, GOOD, GOOD], 3),
        ([GOOD, SLOW, WRONG, GOOD, GOOD, WRONG], 2),
    ],
)
def test_the_running_count_takes_three_good_decks_of_the_last_five(decks, good):
    standing = running_stage(decks)
    assert (standing.done, standing.is_passed) == (good, good == 3)


@pytest.mark.parametrize(
    ("stage", "scores", "is_passed"),
    [
        (Stage.TRUE_COUNT, [], False),
        (Stage.TRUE_COUNT, [20, 20], False),
        (Stage.TRUE_COUNT, [0, 18, 18, 18], True),
        (Stage.INDEX_PLAYS, [20, 18, 18, 17], False),
        (Stage.INDEX_PLAYS, [20, 17, 17], True),
        (Stage.BET_SIZING, [19, 19, 18], False),
        (Stage.BET_SIZING, [20, 19, 18], True),
    ],
)
def test_accuracy_is_judged_over_the_last_three_drills(stage, scores, is_passed):
    standing = accuracy_stage(stage, [DrillResult(right, 20) for right in scores])
    assert (standing.is_passed, standing.progress == 1) == (is_passed, is_passed)


def test_an_unfinished_test_is_next_and_otherwise_the_first_step_not_passed():
    unlearnt, learnt, passed = chart_stage(0), chart_stage(300), ExamScore(0.97, True)
    assert next_stage([unlearnt, running_stage([]), exam_stage(passed, False)]) == unlearnt
    assert next_stage([learnt, running_stage([]), exam_stage(None, False)]).stage is Stage.RUNNING_COUNT
    assert next_stage([unlearnt, exam_stage(None, True)]).stage is Stage.EXAM
    assert next_stage([learnt, exam_stage(passed, False)])[:3] == (Stage.EXAM, 1, True)
    assert not exam_stage(ExamScore(0.97, False), False).is_passed
