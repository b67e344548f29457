"""The true-count drill in progress. For each tray: judge the decks left, convert the count, see the sum."""

from enum import Enum, auto
from fractions import Fraction

from blackjack_qt.counting.systems import decks_in, rounded_count
from blackjack_qt.training.questions import tray_levels, tray_of
from blackjack_qt.training.records import DrillResult
from blackjack_qt.viewmodels.drills.base import DrillViewModel
from blackjack_qt.viewmodels.support.count_entry import CountEntry
from blackjack_qt.wording.counting import decks, signed
from blackjack_qt.wording.drills import division, trays_remark
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import out_of

TRAYS_A_DRILL = 10


class TrayStage(Enum):
    JUDGING = auto()
    CONVERTING = auto()
    SHOWN = auto()


class TraysViewModel(DrillViewModel):
    stage: TrayStage

    def start(self) -> None:
        self._estimate = Fraction(0)
        self.entry = CountEntry(self)
        self.entry.changed.connect(self.changed)
        self.judged: list[bool] = []
        self.converted: list[bool] = []
        self.move_on()

    @property
    def guess(self) -> int:
        return int(self.entry.value)

    @property
    def place(self) -> str:
        done = len(self.converted)
        return out_of(done if self.stage is TrayStage.SHOWN else done + 1, TRAYS_A_DRILL)

    @property
    def progress(self) -> float:
        return (len(self.judged) + len(self.converted)) / (2 * TRAYS_A_DRILL)

    @property
    def estimates(self) -> list[Fraction]:
        return [*map(decks_in, tray_levels(self.tray.decks)), Fraction(self.tray.decks)]

    @property
    def was_right(self) -> bool:
        return (self.converted if self.stage is TrayStage.SHOWN else self.judged)[-1]

    @property
    def verdict(self) -> str:
        if self.stage is TrayStage.JUDGING:
            return ""
        answer = decks(self._estimate) if self.stage is TrayStage.CONVERTING else signed(self.guess)
        opening = tr("Right.") if self.was_right else tr("Not {answer}.").format(answer=answer)
        if self.stage is TrayStage.SHOWN:
            return opening
        return opening + " " + tr("Decks left: {decks}.").format(decks=decks(self.tray.decks_left))

    @property
    def figure(self) -> str:
        figures = {TrayStage.CONVERTING: signed(self.guess), TrayStage.SHOWN: self._division()}
        return figures.get(self.stage, "")

    @property
    def question(self) -> str:
        if self.stage is TrayStage.JUDGING and self.tray.decks == 1:
            return tr("The full tray holds one deck. How much of it is still to be dealt?")
        if self.stage is TrayStage.JUDGING:
            text = tr("The full tray holds all {decks} decks. How many are still in the shoe?")
            return text.format(decks=self.tray.decks)
        text = tr("The running count is {count}. What is the true count?")
        return text.format(count=signed(self.tray.running))

    @property
    def result(self) -> DrillResult:
        return DrillResult(sum(self.judged) + sum(self.converted), 2 * TRAYS_A_DRILL)

    @property
    def variant(self) -> str:
        return ""

    def remark(self, _best_before: float | None, /) -> str:
        return trays_remark(sum(self.judged), sum(self.converted), TRAYS_A_DRILL)

    def judge(self, estimate: Fraction) -> None:
        self._estimate = estimate
        self.judged.append(estimate == self.tray.decks_left)
        self._reach(TrayStage.CONVERTING)

    def convert(self) -> None:
        self.converted.append(self.tray.accepts(self.guess, self.setup.counting.rounding))
        self._reach(TrayStage.SHOWN)

    def move_on(self) -> None:
        if len(self.converted) == TRAYS_A_DRILL:
            self.finished.emit()
            return
        self.tray = tray_of(self.setup.decks, self.setup.rng)
        self.entry.clear()
        self._reach(TrayStage.JUDGING)

    def _reach(self, stage: TrayStage) -> None:
        self.stage = stage
        self._show_stage()

    def _division(self) -> str:
        rounded = rounded_count(self.tray.true_count, self.setup.counting.rounding)
        return division(self.tray) + ("" if rounded == self.tray.true_count else f" → {signed(rounded)}")
