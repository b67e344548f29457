"""The strategy drill in progress. A right answer moves straight on; a wrong one waits to be read."""

from functools import partial
from random import Random

from PySide6.QtCore import QObject, Signal

from blackjack_qt.advice.grading import Grade
from blackjack_qt.advice.records import Drill, DrillResult, Habit
from blackjack_qt.advice.rows import INSURANCE
from blackjack_qt.game.moves import INSURANCE_MOVES, Move, table_moves
from blackjack_qt.play.drilling import HANDS_A_DRILL, ChartProgress, HandsDrill, habit_cell, is_off_chart
from blackjack_qt.storage.drills import save_skill
from blackjack_qt.viewmodels.learn.progress_loader import ProgressLoader
from blackjack_qt.viewmodels.support.workers import Workers
from blackjack_qt.viewmodels.wording import advice
from blackjack_qt.viewmodels.wording.drills import drill_name, hands_remark
from blackjack_qt.viewmodels.wording.game import card_name, move_name
from blackjack_qt.viewmodels.wording.language import tr
from blackjack_qt.viewmodels.wording.numbers import Line, out_of
from blackjack_qt.viewmodels.wording.tables import table_name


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
        self.mistake: Grade | None = None

    @property
    def title(self) -> str:
        return f"{drill_name(self.drill_run.drill)} · {table_name(self.drill_run.known.table)}"

    @property
    def place(self) -> str:
        answered = len(self.drill_run.grades)
        return out_of(answered if self.mistake else answered + 1, HANDS_A_DRILL)

    @property
    def progress(self) -> float:
        return len(self.drill_run.grades) / HANDS_A_DRILL

    @property
    def offered(self) -> tuple[Move, ...]:
        """The same buttons for every hand, legal or not, so that none moves."""
        if self.is_waiting or self.mistake:
            return ()
        if self.drill_run.question.cell == INSURANCE:
            return INSURANCE_MOVES
        return tuple(
            move for move in table_moves(self.drill_run.known.table.rules) if move not in INSURANCE_MOVES
        )

    @property
    def message(self) -> str:
        if self.is_waiting:
            return tr("Working out the chart…")
        if wrong := self.mistake:
            text = tr("{best}, not {move}.").format(best=move_name(wrong.best), move=move_name(wrong.move))
            return f"{text}\n{advice.comparison(wrong.values, wrong.best, wrong.move, wrong.bet)}"
        if not self.drill_run.grades and self._beyond_the_chart:
            return tr("Only the cards left in the shoe made that a mistake. What does the chart say?")
        if not self.drill_run.grades or self.drill_run.grades[-1][1].mistake:
            return tr("What is the best move?")
        return tr("Right! And this hand?")

    @property
    def spoken(self) -> str:
        if self.mistake:
            return self.message
        question = self.drill_run.question
        cards = ", ".join(map(card_name, question.hand.cards))
        return f"{self.message} {cards}. {advice.cell_name(question.cell)}"

    @property
    def lines(self) -> list[Line]:
        return advice.value_lines(
            self.drill_run.question.values, advice.rough_moves(self.drill_run.known.table.rules)
        )

    @property
    def result(self) -> DrillResult:
        return self.drill_run.result

    def remark(self, _best_before: float | None, /) -> str:
        return hands_remark(self.drill_run.missed)

    def start(self, player: int, table_id: int, drill: Drill, chance: Random, habit: Habit | None) -> None:
        self.is_waiting, self.mistake = True, None
        self._loader.start(player, table_id, partial(self._begin, drill, chance, habit))

    def close(self) -> None:
        self._loader.cancel()

    def _begin(self, drill: Drill, chance: Random, habit: Habit | None, known: ChartProgress) -> None:
        first = habit_cell(habit) if habit else None
        self.drill_run = HandsDrill(known, drill, chance, first)
        self._beyond_the_chart = habit is not None and not is_off_chart(habit, known.values)
        self.is_waiting, self.mistake = False, None
        self.changed.emit()

    def answer(self, move: Move) -> None:
        drill_run = self.drill_run
        self._storage.run(
            partial(save_skill, drill_run.known.player, drill_run.known.table.id, drill_run.answer(move))
        )
        _, graded = drill_run.grades[-1]
        if graded.mistake:
            self.mistake = graded
            self.changed.emit()
        else:
            self.move_on()

    def move_on(self) -> None:
        if self.drill_run.is_over:
            self.finished.emit(self)
            return
        self.mistake = None
        self.drill_run.move_on()
        self.changed.emit()
