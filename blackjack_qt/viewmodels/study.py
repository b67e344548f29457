"""Works out a chart and its edge on the advisor's thread, with progress. It can be abandoned at any time."""

from collections.abc import Callable, Iterator
from threading import Event

from PySide6.QtCore import QObject, Signal

from blackjack_qt.advice.rows import UP_CARDS, Chart
from blackjack_qt.game.rules import Rules
from blackjack_qt.game.shoe import Counts
from blackjack_qt.viewmodels.language import tr
from blackjack_qt.viewmodels.wording.advice import edge
from blackjack_qt.viewmodels.wording.numbers import percent
from blackjack_qt.viewmodels.worker import Worker


class Study(QObject):
    changed = Signal()

    def __init__(self, advisor: Worker, parent: QObject) -> None:
        super().__init__(parent)
        self._advisor = advisor
        self._abandoned = Event()
        self.chart: Chart | None = None
        self.progress = 0.0

    @property
    def edge(self) -> str:
        return (
            edge(self.chart)
            if self.chart
            else tr("Working out the edge… {share}").format(share=percent(self.progress, 0))
        )

    def start(self, rules: Rules, shoe: Callable[[], Counts | None] = lambda: None) -> None:
        """`shoe` runs on the advisor's thread too, so it may read the database."""
        self.abandon()
        abandoned = self._abandoned = Event()

        def work() -> Iterator[float | Chart]:
            from blackjack_qt.advice import chart  # NumPy loads here, off the UI thread

            parts, columns = [], chart.columns(rules, shoe())
            for done in range(1, len(UP_CARDS) + 1):
                if abandoned.is_set():
                    return
                parts.append(next(columns))
                yield done / len(UP_CARDS)
            yield chart.joined(parts)

        self._advisor.stream(work, lambda found: None if abandoned.is_set() else self._show(found))
        self.changed.emit()

    def abandon(self) -> None:
        self._abandoned.set()
        self.chart, self.progress = None, 0.0

    def _show(self, found: float | Chart) -> None:
        if isinstance(found, Chart):
            self.chart = found
        else:
            self.progress = found
        self.changed.emit()
