"""The strategy drill in progress, with its clock and the loader of what a player knows of the chart."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QElapsedTimer, QObject, QTimer

from blackjack_qt.game.moves import Move
from blackjack_qt.services.drills.hands import (
    ChartProgress,
    HandsDrill,
    chart_progress,
    habit_cell,
    is_off_chart,
    moves_offered,
    prepare_chart,
)
from blackjack_qt.storage.queries.drills import save_skill
from blackjack_qt.training.records import Drill, DrillResult
from blackjack_qt.viewmodels.drills.base import MS_A_SECOND, QuizViewModel
from blackjack_qt.viewmodels.support.jobs import LatestJob
from blackjack_qt.viewmodels.support.workers import Workers
from blackjack_qt.wording import advice
from blackjack_qt.wording.drills import answer_remark, hands_remark, seconds, timed_remark
from blackjack_qt.wording.game import card_name
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import Line


class ProgressLoader(QObject):
    """The loader works out the chart, then reads the progress once earlier answers are saved."""

    def __init__(self, workers: Workers, parent: QObject) -> None:
        super().__init__(parent)
        self._charting = LatestJob(workers.charts, self)
        self._reading = LatestJob(workers.storage, self)

    def start(self, player: int, table_id: int, done: Callable[[ChartProgress], object]) -> None:
        def work_out_chart() -> Iterator[bool]:
            yield from (False for _ in prepare_chart(table_id))
            yield True

        def read_when(is_ready: bool) -> None:
            if is_ready:
                self._reading.start(partial(chart_progress, player, table_id), done)

        self.cancel()
        self._charting.stream(work_out_chart, read_when)

    def cancel(self) -> None:
        self._charting.cancel()
        self._reading.cancel()


TICK_MS = 200


class Stopwatch(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._lap, self._earlier_ms = QElapsedTimer(), 0
        self.ticker = QTimer(self, interval=TICK_MS)

    @property
    def is_running(self) -> bool:
        return self.ticker.isActive()

    @property
    def seconds(self) -> float:
        return round(self._elapsed_ms() / MS_A_SECOND, 1)

    def start(self) -> None:
        if not self.is_running:
            self._lap.start()
            self.ticker.start()

    def stop(self) -> None:
        self._earlier_ms = self._elapsed_ms()
        self.ticker.stop()

    def _elapsed_ms(self) -> int:
        return self._earlier_ms + (self._lap.elapsed() if self.is_running else 0)


class HandsViewModel(QuizViewModel[HandsDrill]):
    def start(self) -> None:
        self._is_timed = self.setup.drill is Drill.TIMED
        self.stopwatch = Stopwatch(self)
        self.stopwatch.ticker.timeout.connect(self.place_changed)
        ProgressLoader(self._workers, self).start(self.setup.player, self.setup.table_id, self._begin)

    @property
    def place(self) -> str:
        if self._is_timed and self.has_question:
            return f"{seconds(int(self.stopwatch.seconds))}  ·  {super().place}"
        return super().place

    @property
    def offered(self) -> tuple[Move, ...]:
        if not self.is_asking:
            return ()
        return moves_offered(self.drill_run.known.table.rules, self.drill_run.question.cell)

    @property
    def message(self) -> str:
        if not self.has_question:
            return tr("Working out the chart…")
        drill_run, habit = self.drill_run, self.setup.habit
        if self.shows_verdict:
            return answer_remark(drill_run.grades[-1][1], drill_run.question.values)
        if habit and not drill_run.marks and not is_off_chart(habit, drill_run.known.values):
            return tr("Only the cards left made that a mistake. What does the chart say?")
        return tr("Right! And this hand?") if self.was_right else tr("What is the best move?")

    @property
    def spoken(self) -> str:
        if self.shows_verdict:
            return self.message
        question = self.drill_run.question
        cards = ", ".join(map(card_name, question.hand.cards))
        return f"{self.message} {cards}. {advice.cell_name(question.cell)}"

    @property
    def lines(self) -> list[Line]:
        """What each move was worth in the hand just answered."""
        _, graded = self.drill_run.grades[-1]
        return advice.value_lines(graded.values, advice.rough_moves(self.drill_run.known.table.rules))

    @property
    def result(self) -> DrillResult:
        result = self.drill_run.result
        if self._is_timed:
            return result._replace(error=result.asked - result.right, seconds=self.stopwatch.seconds)
        return result

    def remark(self, best_before: float | None, /) -> str:
        if self._is_timed:
            return timed_remark(self.result, best_before, self.drill_run.missed)
        return hands_remark(self.drill_run.missed)

    def resume(self) -> None:
        """Run the clock, if a hand is waiting for its answer."""
        if self._is_timed and self.is_asking:
            self.stopwatch.start()

    def close(self) -> None:
        self.stopwatch.stop()
        super().close()

    def answer(self, move: Move) -> None:
        self.stopwatch.stop()
        skill = self.drill_run.answer(move)
        self._workers.storage.run(partial(save_skill, self.setup.player, self.setup.table_id, skill))
        self._follow_answer()

    def _begin(self, known: ChartProgress) -> None:
        first = habit_cell(self.setup.habit) if self.setup.habit else None
        self.table, self.drill_run = known.table, HandsDrill(known, self.setup.drill, self.setup.rng, first)
        self._show_question()

    def _show_question(self) -> None:
        super()._show_question()
        self.resume()
