"""Reading how much of a table's chart a player knows."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QObject

from blackjack_qt.services.drills import hands
from blackjack_qt.services.drills.hands import ChartProgress
from blackjack_qt.viewmodels.support.jobs import LatestJob
from blackjack_qt.viewmodels.support.workers import Workers


class ProgressLoader(QObject):
    """A loader that works out the chart, then reads the progress once earlier answers are saved."""

    def __init__(self, workers: Workers, parent: QObject) -> None:
        super().__init__(parent)
        self._charting = LatestJob(workers.charts, self)
        self._reading = LatestJob(workers.storage, self)

    def start(self, player: int, table_id: int, done: Callable[[ChartProgress], object]) -> None:
        def work_out_chart() -> Iterator[bool]:
            yield from (False for _ in hands.prepare_chart(table_id))
            yield True

        def read_when(is_ready: bool) -> None:
            if is_ready:
                self._reading.start(partial(hands.chart_progress, player, table_id), done)

        self.cancel()
        self._charting.stream(work_out_chart, read_when)

    def cancel(self) -> None:
        self._charting.cancel()
        self._reading.cancel()
