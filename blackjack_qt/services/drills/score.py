"""Saving a drill's result, and choosing what to practise next."""

from typing import NamedTuple

from blackjack_qt.services.drills.hands import ChartProgress
from blackjack_qt.storage.queries import drills
from blackjack_qt.storage.queries.drills import DrillKey
from blackjack_qt.training.records import Drill, DrillResult

GOOD_SCORE = 0.9
TARGET_SECONDS = 30
FOLLOWING = {Drill.TRUE: Drill.BETS, Drill.BETS: Drill.INDICES, Drill.INDICES: Drill.SHOE}
"""What a counter practises next, after a good score."""


class Trend(NamedTuple):
    """A player's recent results in a drill."""

    results: list[DrillResult]
    """The latest result comes last."""
    record: float | None
    """The best time before this one."""


def finish(key: DrillKey, result: DrillResult) -> Trend:
    record = drills.best_seconds(key)
    drills.save_result(key, result)
    return Trend(drills.recent_results(key), record)


def next_drill(drill: Drill, result: DrillResult, known: ChartProgress) -> Drill:
    if result.share < GOOD_SCORE:
        return drill
    if drill is Drill.RUNNING:
        return Drill.TRUE if (result.seconds or 0) <= TARGET_SECONDS else Drill.RUNNING
    return FOLLOWING.get(drill) or known.weakest() or Drill.RUNNING
