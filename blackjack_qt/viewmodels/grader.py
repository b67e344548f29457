"""Grades finished rounds in the background, one job a round, until none is left."""

from PySide6.QtCore import QObject, Signal, Slot

from blackjack_qt.viewmodels.wording.problems import Problem
from blackjack_qt.viewmodels.worker import Worker


class Grader(QObject):
    caught_up = Signal()

    def __init__(self, worker: Worker, parent: QObject) -> None:
        super().__init__(parent)
        self._worker = worker
        self._graded_any = False

    @Slot()
    def catch_up(self) -> None:
        self._worker.run(_grade_next_round, self._carry_on, self._leave_for_later)

    def _carry_on(self, graded: bool) -> None:
        if graded:
            self.catch_up()
        elif self._graded_any:
            self.caught_up.emit()
        self._graded_any = graded

    def _leave_for_later(self, _problem: Problem) -> None:
        """The round stays ungraded until the next one ends. Play itself reports a disk that is in trouble."""


def _grade_next_round() -> bool:
    from blackjack_qt.play.coaching import grade_next_round

    return grade_next_round()
