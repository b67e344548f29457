"""The counter's path leads from the chart to the exam, and each step has a standard to meet."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from blackjack_qt.advice.rows import ROWS, UP_CARDS
from blackjack_qt.training.exams import ExamScore
from blackjack_qt.training.records import DrillResult


class Stage(StrEnum):
    """The steps of the path come in this order."""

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
"""This share of the answers in the latest drills must be right."""


class StageProgress(NamedTuple):
    """A player has come so far on one step."""

    stage: Stage
    progress: float = 0
    """Progress towards the standard runs from 0 to 1."""
    is_passed: bool = False
    done: int = 0
    """This counts the hands learnt, the good decks, or the drills judged."""
    share: float | None = None
    """A step that is judged by its share of right answers has one once it has been tried."""
    is_unfinished: bool = False
    """If true, an exam waits to be carried on."""


def chart_stage(hands_learnt: int) -> StageProgress:
    return _counted(Stage.CHART, min(hands_learnt, CHART_HANDS), HANDS_TO_LEARN)


def running_stage(results: Sequence[DrillResult]) -> StageProgress:
    """Judge the running count by the latest decks counted, which come last."""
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
    """Judge the last step by the score of the latest exam."""
    if score is None:
        return StageProgress(Stage.EXAM, is_unfinished=is_unfinished)
    progress = 1 if score.passed else score.share
    return StageProgress(Stage.EXAM, progress, score.passed, 1, score.share, is_unfinished)


def next_stage(standings: Sequence[StageProgress]) -> StageProgress:
    """Return an unfinished exam, or else the first step that is not passed, or else the last one again."""
    unfinished = [each for each in standings if each.is_unfinished]
    unpassed = [each for each in standings if not each.is_passed]
    return [*unfinished, *unpassed, standings[-1]][0]


def _counted(stage: Stage, done: int, goal: int) -> StageProgress:
    return StageProgress(stage, min(1, done / goal), done >= goal, done)
