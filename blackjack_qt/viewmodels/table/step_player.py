"""Showing a round one step at a time, at the table and in a replay."""

from collections import deque
from dataclasses import replace

from PySide6.QtCore import QObject, Signal, Slot

from blackjack_qt.services.table.driver import Step
from blackjack_qt.viewmodels.support.preferences import Preferences
from blackjack_qt.viewmodels.table.felt import FeltState
from blackjack_qt.viewmodels.table.odds import OddsModel
from blackjack_qt.viewmodels.table.round_felt import announcement, felt_of


class StepPlayer(QObject):
    """A queue of steps. The next is released only when the felt has shown the last, so nothing runs ahead."""

    released = Signal(object)
    """A `FeltState` is ready to be shown. The felt answers with `step_shown()`."""
    changed = Signal()
    announced = Signal(str)

    def __init__(self, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self.odds = OddsModel(self)
        self._preferences = preferences
        self._queue: deque[Step] = deque()
        self._moving: Step | None = None
        self._released: FeltState | None = None
        self._announcement = ""
        self.is_skipping = False
        """While skipping, steps are shown at once."""
        self.shown: Step | None = None

    @property
    def latest(self) -> Step | None:
        return self._moving or self.shown

    @property
    def is_playing(self) -> bool:
        return self._moving is not None

    @property
    def felt(self) -> FeltState | None:
        """The felt shows the last step released, worded afresh in case the language has changed."""
        return felt_of(self.latest) if self.latest else None

    @property
    def tempo(self) -> float:
        return self._preferences.tempo

    def clear(self) -> None:
        self._queue.clear()
        self._moving = self.shown = self._released = None
        self.is_skipping = False

    def enqueue(self, *steps: Step) -> None:
        if steps and self.latest is None:
            self._show_odds(steps[0])
        self._queue.extend(steps)
        if not self.is_playing:
            self._release()

    @Slot()
    def step_shown(self) -> None:
        if self._moving is None:
            return
        self.shown, self._moving = self._moving, None
        self._show_odds(self.shown)
        self.announced.emit(self._announcement)
        self._release()

    def _show_odds(self, step: Step) -> None:
        """The chance of busting is for a person's hand only."""
        self.odds.show(replace(step.scene, active=None) if step.is_computers_turn else step.scene)

    def _release(self) -> None:
        if self._queue:
            self._moving = self._queue.popleft()
            if self.shown and self.shown.scene.active != self._moving.scene.active:
                self.odds.show(replace(self.shown.scene, active=None))  # that hand can no longer bust
            before, self._released = self._released, felt_of(self._moving)
            self._announcement = announcement(before, self._released)
            self.released.emit(self._released)
        self.changed.emit()
