"""The report tells a player how their exam went."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from blackjack_qt.services.exam.review import Review, exam_stops, first_stop_at, reviews
from blackjack_qt.storage.queries.exams import SavedExam
from blackjack_qt.training.exam_report import Miscount, Slip
from blackjack_qt.viewmodels.support.jobs import LatestJob, Worker
from blackjack_qt.viewmodels.support.navigation import Navigator, PageId
from blackjack_qt.wording.language import tr

ROUNDS = 40_000_000


class ExamReportViewModel(QObject):
    """This marks an exam, prices it while the page is open, and leads into its replay."""

    changed = Signal()
    replay_requested = Signal(str, object, object)
    """The signal carries the arguments of `ReplayViewModel.open_stops`."""
    recount_requested = Signal(object)
    retake_requested = Signal()

    def __init__(self, navigator: Navigator, simulator: Worker) -> None:
        super().__init__()
        self._navigator = navigator
        self._marking = LatestJob(simulator, self)
        self.review: Review | None = None
        self._is_abandoned = False
        self.asks_for_decks = True
        """An unbalanced system needs no estimate of the decks left."""
        self.rounds = ROUNDS
        """This is the number of rounds to simulate."""

    @property
    def slips(self) -> tuple[Slip, ...]:
        return self.review.report.slips if self.review else ()

    def open(self, exam: SavedExam) -> None:
        """Mark an exam and show its report. Back never returns to an exam that is over."""
        self.review, self.asks_for_decks = None, exam.method.system.is_balanced
        self._is_abandoned = False
        self._marking.stream(partial(reviews, exam, self.rounds), self._show)
        if self._navigator.page is PageId.EXAM:
            self._navigator.replace(PageId.EXAM_REPORT)
        else:
            self._navigator.go(PageId.EXAM_REPORT)

    def close(self) -> None:
        """Stop pricing once the player has gone back, rather than on to a replay."""
        self._is_abandoned = self._navigator.has_returned
        self._stop_if_abandoned()

    def retake(self) -> None:
        self._navigator.back()
        self.retake_requested.emit()

    def replay_round(self, number: int) -> None:
        """Replay a round from its first slip, if it has one."""
        self._replay_at(number, next((slip.card for slip in self.slips if slip.round == number), 0))

    def show_slip(self, place: int) -> None:
        slip = self.slips[place]
        if isinstance(slip.what, Miscount):
            self.recount_requested.emit(slip.what.recount)
        else:
            self._replay_at(slip.round, slip.card)

    def _replay_at(self, number: int, card: int) -> None:
        if review := self.review:
            start = partial(first_stop_at, number, card)
            self.replay_requested.emit(tr("The exam"), partial(exam_stops, review), start)

    def _show(self, review: Review) -> None:
        if review is not self.review:
            self.review = review
            self.changed.emit()
        self._stop_if_abandoned()

    def _stop_if_abandoned(self) -> None:
        if self._is_abandoned and self.review:  # an exam is not finished until it has been marked
            self._marking.cancel()
