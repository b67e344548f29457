"""A player's past exams, and the trend of their scores."""

from functools import partial

from PySide6.QtCore import QObject, Signal, Slot

from blackjack_qt.game.tables import Table
from blackjack_qt.services.exam.live_exam import exam_table
from blackjack_qt.storage.queries import exams
from blackjack_qt.storage.queries.exams import ExamResult
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.support.item_models import SummaryModel
from blackjack_qt.viewmodels.support.jobs import LatestJob, Worker
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.past_exams import exam_summary, exam_trend
from blackjack_qt.wording.plots import Series


class PastExamsViewModel(QObject):
    """The list has every exam of the player in the first seat; the trend, those at their table and system."""

    changed = Signal()
    report_requested = Signal(object)
    """The signal carries the `SavedExam`."""

    def __init__(self, lobby: LobbyViewModel, storage: Worker) -> None:
        super().__init__()
        self._lobby, self._table = lobby, lobby.table
        self._reading, self._opening = LatestJob(storage, self), LatestJob(storage, self)
        self.exams = SummaryModel(exam_summary, self)

    @property
    def title(self) -> str:
        return f"{tr('Past exams')} · {self._lobby.names[0]}"

    @property
    def trend(self) -> Series:
        return exam_trend(self.exams.entries, self._table, self._lobby.count_settings().system)

    @Slot()
    def load(self) -> None:
        self._reading.start(partial(_read, self._lobby.people[0].id, self._lobby.table), self._show)

    @Slot()
    def close(self) -> None:
        self._opening.cancel()

    def open_report(self, row: int) -> None:
        self._opening.start(partial(exams.read_exam, self.exams.entries[row].id), self.report_requested.emit)

    def _show(self, found: tuple[Table, list[ExamResult]]) -> None:
        self._table, results = found
        self.exams.set_entries(results)
        self.changed.emit()


def _read(player: int, in_use: Table) -> tuple[Table, list[ExamResult]]:
    return exam_table(in_use), exams.results(player)
