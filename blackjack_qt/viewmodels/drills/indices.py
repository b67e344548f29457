"""The index drill in progress. A right answer moves straight on; a wrong one waits to be read."""

from functools import partial
from random import Random

from PySide6.QtCore import QObject, Signal

from blackjack_qt.counting.plays import Progress
from blackjack_qt.game.moves import Move
from blackjack_qt.services.drills.hands import moves_offered
from blackjack_qt.services.drills.indices import (
    INDICES_A_DRILL,
    IndexDrill,
    IndexProgress,
    index_progress,
    prepare_indices,
)
from blackjack_qt.storage.queries.index_choices import IndexSetKey
from blackjack_qt.storage.queries.index_skills import save_index_skill
from blackjack_qt.training.records import Drill, DrillResult, Habit
from blackjack_qt.viewmodels.support.jobs import LatestJob
from blackjack_qt.viewmodels.support.workers import Workers
from blackjack_qt.wording import counting_drills as wording
from blackjack_qt.wording.counting import system_names
from blackjack_qt.wording.drills import drill_name
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import out_of, percent
from blackjack_qt.wording.tables import table_name

SHOWN_STEP = 0.04
"""Redrawing after every cell would slow the deriving."""


class IndexDrillViewModel(QObject):
    """The hand and true count being asked, and the verdict on a wrong answer."""

    changed = Signal()
    finished = Signal(object)

    drill_run: IndexDrill

    def __init__(self, workers: Workers, parent: QObject) -> None:
        super().__init__(parent)
        self._storage = workers.storage
        self._deriving, self._reading = LatestJob(workers.charts, self), LatestJob(workers.storage, self)
        self.is_waiting, self.has_question, self.is_wrong = True, False, False
        self.uses_keys = False
        """The moves show their letters only once a key has been used."""
        self._derived = 0.0

    @property
    def title(self) -> str:
        if not self.has_question:
            return drill_name(Drill.INDICES)
        known = self.drill_run.known
        return f"{drill_name(Drill.INDICES)} · {table_name(known.table)} · {system_names()[known.key.system]}"

    @property
    def place(self) -> str:
        if not self.has_question:
            return ""
        return out_of(self.result.asked if self.is_wrong else self.result.asked + 1, INDICES_A_DRILL)

    @property
    def progress(self) -> float:
        """Of the drill or, before it, of deriving the indices."""
        return self.result.asked / INDICES_A_DRILL if self.has_question else self._derived

    @property
    def offered(self) -> tuple[Move, ...]:
        """The same buttons for every hand, legal or not, so that none moves."""
        if self.is_wrong or not self.has_question:
            return ()
        return moves_offered(self.drill_run.known.table.rules, self.drill_run.question.dealt.cell)

    @property
    def message(self) -> str:
        if self.is_waiting:
            return tr("Working out the indices… {share}").format(share=percent(self._derived, 0))
        if not self.has_question:
            return tr("You learn no indices at this table. Choose some on the Indices page.")
        answers = self.drill_run.answers
        if self.is_wrong:
            return wording.index_verdict(*answers[-1])
        if answers and answers[-1][1] is answers[-1][0].due:
            return tr("Right! And this hand?")
        return tr("What is your move at this count?")

    @property
    def result(self) -> DrillResult:
        return self.drill_run.result

    def remark(self, _best_before: float | None, /) -> str:
        drill_run = self.drill_run
        return wording.indices_remark(drill_run.missed, drill_run.learnt, len(drill_run.known.indices.plays))

    def start(self, key: IndexSetKey, rng: Random, habit: Habit | None) -> None:
        def follow(progress: Progress) -> None:
            if progress.share == 1:
                read = partial(index_progress, key, progress.indices)
                self._reading.start(read, partial(self._begin, rng, habit))
            elif progress.share >= self._derived + SHOWN_STEP:
                self._derived = progress.share
                self.changed.emit()

        self.close()
        self.is_waiting, self.has_question, self.is_wrong, self._derived = True, False, False, 0
        self._deriving.stream(partial(prepare_indices, key.table, key.system), follow)

    def close(self) -> None:
        self._deriving.cancel()
        self._reading.cancel()

    def answer(self, move: Move) -> None:
        drill_run, question = self.drill_run, self.drill_run.question
        self._storage.run(
            partial(save_index_skill, drill_run.known.key, question.side, drill_run.answer(move))
        )
        if move is question.due:
            self.move_on()
        else:
            self.is_wrong = True
            self.changed.emit()

    def move_on(self) -> None:
        if self.drill_run.is_over:
            self.finished.emit(self)
            return
        self.is_wrong = False
        self.drill_run.move_on()
        self.changed.emit()

    def _begin(self, rng: Random, habit: Habit | None, known: IndexProgress) -> None:
        self.is_waiting, self.has_question, self._derived = False, bool(known.indices.plays), 0
        if self.has_question:
            self.drill_run = IndexDrill(known, rng, habit)
        self.changed.emit()
