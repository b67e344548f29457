"""The running count through a whole shoe: hands are dealt, and now and then the count is asked."""

from collections.abc import Iterator
from enum import Enum, auto
from random import Random

from PySide6.QtCore import QObject, Qt, QTimer, Signal, Slot

from blackjack_qt.counting.systems import HI_LO, CountingSystem
from blackjack_qt.game.cards import DECK
from blackjack_qt.services.drills.hands import prepare_chart
from blackjack_qt.services.drills.shoe import ShoeDrill, deal_shoe
from blackjack_qt.storage.queries.tables import table_with_id
from blackjack_qt.training.records import DrillResult
from blackjack_qt.viewmodels.drills.running import BY_TAP, MS_A_SECOND
from blackjack_qt.viewmodels.support.count_entry import CountEntry
from blackjack_qt.viewmodels.support.jobs import LatestJob, Worker
from blackjack_qt.wording.counting import signed
from blackjack_qt.wording.counting_drills import check_verdict, shoe_remark
from blackjack_qt.wording.language import tr


class ShoeStage(Enum):
    """What the drill is doing."""

    SHUFFLING = auto()
    READY = auto()
    DEALING = auto()
    ASKING = auto()
    CHECKED = auto()


class ShoeViewModel(QObject):
    """Deals the cards, by tap or by timer, and takes the count at each check."""

    changed = Signal()
    stage_changed = Signal()
    recount_requested = Signal(object)
    finished = Signal(object)

    drill_run: ShoeDrill

    def __init__(self, charts: Worker, parent: QObject) -> None:
        super().__init__(parent)
        self._shuffling = LatestJob(charts, self)
        self._timer = QTimer(self, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._deal)
        self.stage, self.system, self._speed = ShoeStage.SHUFFLING, HI_LO, BY_TAP
        self.entry = CountEntry(self)
        self.entry.changed.connect(self.changed)

    @property
    def is_wrong(self) -> bool:
        return self.stage is ShoeStage.CHECKED and self.drill_run.checks[-1].error != 0

    @property
    def is_over(self) -> bool:
        return self.stage is ShoeStage.CHECKED and len(self.drill_run.checks) == self.drill_run.length

    @property
    def progress(self) -> float:
        return 0 if self.stage is ShoeStage.SHUFFLING else self.drill_run.progress

    @property
    def can_turn(self) -> bool:
        return self.stage not in (ShoeStage.SHUFFLING, ShoeStage.ASKING) and not self._timer.isActive()

    @property
    def turn_label(self) -> str:
        if self.stage is ShoeStage.SHUFFLING:
            return tr("Start")
        if self.stage is ShoeStage.READY:
            return tr("Start at {count}").format(count=signed(self.drill_run.checked_count))
        if self.stage is ShoeStage.CHECKED and not self.is_over:
            return tr("Go on from {count}").format(count=signed(self.drill_run.checked_count))
        return tr("Keep counting") if self._timer.isActive() else tr("Next")

    @property
    def message(self) -> str:
        if self.stage is ShoeStage.SHUFFLING:
            return tr("One moment…")
        if self.stage is ShoeStage.READY:
            return tr("Count every card as it is shown. Now and then you will be asked for the count.")
        if self.stage is ShoeStage.CHECKED:
            return check_verdict(self.drill_run.checks[-1])
        return tr("What is the count?")

    @property
    def figure(self) -> str:
        if self.stage is ShoeStage.CHECKED:
            return signed(self.drill_run.checked_count)
        return signed(self.entry.value) if self.stage is ShoeStage.ASKING else ""

    @property
    def result(self) -> DrillResult:
        errors = [abs(check.error) for check in self.drill_run.checks]
        return DrillResult(errors.count(0), len(errors), sum(errors))

    def remark(self, _best_before: float | None, /) -> str:
        return shoe_remark(self.drill_run.checks)

    def start(self, table_id: int, system: CountingSystem, speed: int, at_once: int, rng: Random) -> None:
        def shuffle() -> Iterator[ShoeDrill | None]:
            yield from (None for _ in prepare_chart(table_id))
            rules = table_with_id(table_id).rules
            yield ShoeDrill(deal_shoe(rules, rng), system, rules.decks, at_once)

        self.stop()
        self.stage, self.system, self._speed = ShoeStage.SHUFFLING, system, speed
        self._timer.setInterval(round(MS_A_SECOND * speed * at_once / len(DECK)))
        self._shuffling.stream(shuffle, self._begin)

    def stop(self) -> None:
        self._timer.stop()
        self._shuffling.cancel()

    def turn(self) -> None:
        if self.is_over:
            self.finished.emit(self)
            return
        if self._speed != BY_TAP:
            self._timer.start()
        self._deal()

    def answer(self) -> None:
        self.drill_run.check(self.entry.value)
        self._reach(ShoeStage.CHECKED)

    def step_through(self) -> None:
        self.recount_requested.emit(self.drill_run.checks[-1])

    def _begin(self, drill_run: ShoeDrill | None) -> None:
        if drill_run:
            self.drill_run = drill_run
            self._reach(ShoeStage.READY)

    @Slot()
    def _deal(self) -> None:
        if self.drill_run.turn():
            self.stage = ShoeStage.DEALING
            self.changed.emit()
            return
        self._timer.stop()
        self._reach(ShoeStage.ASKING)
        self.entry.clear()
        self.entry.step(self.drill_run.checked_count)  # fewer taps than from 0

    def _reach(self, stage: ShoeStage) -> None:
        self.stage = stage
        self.changed.emit()
        self.stage_changed.emit()
