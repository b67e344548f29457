"""The counter's path shows where the player stands on each step, and which comes next."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from blackjack_qt.counting.systems import CountingSystem
from blackjack_qt.services.drills.progress import path_progress
from blackjack_qt.storage.queries.exams import SavedExam, latest_exam
from blackjack_qt.training.path import Stage, StageProgress, next_stage
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.support.jobs import LatestJob, Worker
from blackjack_qt.viewmodels.support.preferences import Preferences
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.tables import table_name


class PathViewModel(QObject):
    """As on the home page, the figures are those of the player in the first seat."""

    changed = Signal()
    drill_requested = Signal(object)
    """The signal carries the `Stage` to practise."""
    shoe_drill_requested = Signal(int, int)
    """The signal carries the ids of the player and the table."""
    report_requested = Signal(object)
    """The signal carries the `SavedExam`."""
    exam_requested = Signal(bool)
    """The signal says whether to pick a shoe for its high counts."""

    def __init__(self, lobby: LobbyViewModel, preferences: Preferences, storage: Worker) -> None:
        super().__init__()
        self._lobby, self._preferences = lobby, preferences
        self._reading, self._finding_exam = LatestJob(storage, self), LatestJob(storage, self)
        self.standings = [StageProgress(stage) for stage in Stage]
        preferences.changed.connect(self.changed)

    @property
    def title(self) -> str:
        return " · ".join([tr("Count cards"), self._lobby.names[0], table_name(self._lobby.table)])

    @property
    def system(self) -> CountingSystem:
        return self._lobby.count_settings().system

    @property
    def shows_count(self) -> bool:
        return self._preferences.settings.show_count

    @property
    def next(self) -> StageProgress:
        return next_stage(self.standings)

    @property
    def can_pick_shoe(self) -> bool:
        """No shoe can be picked while an exam is unfinished, since that has its shoe already."""
        return not self.next.is_unfinished

    @property
    def has_report(self) -> bool:
        """No report is offered while an exam is unfinished, since a report offers new shoes."""
        return self.can_pick_shoe and any(each.stage is Stage.EXAM and each.done for each in self.standings)

    def open(self) -> None:
        self._preferences.open_counting()
        self._reading.start(
            partial(path_progress, self._player, self._lobby.table.records_id, self.system), self._show
        )

    def toggle_count(self) -> None:
        self._preferences.change(show_count=not self.shows_count)

    def start(self, stage: Stage) -> None:
        if stage is Stage.EXAM:
            self.exam_requested.emit(False)
        else:
            self.drill_requested.emit(stage)

    def start_high_counts(self) -> None:
        self.exam_requested.emit(True)

    def start_shoe_drill(self) -> None:
        self.shoe_drill_requested.emit(self._player, self._lobby.table.records_id)

    def open_report(self) -> None:
        self._finding_exam.start(partial(latest_exam, self._player, finished=True), self._show_report)

    def start_next(self) -> None:
        self.start(self.next.stage)

    @property
    def _player(self) -> int:
        return self._lobby.people[0].id

    def _show_report(self, exam: SavedExam | None) -> None:
        if exam:
            self.report_requested.emit(exam)

    def _show(self, standings: list[StageProgress]) -> None:
        self.standings = standings
        self.changed.emit()
