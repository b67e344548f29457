"""The drills' names, and a score in words."""

from collections.abc import Callable, Mapping, Sequence

from blackjack_qt.advice.rows import Cell, Values, best_of
from blackjack_qt.game.moves import Move
from blackjack_qt.training.grading import MoveGrade
from blackjack_qt.training.path import DECK_SECONDS
from blackjack_qt.training.questions import Tray
from blackjack_qt.training.records import Drill, DrillResult
from blackjack_qt.wording.advice import cell_name, comparison
from blackjack_qt.wording.counting import decks, signed, to_a_tenth
from blackjack_qt.wording.game import move_name
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import brief, out_of, percent, whole
from blackjack_qt.wording.plots import Series

MISSED_SHOWN = 8


def drill_name(drill: Drill) -> str:
    return {
        Drill.HARD: tr("Hard hands"),
        Drill.SOFT: tr("Soft hands"),
        Drill.PAIRS: tr("Pairs"),
        Drill.MIXED: tr("Mixed hands"),
        Drill.TIMED: tr("Against the clock"),
        Drill.MISTAKES: tr("My mistakes"),
        Drill.RUNNING: tr("Running count"),
        Drill.TRUE: tr("True count"),
        Drill.SHOE: tr("A whole shoe"),
        Drill.BETS: tr("Bets"),
        Drill.INDICES: tr("Indices"),
    }[drill]


def seconds(amount: float) -> str:
    return tr("{number} s").format(number=brief(amount)).replace(" ", "\u00a0")


def record(best: float | None) -> str:
    target = tr("The usual target: a deck in {time}, with no error.").format(time=seconds(DECK_SECONDS))
    return target if best is None else target + " " + tr("Your best: {time}.").format(time=seconds(best))


def best_time(best: float | None) -> str:
    return tr("No best time yet") if best is None else tr("Best time: {time}").format(time=seconds(best))


def close_call(best: Move) -> str:
    return tr("A close call: {best} is a shade better.").format(best=move_name(best))


def answer_remark(graded: MoveGrade, charted: Values) -> str:
    """Explain an answer that was not the chart's."""
    if graded.is_close_call:
        return close_call(graded.best) + "\n" + tr("It does not count for or against you.")
    if not graded.mistake:
        usual = tr("For most hands with this total, the chart says {move}.")
        right = tr("Off the chart, and right for these cards.")
        return f"{right}\n{usual.format(move=move_name(best_of(charted)))}"
    text = tr("{best}, not {move}.").format(best=move_name(graded.best), move=move_name(graded.move))
    return f"{text}\n{comparison(graded.values, graded.best, graded.move, graded.bet)}"


def headline(drill: Drill, result: DrillResult) -> str:
    if drill is not Drill.RUNNING:
        return tr("{score} right").format(score=out_of(result.right, result.asked))
    if result.error:
        return tr("Off by {error}").format(error=brief(result.error))
    return tr("Right, in {time}").format(time=seconds(result.seconds or 0))


def hands_remark(missed: Mapping[Cell, Move]) -> str:
    if not missed:
        return tr("No mistakes. These hands will come up less often.")
    lines = [f"{cell_name(cell)} → {move_name(best)}" for cell, best in missed.items()]
    return listed(tr("These will come back soon:"), lines)


def listed(heading: str, lines: Sequence[str]) -> str:
    shown = lines if len(lines) <= MISSED_SHOWN else [*lines[: MISSED_SHOWN - 1], "…"]
    return "\n".join([heading, *shown])


def division(tray: Tray) -> str:
    sign = "≈" if (10 * tray.true_count).denominator > 1 else "="
    return f"{signed(tray.running)} ÷ {decks(tray.decks_left)} {sign} {signed(to_a_tenth(tray.true_count))}"


def timed_remark(result: DrillResult, best_before: float | None, missed: Mapping[Cell, Move]) -> str:
    time = tr("Your time: {time}.").format(time=seconds(result.seconds or 0))
    if missed:
        return f"{time} {hands_remark(missed)}"
    if best_before is None or (result.seconds or 0) < best_before:
        return time + " " + tr("A personal best!")
    return time + " " + tr("Your best: {time}.").format(time=seconds(best_before))


def running_remark(result: DrillResult, best_before: float | None, guess: float, count: float) -> str:
    if result.error:
        text = tr("You said {guess}, after {time}; the count was {count}. Slow down until you make no error.")
        return text.format(guess=signed(guess), time=seconds(result.seconds or 0), count=signed(count))
    if best_before is None or (result.seconds or 0) < best_before:
        return tr("A personal best!") + " " + record(None)
    return record(best_before)


def trays_remark(judged: int, converted: int, trays: int) -> str:
    text = tr("Trays judged right: {judged}. Counts converted right: {converted}.")
    return text.format(judged=out_of(judged, trays), converted=out_of(converted, trays))


def trend(drill: Drill, results: Sequence[DrillResult]) -> Series:
    """Return the recent scores, errors or times to plot. Times are plotted only after a faultless run."""
    label: Callable[[float], str]
    by_score = results[-1].seconds is None or (drill is Drill.TIMED and results[-1].error > 0)
    if by_score:
        title, heights, label = tr("Your scores"), [each.share for each in results], _share
    elif results[-1].error:
        title, heights, label = tr("How far off you were"), [float(each.error) for each in results], brief
    else:
        title, label = tr("Your times with no error"), seconds
        heights = [each.seconds or 0 for each in results if not each.error]
    span = tr("Drills: {count}").format(count=whole(len(heights)))
    reach = (0, 1) if by_score else (0,)
    return Series(title, label(heights[-1]), list(enumerate(heights)), label, span, reach)


def _share(amount: float) -> str:
    return percent(amount, 0)
