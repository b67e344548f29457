"""The score after a drill: saving it, its trend, and what to practise next."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from blackjack_qt.services.drills.hands import ChartProgress
from blackjack_qt.services.drills.progress import Trend, finish, next_drill
from blackjack_qt.storage.queries.drills import DrillKey
from blackjack_qt.training.records import Drill
from blackjack_qt.training.recounts import Recount
from blackjack_qt.viewmodels.drills.base import DrillViewModel
from blackjack_qt.viewmodels.drills.hands import ProgressLoader
from blackjack_qt.viewmodels.support.workers import Workers
from blackjack_qt.wording import drills as wording
from blackjack_qt.wording.plots import Series


class ScoreViewModel(QObject):
    changed = Signal()

    _finished: DrillViewModel

    def __init__(self, workers: Workers, parent: QObject) -> None:
        super().__init__(parent)
        self._storage, self._loader = workers.storage, ProgressLoader(workers, self)
        self._trend: Trend | None = None
        self.next_drill: Drill | None = None

    @property
    def drill(self) -> Drill:
        return self._finished.setup.drill

    @property
    def recount(self) -> Recount | None:
        return self._finished.recount

    @property
    def headline(self) -> str:
        return wording.headline(self.drill, self._finished.result)

    @property
    def remark(self) -> str:
        return self._finished.remark(self._trend.record) if self._trend else ""

    @property
    def series(self) -> Series | None:
        return wording.trend(self.drill, self._trend.results) if self._trend else None

    def save(self, finished: DrillViewModel) -> None:
        self._finished, self._trend, self.next_drill = finished, None, None

        def show_trend(trend: Trend) -> None:
            self._trend = trend
            self.changed.emit()

        key = DrillKey(finished.setup.player, self.drill, finished.variant)
        self._storage.run(partial(finish, key, finished.result), show_trend)

    def open(self) -> None:
        setup, result = self._finished.setup, self._finished.result

        def suggest(known: ChartProgress) -> None:
            self.next_drill = next_drill(setup.drill, result, known, setup.counting.system)
            self.changed.emit()

        self._loader.start(setup.player, setup.table_id, suggest)

    def close(self) -> None:
        self._loader.cancel()
