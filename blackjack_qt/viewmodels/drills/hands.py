"""The strategy drill in progress. A right answer moves straight on; any other waits to be read."""

from functools import partial
from random import Random

from PySide6.QtCore import QObject, Signal

from blackjack_qt.game.moves import Move
from blackjack_qt.services.drills.hands import (
    HANDS_A_DRILL,
    ChartProgress,
    HandsDrill,
    habit_cell,
    is_off_chart,
    moves_offered,
)
from blackjack_qt.storage.queries.drills import save_skill
from blackjack_qt.training.grading import Mark, MoveGrade
from blackjack_qt.training.records import Drill, DrillResult, Habit
from blackjack_qt.viewmodels.drills.progress_loader import ProgressLoader
from blackjack_qt.viewmodels.drills.stopwatch import Stopwatch
from blackjack_qt.viewmodels.support.workers import Workers
from blackjack_qt.wording import advice
from blackjack_qt.wording.drills import (
    answer_remark,
    drill_name,
    hands_remark,
    seconds,
    timed_remark,
)
from blackjack_qt.wording.game import card_name
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import Line, out_of
from blackjack_qt.wording.tables import table_name


class HandsViewModel(QObject):
    """The hand being asked, and the verdict on the last answer."""

    changed = Signal()
    finished = Signal(object)

    drill_run: HandsDrill

    def __init__(self, workers: Workers, parent: QObject) -> None:
        super().__init__(parent)
        self.uses_keys = False
        """The moves show their letters only once a key has been used."""
        self._storage, self._loader = workers.storage, ProgressLoader(workers, self)
        self._beyond_the_chart = False
        self.is_waiting = True
        self.verdict: MoveGrade | None = None
        """On the answer just given, while it waits to be read."""
        self.stopwatch = Stopwatch(self)

    @property
    def is_wrong(self) -> bool:
        return self.verdict is not None and self.verdict.mistake

    @property
    def title(self) -> str:
        return f"{drill_name(self.drill_run.drill)} · {table_name(self.drill_run.known.table)}"

    @property
    def place(self) -> str:
        answered = self.drill_run.result.asked
        is_counted = self.verdict is not None and not self.verdict.is_close_call
        return out_of(answered if is_counted else answered + 1, HANDS_A_DRILL)

    @property
    def time(self) -> str:
        return seconds(int(self.stopwatch.seconds)) if self.is_timed else ""

    @property
    def is_timed(self) -> bool:
        return not self.is_waiting and self.drill_run.drill is Drill.TIMED

    @property
    def progress(self) -> float:
        return self.drill_run.result.asked / HANDS_A_DRILL

    @property
    def offered(self) -> tuple[Move, ...]:
        """The same buttons for every hand, legal or not, so that none moves."""
        if self.is_waiting or self.verdict:
            return ()
        return moves_offered(self.drill_run.known.table.rules, self.drill_run.question.cell)

    @property
    def message(self) -> str:
        if self.is_waiting:
            return tr("Working out the chart…")
        if self.verdict:
            return answer_remark(self.verdict, self.drill_run.question.values)
        if not self.drill_run.grades and self._beyond_the_chart:
            return tr("Only the cards left in the shoe made that a mistake. What does the chart say?")
        if not self.drill_run.grades or self.drill_run.grades[-1][1].mark is not Mark.RIGHT:
            return tr("What is the best move?")
        return tr("Right! And this hand?")

    @property
    def spoken(self) -> str:
        if self.verdict:
            return self.message
        question = self.drill_run.question
        cards = ", ".join(map(card_name, question.hand.cards))
        return f"{self.message} {cards}. {advice.cell_name(question.cell)}"

    @property
    def lines(self) -> list[Line]:
        values = self.verdict.values if self.verdict else self.drill_run.question.values
        return advice.value_lines(values, advice.rough_moves(self.drill_run.known.table.rules))

    @property
    def result(self) -> DrillResult:
        result = self.drill_run.result
        if self.is_timed:
            return result._replace(error=result.asked - result.right, seconds=self.stopwatch.seconds)
        return result

    def remark(self, best_before: float | None, /) -> str:
        if self.is_timed:
            return timed_remark(self.result, best_before, self.drill_run.missed)
        return hands_remark(self.drill_run.missed)

    def start(self, player: int, table_id: int, drill: Drill, rng: Random, habit: Habit | None) -> None:
        self.is_waiting, self.verdict = True, None
        self.stopwatch.reset()
        self._loader.start(player, table_id, partial(self._begin, drill, rng, habit))

    def resume(self) -> None:
        """The clock runs only while a hand waits for its answer."""
        if self.is_timed and not self.verdict:
            self.stopwatch.start()

    def close(self) -> None:
        self.stopwatch.stop()
        self._loader.cancel()

    def _begin(self, drill: Drill, rng: Random, habit: Habit | None, known: ChartProgress) -> None:
        first = habit_cell(habit) if habit else None
        self.drill_run = HandsDrill(known, drill, rng, first)
        self._beyond_the_chart = habit is not None and not is_off_chart(habit, known.values)
        self.is_waiting, self.verdict = False, None
        self.resume()
        self.changed.emit()

    def answer(self, move: Move) -> None:
        self.stopwatch.stop()
        drill_run = self.drill_run
        self._storage.run(
            partial(save_skill, drill_run.known.player, drill_run.known.table.id, drill_run.answer(move))
        )
        _, graded = drill_run.grades[-1]
        if graded.mark is Mark.RIGHT:
            self.move_on()
        else:
            self.verdict = graded
            self.changed.emit()

    def move_on(self) -> None:
        if self.drill_run.is_over:
            self.finished.emit(self)
            return
        self.verdict = None
        self.drill_run.move_on()
        self.resume()
        self.changed.emit()
