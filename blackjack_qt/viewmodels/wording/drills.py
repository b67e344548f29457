"""The drills' names, and a score in words."""

from collections.abc import Mapping, Sequence

from blackjack_qt.advice.records import Drill, DrillResult
from blackjack_qt.advice.rows import Cell
from blackjack_qt.game.moves import Move
from blackjack_qt.play.drilling import TARGET_SECONDS
from blackjack_qt.viewmodels.wording.advice import cell_name
from blackjack_qt.viewmodels.wording.counting import signed
from blackjack_qt.viewmodels.wording.game import move_name
from blackjack_qt.viewmodels.wording.language import tr
from blackjack_qt.viewmodels.wording.numbers import brief, out_of, percent, whole
from blackjack_qt.viewmodels.wording.plots import Series

MISSED_SHOWN = 8


def drill_name(drill: Drill) -> str:
    return {
        Drill.HARD: tr("Hard hands"),
        Drill.SOFT: tr("Soft hands"),
        Drill.PAIRS: tr("Pairs"),
        Drill.MISTAKES: tr("My mistakes"),
        Drill.RUNNING: tr("Running count"),
        Drill.TRUE: tr("True count"),
    }[drill]


def seconds(amount: float) -> str:
    return tr("{number} s").format(number=brief(amount)).replace(" ", "\u00a0")


def record(best: float | None) -> str:
    target = tr("The usual target: a deck in {time}, with no error.").format(time=seconds(TARGET_SECONDS))
    return target if best is None else target + " " + tr("Your best: {time}.").format(time=seconds(best))


def headline(result: DrillResult) -> str:
    if result.seconds is None:
        return tr("{score} right").format(score=out_of(result.right, result.asked))
    if result.error:
        return tr("Off by {error}").format(error=whole(result.error))
    return tr("Right, in {time}").format(time=seconds(result.seconds))


def hands_remark(missed: Mapping[Cell, Move]) -> str:
    if not missed:
        return tr("No mistakes. These hands will come up less often.")
    lines = [f"{cell_name(cell)} → {move_name(best)}" for cell, best in missed.items()]
    if len(lines) > MISSED_SHOWN:
        lines[MISSED_SHOWN - 1 :] = ["…"]
    return "\n".join([tr("These will come back soon:"), *lines])


def running_remark(result: DrillResult, best_before: float | None, guess: int, count: int) -> str:
    if result.error:
        text = tr("You said {guess}, after {time}; the count was {count}. Slow down until you make no error.")
        return text.format(guess=signed(guess), time=seconds(result.seconds or 0), count=signed(count))
    if best_before is None or (result.seconds or 0) < best_before:
        return tr("A personal best!") + " " + record(None)
    return record(best_before)


def trays_remark(judged: int, converted: int, trays: int) -> str:
    text = tr("Trays judged right: {judged}. Counts converted right: {converted}.")
    return text.format(judged=out_of(judged, trays), converted=out_of(converted, trays))


def trend(results: Sequence[DrillResult]) -> Series:
    """A running count is timed only once it is right."""
    if results[-1].seconds is None:
        title, heights, label = tr("Your scores"), [each.share for each in results], _share
    elif results[-1].error:
        title, heights, label = tr("How far off you were"), [float(each.error) for each in results], _error
    else:
        title, label = tr("Your times with no error"), seconds
        heights = [each.seconds or 0 for each in results if not each.error]
    span = tr("Drills: {count}").format(count=whole(len(heights)))
    reach = (0, 1) if results[-1].seconds is None else (0,)
    return Series(title, label(heights[-1]), list(enumerate(heights)), label, span, reach)


def _share(amount: float) -> str:
    return percent(amount, 0)


def _error(amount: float) -> str:
    return whole(round(amount))
