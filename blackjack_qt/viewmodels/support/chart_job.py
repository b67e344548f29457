"""Working out a strategy chart and its edge in the background."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QObject, Signal

from blackjack_qt.advice.rows import UP_CARDS, Chart
from blackjack_qt.game.rules import Rules
from blackjack_qt.game.shoe import Counts
from blackjack_qt.viewmodels.support.jobs import LatestJob, Worker
from blackjack_qt.wording.advice import edge
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import percent


class ChartJob(QObject):
    """A chart being computed, with its progress. It can be cancelled between up cards."""

    changed = Signal()

    def __init__(self, worker: Worker, parent: QObject) -> None:
        super().__init__(parent)
        self._job = LatestJob(worker, self)
        self.chart: Chart | None = None
        self.progress = 0.0

    @property
    def edge(self) -> str:
        if self.chart:
            return edge(self.chart)
        return tr("Working out the edge… {share}").format(share=percent(self.progress, 0))

    def start(self, rules: Rules, shoe: Callable[[], Counts | None] = lambda: None) -> None:
        """Start working out a chart. `shoe` is called on the worker, so it may read the database."""
        self.cancel()
        self._job.stream(lambda: work_out_chart(rules, shoe()), self._show)
        self.changed.emit()

    def cancel(self) -> None:
        self._job.cancel()
        self.chart, self.progress = None, 0.0

    def _show(self, found: float | Chart) -> None:
        if isinstance(found, Chart):
            self.chart = found
        else:
            self.progress = found
        self.changed.emit()


def work_out_chart(rules: Rules, shoe: Counts | None = None) -> Iterator[float | Chart]:
    """Yield the share done after each up card, where the work can be stopped, and then the chart."""
    from blackjack_qt.advice import chart  # NumPy loads here, off the UI thread

    parts = []
    for part in chart.columns(rules, shoe):
        parts.append(part)
        yield len(parts) / len(UP_CARDS)
    yield chart.joined(parts)
