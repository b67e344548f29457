"""The bet drill in progress. A right answer moves straight on; any other waits to be read."""

from functools import partial
from random import Random

from PySide6.QtCore import QObject, Signal

from blackjack_qt.counting.method import CountSettings
from blackjack_qt.counting.ramps import Ramp
from blackjack_qt.game.tables import Table
from blackjack_qt.services.drills.bets import CLUES, BetAnswer, BetDrill, Clue, table_and_ramp
from blackjack_qt.training.grading import Mark
from blackjack_qt.training.records import Drill, DrillResult
from blackjack_qt.viewmodels.support.jobs import LatestJob, Worker
from blackjack_qt.wording import counting_drills as wording
from blackjack_qt.wording.drills import drill_name
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import out_of
from blackjack_qt.wording.tables import table_name


class BetDrillViewModel(QObject):
    """The count being asked about, and the verdict on the last bet."""

    changed = Signal()
    finished = Signal(object)

    drill_run: BetDrill

    def __init__(self, storage: Worker, parent: QObject) -> None:
        super().__init__(parent)
        self._reading = LatestJob(storage, self)
        self._is_loaded = False
        self.verdict: BetAnswer | None = None

    @property
    def has_question(self) -> bool:
        return self._is_loaded and len(self.drill_run.bets) > 1

    @property
    def shows_tray(self) -> bool:
        return self.has_question and self.drill_run.question.clue is Clue.TRAY

    @property
    def title(self) -> str:
        name = drill_name(Drill.BETS)
        return f"{name} · {table_name(self.drill_run.table)}" if self._is_loaded else name

    @property
    def place(self) -> str:
        is_counted = self.verdict is not None and self.verdict.mark is not Mark.CLOSE_CALL
        return out_of(self.result.asked if is_counted else self.result.asked + 1, len(CLUES))

    @property
    def progress(self) -> float:
        return self.result.asked / len(CLUES)

    @property
    def offered(self) -> dict[int, str]:
        if self.verdict or not self.has_question:
            return {}
        return {bet: wording.bet_name(bet) for bet in self.drill_run.bets}

    @property
    def message(self) -> str:
        if not self._is_loaded:
            return tr("One moment…")
        if not self.has_question:
            return tr("Your ramp at this table bets the same at every count. Shape it in the bet planner.")
        if self.verdict:
            return wording.bet_verdict(self.verdict)
        if self.drill_run.answers and self.drill_run.answers[-1].mark is Mark.RIGHT:
            return tr("Right! And now?")
        return tr("What does your ramp bet?")

    @property
    def result(self) -> DrillResult:
        return self.drill_run.result

    def remark(self, _best_before: float | None, /) -> str:
        return wording.bets_remark(self.drill_run.answers)

    def start(self, player: int, table_id: int, settings: CountSettings, rng: Random) -> None:
        def begin(found: tuple[Table, Ramp]) -> None:
            self.drill_run, self._is_loaded = BetDrill(*found, settings, rng), True
            self.changed.emit()

        self._is_loaded, self.verdict = False, None
        self._reading.start(partial(table_and_ramp, player, table_id, settings), begin)

    def close(self) -> None:
        self._reading.cancel()

    def answer(self, bet: int) -> None:
        answer = self.drill_run.answer(bet)
        if answer.mark is Mark.RIGHT:
            self.move_on()
        else:
            self.verdict = answer
            self.changed.emit()

    def move_on(self) -> None:
        if self.drill_run.is_over:
            self.finished.emit(self)
            return
        self.verdict = None
        self.drill_run.move_on()
        self.changed.emit()
