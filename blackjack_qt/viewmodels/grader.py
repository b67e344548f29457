"""Grades finished rounds in the background, one job a round, until none is left."""

from PySide6.QtCore import QObject, Signal, Slot

from blackjack_qt.viewmodels.wording.problems import Problem
from blackjack_qt.viewmodels.worker import Worker


class Grader(QObject):
    caught_up = Signal()

    def __init__(self, worker: Worker, parent: QObject) -> None:
        super().__init__(parent)
        self._worker = worker

    @Slot()
    def catch_up(self) -> None:
        self._grade_after(0)

    def _grade_after(self, last: int) -> None:
        def job() -> int | None:
            from blackjack_qt.play.marking import grade_next_round

            return grade_next_round(last)

        def carry_on(graded: int | None) -> None:
            if graded:
                self._grade_after(graded)
            elif last:
                self.caught_up.emit()

        self._worker.run(job, carry_on, self._leave_for_later)

    def _leave_for_later(self, _problem: Problem) -> None:
        """The round stays ungraded until the next one ends. Play itself reports a disk that is in trouble."""
