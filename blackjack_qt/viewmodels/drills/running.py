"""The running-count drill in progress: a deck's worth of cards, and then the question."""

from PySide6.QtCore import QElapsedTimer

from blackjack_qt.game.cards import Card
from blackjack_qt.services.drills.base import DrillSetup
from blackjack_qt.training.questions import cards_to_count
from blackjack_qt.training.records import DrillResult
from blackjack_qt.training.recounts import Recount
from blackjack_qt.viewmodels.drills.base import MS_A_SECOND, DealingStage, DealingViewModel
from blackjack_qt.wording.drills import running_remark
from blackjack_qt.wording.language import tr


def running_variant(setup: DrillSetup) -> str:
    return f"{setup.counting.system} {setup.cards_at_once}"


class RunningViewModel(DealingViewModel):
    def start(self) -> None:
        super().start()
        self._cards, self._clock = cards_to_count(self.setup.rng), QElapsedTimer()
        self.turns, self._seconds = 0, 0.0

    @property
    def turn_label(self) -> str:
        return tr("That was the last card") if self.stage is DealingStage.ASKING else super().turn_label

    @property
    def showing(self) -> list[Card | None]:
        if not self.turns:
            return [None] * self.setup.cards_at_once
        return list(self._cards[self._turned - self.setup.cards_at_once : self._turned])

    @property
    def progress(self) -> float:
        return self._turned / len(self._cards)

    @property
    def count(self) -> float:
        return self._check.count

    @property
    def result(self) -> DrillResult:
        error = abs(self._check.error)
        return DrillResult(int(not error), 1, error, self._seconds)

    @property
    def variant(self) -> str:
        return running_variant(self.setup)

    @property
    def recount(self) -> Recount | None:
        return self._check if self._check.error else None

    def remark(self, best_before: float | None, /) -> str:
        return running_remark(self.result, best_before, self.entry.value, self.count)

    def answer(self) -> None:
        self.finished.emit()

    @property
    def _turned(self) -> int:
        return self.turns * self.setup.cards_at_once

    @property
    def _check(self) -> Recount:
        return Recount(self.setup.counting.system, 0, tuple(self._cards), self.entry.value)

    def _turn_cards(self) -> bool:
        if not self.turns:
            self._clock.start()
        if self._turned == len(self._cards):
            self._seconds = self.setup.seconds_a_deck or round(self._clock.elapsed() / MS_A_SECOND, 1)
            return False
        self.turns += 1
        return True
