"""Where a player stands on the counter's path, from what is saved of their practice."""

from blackjack_qt.counting.systems import CountingSystem
from blackjack_qt.storage.queries.exams import has_unfinished, latest_score
from blackjack_qt.storage.queries.overview import latest_results, overview
from blackjack_qt.training.path import (
    DECKS_JUDGED,
    DRILLS_JUDGED,
    Stage,
    StageProgress,
    accuracy_stage,
    chart_stage,
    exam_stage,
    running_stage,
)
from blackjack_qt.training.records import Drill


def path_progress(player: int, table: int, system: CountingSystem) -> list[StageProgress]:
    """Return each stage's progress: by table for the chart, bets and indices, by system for the count."""

    def judged(stage: Stage, drill: Drill, variant: str) -> StageProgress:
        return accuracy_stage(stage, latest_results(player, drill, [variant], DRILLS_JUDGED))

    singly_or_in_pairs = [f"{system} 1", f"{system} 2"]
    return [
        chart_stage(overview(player, table).hands_learnt),
        running_stage(latest_results(player, Drill.RUNNING, singly_or_in_pairs, DECKS_JUDGED)),
        judged(Stage.TRUE_COUNT, Drill.TRUE, ""),
        judged(Stage.BET_SIZING, Drill.BETS, str(table)),
        judged(Stage.INDEX_PLAYS, Drill.INDICES, str(table)),
        exam_stage(latest_score(player), has_unfinished(player)),
    ]
