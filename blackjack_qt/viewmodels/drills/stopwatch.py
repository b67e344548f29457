"""The timed drill's clock."""

from PySide6.QtCore import QElapsedTimer, QObject, QTimer, Signal

MS_A_SECOND = 1000
TICK_MS = 200


class Stopwatch(QObject):
    """Adds up the time for which it runs."""

    ticked = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._lap, self._earlier_ms = QElapsedTimer(), 0
        self._ticker = QTimer(self, interval=TICK_MS)
        self._ticker.timeout.connect(self.ticked)

    @property
    def is_running(self) -> bool:
        return self._ticker.isActive()

    @property
    def seconds(self) -> float:
        return round(self._elapsed_ms() / MS_A_SECOND, 1)

    def start(self) -> None:
        if not self.is_running:
            self._lap.start()
            self._ticker.start()

    def stop(self) -> None:
        self._earlier_ms = self._elapsed_ms()
        self._ticker.stop()

    def reset(self) -> None:
        self._ticker.stop()
        self._earlier_ms = 0

    def _elapsed_ms(self) -> int:
        return self._earlier_ms + (self._lap.elapsed() if self.is_running else 0)
