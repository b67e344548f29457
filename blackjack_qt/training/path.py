"""The steps from the chart to the test, and the standard that passes each."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from blackjack_qt.advice.rows import ROWS, UP_CARDS
from blackjack_qt.training.exams import ExamScore
from blackjack_qt.training.records import DrillResult


class Stage(StrEnum):
    """A step of the path, in order."""

    CHART = auto()
    RUNNING_COUNT = auto()
    TRUE_COUNT = auto()
    BET_SIZING = auto()
    INDEX_PLAYS = auto()
    EXAM = auto()


CHART_HANDS = len(UP_CARDS) * sum(map(len, ROWS.values()))
HANDS_TO_LEARN = 300
DECKS_JUDGED, GOOD_DECKS, DECK_SECONDS = 5, 3, 30
"""Of the latest decks counted, so many must be right, each within the time."""
DRILLS_JUDGED = 3
PASS_PERCENT = {Stage.TRUE_COUNT: 90, Stage.BET_SIZING: 95, Stage.INDEX_PLAYS: 90}
"""Of the answers in the latest drills."""


class StageProgress(NamedTuple):
    """Where a player stands on one step."""

    stage: Stage
    progress: float = 0
    """Towards the standard, from 0 to 1."""
    is_passed: bool = False
    done: int = 0
    """Hands learnt, good decks, or drills judged."""
    share: float | None = None
    """Of right answers, for a step that is judged by them and has been tried."""
    is_unfinished: bool = False
    """Whether a test waits to be carried on."""


def chart_stage(hands_learnt: int) -> StageProgress:
    return _counted(Stage.CHART, min(hands_learnt, CHART_HANDS), HANDS_TO_LEARN)


def running_stage(results: Sequence[DrillResult]) -> StageProgress:
    """Here and below, the latest result comes last."""
    good = sum(
        not each.error and each.seconds is not None and each.seconds <= DECK_SECONDS
        for each in results[-DECKS_JUDGED:]
    )
    return _counted(Stage.RUNNING_COUNT, good, GOOD_DECKS)


def accuracy_stage(stage: Stage, results: Sequence[DrillResult]) -> StageProgress:
    judged = results[-DRILLS_JUDGED:]
    right, asked = sum(each.right for each in judged), sum(each.asked for each in judged)
    if not asked:
        return StageProgress(stage)
    progress = min(1, 100 * right / (PASS_PERCENT[stage] * asked)) * len(judged) / DRILLS_JUDGED
    return StageProgress(stage, progress, progress == 1, len(judged), right / asked)


def exam_stage(score: ExamScore | None, is_unfinished: bool) -> StageProgress:
    """The test's report decides what passes it."""
    if score is None:
        return StageProgress(Stage.EXAM, is_unfinished=is_unfinished)
    progress = 1 if score.passed else score.share
    return StageProgress(Stage.EXAM, progress, score.passed, 1, score.share, is_unfinished)


def next_stage(standings: Sequence[StageProgress]) -> StageProgress:
    """An unfinished test; else the first that is not passed; else the last, to be taken again."""
    unfinished = [each for each in standings if each.is_unfinished]
    unpassed = [each for each in standings if not each.is_passed]
    return [*unfinished, *unpassed, standings[-1]][0]


def _counted(stage: Stage, done: int, goal: int) -> StageProgress:
    return StageProgress(stage, min(1, done / goal), done >= goal, done)
