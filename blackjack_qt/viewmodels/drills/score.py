"""The score after a drill: saving it, its trend, and what to practise next."""

from functools import partial
from typing import Protocol

from PySide6.QtCore import QObject, Signal

from blackjack_qt.services.drills import hands
from blackjack_qt.services.drills.hands import ChartProgress, Trend
from blackjack_qt.storage.queries.drills import DrillKey
from blackjack_qt.training.records import Drill, DrillResult
from blackjack_qt.training.recounts import Recount
from blackjack_qt.viewmodels.drills.progress_loader import ProgressLoader
from blackjack_qt.viewmodels.support.workers import Workers
from blackjack_qt.wording import drills as wording
from blackjack_qt.wording.plots import Series


class FinishedDrill(Protocol):
    """What the score page needs of any drill."""

    @property
    def result(self) -> DrillResult: ...

    def remark(self, best_before: float | None, /) -> str: ...


class ScoreViewModel(QObject):
    """The result of the drill just finished."""

    changed = Signal()
    again_requested = Signal()
    next_requested = Signal()
    recount_requested = Signal(object)

    drill: Drill
    _finished: FinishedDrill
    _player: int
    _table_id: int

    def __init__(self, workers: Workers, parent: QObject) -> None:
        super().__init__(parent)
        self._storage, self._loader = workers.storage, ProgressLoader(workers, self)
        self._trend: Trend | None = None
        self.next_drill: Drill | None = None
        self.recount: Recount | None = None
        """Of a deck that was counted wrong."""

    @property
    def headline(self) -> str:
        return wording.headline(self.drill, self._finished.result)

    @property
    def remark(self) -> str:
        return self._finished.remark(self._trend.record) if self._trend else ""

    @property
    def series(self) -> Series | None:
        return wording.trend(self.drill, self._trend.results) if self._trend else None

    def save(
        self, key: DrillKey, table_id: int, finished_drill: FinishedDrill, recount: Recount | None
    ) -> None:
        self.drill, self._player, self._table_id = key.drill, key.player, table_id
        self._finished, self.recount, self._trend, self.next_drill = finished_drill, recount, None, None

        def show_trend(trend: Trend) -> None:
            self._trend = trend
            self.changed.emit()

        self._storage.run(partial(hands.finish, key, finished_drill.result), show_trend)

    def open(self) -> None:
        def suggest(known: ChartProgress) -> None:
            self.next_drill = hands.next_drill(self.drill, self._finished.result, known)
            self.changed.emit()

        self._loader.start(self._player, self._table_id, suggest)

    def step_through(self) -> None:
        self.recount_requested.emit(self.recount)

    def close(self) -> None:
        self._loader.cancel()
