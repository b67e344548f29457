"""Grades finished rounds in the background, one job a round, until none is left."""

from functools import partial

from PySide6.QtCore import QObject, Signal, Slot

from blackjack_qt.services.coach.grading import grade_next_round
from blackjack_qt.viewmodels.support.jobs import LatestJob, Worker
from blackjack_qt.wording.errors import ExpectedError


class Grader(QObject):
    """Grades rounds from what was saved, so that play never waits and a kill loses no grade."""

    caught_up = Signal()

    def __init__(self, worker: Worker, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._grading = LatestJob(worker, self)

    @Slot()
    def catch_up(self) -> None:
        """Start again from the first ungraded round. A job that this cuts off may already have graded one."""
        self._grade_after(0, has_graded=self._grading.is_running)

    def _grade_after(self, last: int, has_graded: bool) -> None:
        self._grading.start(
            partial(grade_next_round, last), partial(self._carry_on, has_graded), self._leave_for_later
        )

    def _carry_on(self, has_graded: bool, graded: int | None) -> None:
        if graded:
            self._grade_after(graded, has_graded=True)
        elif has_graded:
            self.caught_up.emit()

    def _leave_for_later(self, _error: ExpectedError) -> None:
        """The round stays ungraded until the next one ends. Play itself reports a disk that is in trouble."""
