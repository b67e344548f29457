"""The sign of a wait."""

from PySide6.QtCore import Qt, QTimer

from blackjack_qt.views.widgets.figures import PROGRESS_STEPS, ProgressBar
from blackjack_qt.wording.language import tr

DELAY_MS = 150
"""With the time that a page takes to open, the bar shows within 300 ms."""


class WaitBar(ProgressBar):
    """A progress bar that appears only once a wait has lasted, so that a short one does not flicker."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("wait_bar")
        self.setAccessibleName(tr("One moment…"))
        self.hide()
        self._delay = QTimer(self, singleShot=True, interval=DELAY_MS, timerType=Qt.TimerType.PreciseTimer)
        self._delay.timeout.connect(self.show)

    def set_waiting(self, waiting: bool, share: float | None = None) -> None:
        """With no share to show, the bar just keeps moving."""
        self.setMaximum(0 if waiting and share is None else PROGRESS_STEPS)
        self.show_share(share or 0)
        if not waiting:
            self._delay.stop()
            self.hide()
        elif self.isHidden() and not self._delay.isActive():
            self._delay.start()
