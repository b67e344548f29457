"""The dealer's pace puts a clock on each answer in the exam."""

from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from blackjack_qt.storage.queries.exams import count_timed_answer
from blackjack_qt.viewmodels.exam.exam import ExamStage, ExamViewModel
from blackjack_qt.viewmodels.support.jobs import Worker
from blackjack_qt.viewmodels.support.preferences import Preferences
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import whole


class Turn(Enum):
    """The dealer waits for the player to do one of these things."""

    BET = auto()
    MOVE = auto()
    COUNT = auto()
    DECKS = auto()
    LAST_LOOK = auto()
    """The round is paid, and its cards are about to be swept."""


SECONDS = {Turn.BET: 6, Turn.MOVE: 5, Turn.COUNT: 10, Turn.DECKS: 10, Turn.LAST_LOOK: 4}
QUESTIONS = {ExamStage.BET: Turn.BET, ExamStage.COUNT: Turn.COUNT, ExamStage.DECKS: Turn.DECKS}


class PaceViewModel(QObject):
    """When time is up, the dealer sweeps a finished round, but waits for an answer and counts it late."""

    changed = Signal()
    ran_out = Signal()

    def __init__(self, exam: ExamViewModel, preferences: Preferences, storage: Worker) -> None:
        super().__init__()
        self._exam, self._preferences, self._storage = exam, preferences, storage
        self._turn: Turn | None = None
        self._seconds_left, self._is_paused = 0, True
        self.timer = QTimer(self, interval=1000)
        self.timer.timeout.connect(self._tick)
        exam.changed.connect(self._follow_exam)

    @property
    def is_on(self) -> bool:
        return self._preferences.settings.dealers_pace

    @property
    def is_late(self) -> bool:
        return self._turn is not None and not self._seconds_left

    @property
    def clock(self) -> str:
        if self._turn is None:
            return ""
        return tr("Time up") if self.is_late else whole(self._seconds_left)

    def toggle(self) -> None:
        self._preferences.change(dealers_pace=not self.is_on)
        self._begin(self._awaited())

    @Slot()
    def pause(self) -> None:
        self._is_paused = True
        self._run_timer()

    @Slot()
    def resume(self) -> None:
        self._follow_exam()
        self._is_paused = False
        self._run_timer()

    def _awaited(self) -> Turn | None:
        exam = self._exam
        if not self.is_on:
            return None
        if exam.is_ready:
            return QUESTIONS.get(exam.stage)
        if exam.table.finished:
            return Turn.LAST_LOOK
        return Turn.MOVE if exam.table.moves else None

    @Slot()
    def _follow_exam(self) -> None:
        if (turn := self._awaited()) is self._turn:
            return
        if self._turn not in (None, Turn.LAST_LOOK) and not self._is_paused:
            self._storage.run(partial(count_timed_answer, self._exam.saved, self.is_late))
        self._begin(turn)

    def _begin(self, turn: Turn | None) -> None:
        self._turn, self._seconds_left = turn, SECONDS[turn] if turn else 0
        self._run_timer()
        self.changed.emit()

    def _run_timer(self) -> None:
        if self._seconds_left and not self._is_paused:
            self.timer.start()
        else:
            self.timer.stop()

    @Slot()
    def _tick(self) -> None:
        self._seconds_left -= 1
        self.changed.emit()
        if self._seconds_left:
            return
        self.timer.stop()
        if self._turn is Turn.LAST_LOOK:
            self._exam.move_on()
        else:
            self.ran_out.emit()
