"""The base classes of a drill in progress: any drill, a quiz, and cards that are dealt to be counted."""

from enum import Enum, auto
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal, Slot

from blackjack_qt.game.cards import DECK
from blackjack_qt.game.tables import Table
from blackjack_qt.services.drills.base import DrillSetup, Quiz
from blackjack_qt.training.grading import Mark
from blackjack_qt.training.records import DrillResult
from blackjack_qt.training.recounts import Recount
from blackjack_qt.viewmodels.support.count_entry import CountEntry
from blackjack_qt.viewmodels.support.jobs import LatestJob
from blackjack_qt.viewmodels.support.workers import Workers
from blackjack_qt.wording.counting import signed, system_name
from blackjack_qt.wording.drills import drill_name
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import out_of
from blackjack_qt.wording.tables import table_name

BY_TAP = 0
"""The speed at which each card waits for a tap."""
MS_A_SECOND = 1000

AnyQuiz = TypeVar("AnyQuiz", bound=Quiz[Any])


class DrillViewModel(QObject):
    """The drill page and the score page see a drill through this. Each run has a new one."""

    changed = Signal()
    stage_changed = Signal()
    """Other buttons may now lie under the finger."""
    place_changed = Signal()
    recount_requested = Signal(object)
    finished = Signal()

    def __init__(self, setup: DrillSetup, workers: Workers, parent: QObject) -> None:
        super().__init__(parent)
        self.setup, self._workers = setup, workers
        self.uses_keys = False
        """Buttons show their letters only once a key has been used."""
        self.start()

    def start(self) -> None:
        """Set up the drill's state, and ask the workers for whatever it must load."""
        raise NotImplementedError

    @property
    def title(self) -> str:
        return drill_name(self.setup.drill)

    @property
    def place(self) -> str:
        """The text beside the title, such as "3 of 20"."""
        raise NotImplementedError

    @property
    def progress(self) -> float:
        raise NotImplementedError

    @property
    def result(self) -> DrillResult:
        raise NotImplementedError

    @property
    def variant(self) -> str:
        """A result is compared with the earlier ones that were saved under the same variant."""
        return str(self.setup.table_id)

    @property
    def recount(self) -> Recount | None:
        """The cards that the score page offers to go through again."""
        return None

    def remark(self, best_before: float | None, /) -> str:
        """Return what the score page says of the result, given the best time before it."""
        raise NotImplementedError

    def resume(self) -> None:
        """Carry on, as the page opens or is returned to."""

    def close(self) -> None:
        """Stop the timers and the loading, as the page is left."""
        for job in self.findChildren(LatestJob):
            job.cancel()
        for timer in self.findChildren(QTimer):
            timer.stop()

    def _show_stage(self) -> None:
        self.changed.emit()
        self.stage_changed.emit()


class QuizViewModel(DrillViewModel, Generic[AnyQuiz]):
    """A right answer moves straight on to the next question, and any other waits to be read."""

    drill_run: AnyQuiz
    table: Table | None = None
    """The table is known once the drill has loaded."""
    has_question = False
    shows_verdict = False

    @property
    def title(self) -> str:
        return f"{super().title} · {table_name(self.table)}" if self.table else super().title

    @property
    def is_asking(self) -> bool:
        return self.has_question and not self.shows_verdict

    @property
    def was_right(self) -> bool:
        return self.drill_run.marks[-1:] == [Mark.RIGHT]

    @property
    def is_wrong(self) -> bool:
        return self.shows_verdict and self.drill_run.marks[-1] is Mark.MISTAKE

    @property
    def place(self) -> str:
        if not self.has_question:
            return ""
        is_counted = self.shows_verdict and self.drill_run.marks[-1] is not Mark.CLOSE_CALL
        return out_of(self.result.asked if is_counted else self.result.asked + 1, self.drill_run.length)

    @property
    def progress(self) -> float:
        return self.result.asked / self.drill_run.length if self.has_question else 0

    @property
    def result(self) -> DrillResult:
        return self.drill_run.result

    def move_on(self) -> None:
        if self.drill_run.is_over:
            self.finished.emit()
            return
        self.drill_run.move_on()
        self._show_question()

    def _show_question(self) -> None:
        self.has_question, self.shows_verdict = True, False
        self._show_stage()

    def _follow_answer(self) -> None:
        if self.was_right:
            self.move_on()
            return
        self.shows_verdict = True
        self._show_stage()


class DealingStage(Enum):
    SHUFFLING = auto()
    READY = auto()
    DEALING = auto()
    ASKING = auto()
    CHECKED = auto()


class DealingViewModel(DrillViewModel):
    """The drill turns cards, by tap or by timer, and then asks for the running count."""

    def start(self) -> None:
        self.stage = DealingStage.READY
        interval = round(MS_A_SECOND * self.setup.seconds_a_deck * self.setup.cards_at_once / len(DECK))
        self._timer = QTimer(self, interval=interval, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._deal)
        self.entry = CountEntry(self, self.setup.counting.system.has_halves)
        self.entry.changed.connect(self.changed)

    @property
    def place(self) -> str:
        return system_name(self.setup.counting.system)

    @property
    def is_wrong(self) -> bool:
        return False

    @property
    def known_count(self) -> float:
        """The count that the player was last told, and goes on from."""
        return 0

    @property
    def can_turn(self) -> bool:
        return self.stage not in (DealingStage.SHUFFLING, DealingStage.ASKING) and not self._timer.isActive()

    @property
    def turn_label(self) -> str:
        if self.stage is DealingStage.SHUFFLING:
            return tr("Start")
        if self.stage is DealingStage.READY:
            return tr("Start at {count}").format(count=signed(self.known_count))
        return tr("Keep counting") if self._timer.isActive() else tr("Next")

    @property
    def message(self) -> str:
        return tr("What is the count?")

    @property
    def figure(self) -> str:
        return signed(self.entry.value) if self.stage is DealingStage.ASKING else ""

    def turn(self) -> None:
        if self.setup.seconds_a_deck != BY_TAP:
            self._timer.start()
        self._deal()

    def answer(self) -> None:
        """Take the count in `entry` as the player's answer."""
        raise NotImplementedError

    def _turn_cards(self) -> bool:
        """Turn the next card or two, or return False if it is time to ask for the count."""
        raise NotImplementedError

    @Slot()
    def _deal(self) -> None:
        if self._turn_cards():
            self.stage = DealingStage.DEALING
            self.changed.emit()
            return
        self._timer.stop()
        self._reach(DealingStage.ASKING)
        self.entry.clear()
        self.entry.step(self.known_count)  # fewer taps than from 0

    def _reach(self, stage: DealingStage) -> None:
        self.stage = stage
        self._show_stage()
