"""A player's progress: saving a drill's result, what to practise next, and the counter's path."""

from typing import NamedTuple

from blackjack_qt.counting.systems import HI_LO, CountingSystem
from blackjack_qt.game.tables import Table
from blackjack_qt.services.drills.hands import ChartProgress
from blackjack_qt.services.exam.live_exam import exam_table
from blackjack_qt.storage.queries import drills
from blackjack_qt.storage.queries.drills import DrillKey, latest_results
from blackjack_qt.storage.queries.exams import has_unfinished, latest_score
from blackjack_qt.storage.queries.overview import overview
from blackjack_qt.training.path import (
    DECK_SECONDS,
    DECKS_JUDGED,
    DRILLS_JUDGED,
    Stage,
    StageProgress,
    accuracy_stage,
    chart_stage,
    exam_stage,
    running_stage,
)
from blackjack_qt.training.records import Drill, DrillResult

GOOD_SCORE = 0.9
TREND_LENGTH = 30
FOLLOWING = {Drill.TRUE: Drill.BETS, Drill.BETS: Drill.INDICES, Drill.INDICES: Drill.SHOE}
"""What a counter practises next, after a good score."""


class Trend(NamedTuple):
    results: list[DrillResult]
    """The latest result comes last."""
    record: float | None
    """The best time before this one."""


def method_variant(table_id: int, system: CountingSystem) -> str:
    """Name the variant of a bet or index drill. It is the table's id, with any system but Hi-Lo."""
    return str(table_id) if system == HI_LO else f"{table_id} {system}"


def finish(key: DrillKey, result: DrillResult) -> Trend:
    record = drills.best_seconds(key)
    drills.save_result(key, result)
    *earlier, _ = latest_results(key.player, key.drill, [key.variant], TREND_LENGTH)
    return Trend([*earlier, result], record)  # a saved error is rounded up to a whole number


def next_drill(drill: Drill, result: DrillResult, known: ChartProgress, system: CountingSystem) -> Drill:
    if result.share < GOOD_SCORE:
        return drill
    if drill is Drill.RUNNING:
        onward = Drill.TRUE if system.is_balanced else Drill.BETS
        return onward if (result.seconds or 0) <= DECK_SECONDS else Drill.RUNNING
    return FOLLOWING.get(drill) or known.weakest() or Drill.RUNNING


def path_progress(player: int, in_use: Table, system: CountingSystem) -> list[StageProgress]:
    """Return each stage's progress: by table for the chart, by system for the count, and then by both."""
    table = in_use.records_id

    def judged(stage: Stage, drill: Drill, variant: str) -> StageProgress:
        return accuracy_stage(stage, latest_results(player, drill, [variant], DRILLS_JUDGED))

    singly_or_in_pairs = [f"{system} 1", f"{system} 2"]
    return [
        chart_stage(overview(player, table).hands_learnt),
        running_stage(latest_results(player, Drill.RUNNING, singly_or_in_pairs, DECKS_JUDGED)),
        judged(Stage.TRUE_COUNT, Drill.TRUE, ""),
        judged(Stage.BET_SIZING, Drill.BETS, method_variant(table, system)),
        judged(Stage.INDEX_PLAYS, Drill.INDICES, method_variant(table, system)),
        exam_stage(latest_score(player, exam_table(in_use), system), has_unfinished(player)),
    ]
