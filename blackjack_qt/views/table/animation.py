"""Plays a script of movements. Finishing early and playing instantly take the same path as playing out."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QObject, QRect, QRectF, QVariantAnimation, Signal, Slot
from PySide6.QtWidgets import QWidget

HEAD_START_MS = 8
"""So that the very first frame already shows movement."""

Tween = Callable[[float], None]
"""Given progress from 0 to 1."""


class AnimationStep(NamedTuple):
    """Movements that run together."""

    milliseconds: int
    tweens: Sequence[Tween] = ()


def slide(widget: QWidget, to: QRectF) -> Tween:
    start, end = QRectF(widget.geometry()), QRectF(to.toRect())

    def tween(progress: float) -> None:
        corner = start.topLeft() + (end.topLeft() - start.topLeft()) * progress
        size = start.size() + (end.size() - start.size()) * progress
        widget.setGeometry(QRect(corner.toPoint(), size.toSize()))

    return tween


class Animator(QObject):
    """Plays animation steps one after another."""

    finished = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._script: Iterator[AnimationStep] | None = None
        self._tweens: Sequence[Tween] = ()
        self._tempo = 0.0
        self._clock = QVariantAnimation(self)
        self._clock.setStartValue(0.0)
        self._clock.setEndValue(1.0)
        self._clock.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._clock.valueChanged.connect(self._tick)
        self._clock.finished.connect(self._next_phase)

    def play(self, script: Iterator[AnimationStep], tempo: float) -> None:
        """A script still playing is run to its end first, and does not report."""
        self.abandon()
        self._script, self._tempo = script, tempo
        self._next_phase()

    def abandon(self) -> None:
        self._tempo = 0
        self._run()

    def finish(self) -> None:
        self._tempo = 0
        self._next_phase()

    @Slot(object)
    def _tick(self, progress: float) -> None:
        for tween in self._tweens:
            tween(progress)

    @Slot()
    def _next_phase(self) -> None:
        if self._run():
            self.finished.emit()

    def _run(self) -> bool:
        """Ends the current phase and starts the next that takes time. True if the script has just ended."""
        if self._script is None:
            return False
        self._clock.stop()
        self._tick(1)
        for phase in self._script:
            if duration := round(phase.milliseconds * self._tempo):
                self._tweens = ()
                self._clock.setDuration(duration)
                self._clock.start()
                self._tweens = phase.tweens
                self._clock.setCurrentTime(min(HEAD_START_MS, duration - 1))
                return False
            self._tweens = phase.tweens
            self._tick(1)
        self._script, self._tweens = None, ()
        return True
