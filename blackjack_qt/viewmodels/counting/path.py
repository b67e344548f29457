"""The counter's path shows where the player stands on each step, and which comes next."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from blackjack_qt.counting.systems import CountingSystem
from blackjack_qt.services.drills.progress import path_progress
from blackjack_qt.storage.queries.exams import ExamResult, results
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
    exam_requested = Signal()

    def __init__(self, lobby: LobbyViewModel, preferences: Preferences, storage: Worker) -> None:
        super().__init__()
        self._lobby, self._preferences = lobby, preferences
        self._reading, self._finding_exams = LatestJob(storage, self), LatestJob(storage, self)
        self._standings: dict[Stage, StageProgress] = {}
        self.has_past_exams = False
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
    def standings(self) -> list[StageProgress]:
        """List the steps in order. An unbalanced system has no true count to learn."""
        stages = [stage for stage in Stage if stage is not Stage.TRUE_COUNT or self.system.is_balanced]
        return [self._standings.get(stage, StageProgress(stage)) for stage in stages]

    @property
    def next(self) -> StageProgress:
        return next_stage(self.standings)

    def open(self) -> None:
        self._preferences.open_counting()
        self._finding_exams.start(partial(results, self._player), self._show_past_exams)
        self._reading.start(partial(path_progress, self._player, self._lobby.table, self.system), self._show)

    def toggle_count(self) -> None:
        self._preferences.change(show_count=not self.shows_count)

    def start(self, stage: Stage) -> None:
        if stage is Stage.EXAM:
            self.exam_requested.emit()
        else:
            self.drill_requested.emit(stage)

    def start_shoe_drill(self) -> None:
        self.shoe_drill_requested.emit(self._player, self._lobby.table.records_id)

    def start_next(self) -> None:
        self.start(self.next.stage)

    @property
    def _player(self) -> int:
        return self._lobby.people[0].id

    def _show_past_exams(self, past: list[ExamResult]) -> None:
        self.has_past_exams = bool(past)
        self.changed.emit()

    def _show(self, standings: list[StageProgress]) -> None:
        self._standings = {each.stage: each for each in standings}
        self.changed.emit()
