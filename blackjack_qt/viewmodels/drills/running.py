"""The running-count drill in progress: a deck's worth of cards, and then the question."""

from random import Random

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal, Slot

from blackjack_qt.counting.systems import HI_LO, CountingSystem
from blackjack_qt.game.cards import Card
from blackjack_qt.training.questions import cards_to_count
from blackjack_qt.training.records import DrillResult
from blackjack_qt.training.recounts import Recount
from blackjack_qt.viewmodels.support.count_entry import CountEntry
from blackjack_qt.wording.drills import running_remark
from blackjack_qt.wording.language import tr

BY_TAP = 0
SPEEDS = (20, 30, 45, 60, 90)
"""Seconds for a deck."""
MS_A_SECOND = 1000


class RunningViewModel(QObject):
    """Turns the cards, by tap or by timer, and takes the answer."""

    changed = Signal()
    asked = Signal()
    finished = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._timer = QTimer(self, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.turn)
        self._clock = QElapsedTimer()
        self._cards: list[Card] = []
        self._turned, self._at_once, self._seconds = 0, 1, 0.0
        self.system, self.speed = HI_LO, BY_TAP
        self.entry = CountEntry(self)
        self.entry.changed.connect(self.changed)

    @property
    def guess(self) -> int:
        return self.entry.value

    @property
    def has_begun(self) -> bool:
        return self._turned > 0

    @property
    def is_asking(self) -> bool:
        return self._turned > len(self._cards)

    @property
    def can_turn(self) -> bool:
        return not self.is_asking and (self.speed == BY_TAP or not self.has_begun)

    @property
    def turn_label(self) -> str:
        if self.is_asking:
            return tr("That was the last card")
        if not self.has_begun:
            return tr("Start at 0")
        return tr("Next") if self.speed == BY_TAP else tr("Keep counting")

    @property
    def showing(self) -> list[Card | None]:
        if not self.has_begun:
            return [None] * self._at_once
        return list(self._cards[self._turned - self._at_once : self._turned])

    @property
    def turns(self) -> int:
        return self._turned // self._at_once

    @property
    def progress(self) -> float:
        return min(1, self._turned / len(self._cards))

    @property
    def count(self) -> int:
        return self.system.count_of(self._cards)

    @property
    def result(self) -> DrillResult:
        error = abs(self.guess - self.count)
        return DrillResult(int(not error), 1, error, self._seconds)

    @property
    def recount(self) -> Recount:
        return Recount(self.system, 0, tuple(self._cards), self.guess)

    def remark(self, best_before: float | None, /) -> str:
        return running_remark(self.result, best_before, self.guess, self.count)

    def start(self, system: CountingSystem, speed: int, at_once: int, rng: Random) -> None:
        self.stop()
        self.system, self.speed, self._at_once = system, speed, at_once
        self._cards, self._turned, self._seconds = cards_to_count(rng), 0, 0.0
        self.entry.clear()

    def stop(self) -> None:
        self._timer.stop()

    @Slot()
    def turn(self) -> None:
        if not self.has_begun:
            self._begin()
        self._turned += self._at_once
        if self.is_asking:
            self.stop()
            self._seconds = self.speed or round(self._clock.elapsed() / MS_A_SECOND, 1)
            self.asked.emit()
        self.changed.emit()

    def answer(self) -> None:
        self.finished.emit(self)

    def _begin(self) -> None:
        self._clock.start()
        if self.speed != BY_TAP:
            self._timer.start(round(MS_A_SECOND * self.speed * self._at_once / len(self._cards)))
