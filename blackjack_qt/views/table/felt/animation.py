"""Plays a script of movements. Finishing early and playing instantly take the same path as playing out."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QObject, QVariantAnimation, Signal, Slot

HEAD_START_MS = 8
"""A step starts this far in, so that its very first frame shows movement."""

Tween = Callable[[float], None]
"""A tween is called with its step's progress, from 0 to 1."""


class AnimationStep(NamedTuple):
    """Movements that run together."""

    milliseconds: int
    tweens: Sequence[Tween] = ()
    easing: QEasingCurve.Type = QEasingCurve.Type.OutCubic
    skippable: bool = True


class Animator(QObject):
    """Plays animation steps one after another."""

    finished = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._script: Iterator[AnimationStep] | None = None
        self._step = AnimationStep(0)
        self._tempo, self._skipping = 0.0, False
        self._clock = QVariantAnimation(self)
        self._clock.setStartValue(0.0)
        self._clock.setEndValue(1.0)
        self._clock.valueChanged.connect(self._tick)
        self._clock.finished.connect(self._next_step)

    @property
    def can_skip(self) -> bool:
        return self._step.skippable

    def play(self, script: Iterator[AnimationStep], tempo: float, skipping: bool = False) -> None:
        """A script still playing is run to its end first, and does not report."""
        self.run_out()
        self._script, self._tempo, self._skipping = script, tempo, skipping
        self._next_step()

    def skip(self) -> None:
        """Hurry through the steps that allow it."""
        if self.can_skip:
            self._skipping = True
            self._next_step()

    def finish(self) -> None:
        if self.run_out():
            self.finished.emit()

    def run_out(self) -> bool:
        """Run the script to its end at once, without reporting. Return whether one was playing."""
        self._tempo = 0
        return self._run()

    @Slot(object)
    def _tick(self, progress: float) -> None:
        for tween in self._step.tweens:
            tween(progress)

    @Slot()
    def _next_step(self) -> None:
        if self._run():
            self.finished.emit()

    def _run(self) -> bool:
        """End this step and start the next that takes time. Return whether the script has just ended."""
        if self._script is None:
            return False
        self._clock.stop()
        self._tick(1)
        for step in self._script:
            duration = 0 if self._skipping and step.skippable else round(step.milliseconds * self._tempo)
            if duration:
                self._start(step, duration)
                return False
            self._step = step
            self._tick(1)
        self._script, self._step = None, AnimationStep(0)
        return True

    def _start(self, step: AnimationStep, duration: int) -> None:
        self._step = AnimationStep(0)
        self._clock.setEasingCurve(step.easing)
        self._clock.setDuration(duration)
        self._clock.start()
        self._step = step
        self._clock.setCurrentTime(min(HEAD_START_MS, duration - 1))
