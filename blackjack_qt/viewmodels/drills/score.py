"""The score after a drill: saving it, its trend, and what to practise next."""

from functools import partial
from typing import Protocol

from PySide6.QtCore import QObject, Signal

from blackjack_qt.play import drilling
from blackjack_qt.play.drilling import Syllabus, Trend
from blackjack_qt.storage.drills import Attempt, Course, Drill
from blackjack_qt.viewmodels.reports import Series
from blackjack_qt.viewmodels.wording import drills as wording
from blackjack_qt.viewmodels.worker import Worker


class Sitting(Protocol):
    @property
    def result(self) -> Attempt: ...

    def remark(self, best_before: float | None, /) -> str: ...


class ScoreViewModel(QObject):
    changed = Signal()

    drill: Drill
    _sitting: Sitting

    def __init__(self, desk: Worker, advisor: Worker, parent: QObject) -> None:
        super().__init__(parent)
        self._desk, self._advisor = desk, advisor
        self._trend: Trend | None = None
        self.next_drill: Drill | None = None

    @property
    def headline(self) -> str:
        return wording.headline(self._sitting.result)

    @property
    def remark(self) -> str:
        return self._sitting.remark(self._trend.record) if self._trend else ""

    @property
    def series(self) -> Series | None:
        return wording.trend(self._trend.results) if self._trend else None

    def save(self, course: Course, table_id: int, sitting: Sitting) -> None:
        result = sitting.result
        self.drill, self._sitting, self._trend, self.next_drill = course.drill, sitting, None, None

        def show_trend(trend: Trend) -> None:
            self._trend = trend
            self.changed.emit()
            self._advisor.run(partial(drilling.syllabus, course.player, table_id), suggest)

        def suggest(known: Syllabus) -> None:
            self.next_drill = drilling.next_drill(course.drill, result, known)
            self.changed.emit()

        self._desk.run(partial(drilling.finish, course, result), show_trend)
