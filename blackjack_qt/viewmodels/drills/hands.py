"""The strategy drill in progress. A right answer moves straight on; a wrong one waits to be read."""

from functools import partial
from random import Random

from PySide6.QtCore import QObject, Signal

from blackjack_qt.advice.grading import Grade
from blackjack_qt.advice.rows import INSURANCE
from blackjack_qt.game.moves import INSURANCE_MOVES, Move, table_moves
from blackjack_qt.play.drilling import HANDS_A_DRILL, HandsDrill, Syllabus, habit_cell, is_off_chart
from blackjack_qt.storage.drills import Attempt, Drill, save_skill
from blackjack_qt.storage.statistics import Habit
from blackjack_qt.viewmodels.language import tr
from blackjack_qt.viewmodels.wording import advice
from blackjack_qt.viewmodels.wording.drills import drill_name, hands_remark, out_of
from blackjack_qt.viewmodels.wording.game import card_name, move_name
from blackjack_qt.viewmodels.wording.numbers import Line
from blackjack_qt.viewmodels.wording.tables import table_name
from blackjack_qt.viewmodels.worker import Worker


class HandsViewModel(QObject):
    changed = Signal()
    finished = Signal(object)

    sitting: HandsDrill

    def __init__(self, desk: Worker, parent: QObject) -> None:
        super().__init__(parent)
        self._desk = desk
        self._beyond_the_chart = False
        self.is_waiting = True
        self.mistake: Grade | None = None

    @property
    def title(self) -> str:
        return f"{drill_name(self.sitting.drill)} · {table_name(self.sitting.known.table)}"

    @property
    def place(self) -> str:
        answered = len(self.sitting.grades)
        return out_of(answered if self.mistake else answered + 1, HANDS_A_DRILL)

    @property
    def progress(self) -> float:
        return len(self.sitting.grades) / HANDS_A_DRILL

    @property
    def offered(self) -> tuple[Move, ...]:
        """The same buttons for every hand, legal or not, so that none moves."""
        if self.sitting.question.cell == INSURANCE:
            return INSURANCE_MOVES
        return tuple(
            move for move in table_moves(self.sitting.known.table.rules) if move not in INSURANCE_MOVES
        )

    @property
    def message(self) -> str:
        if wrong := self.mistake:
            text = tr("{best}, not {move}.").format(best=move_name(wrong.best), move=move_name(wrong.move))
            return f"{text}\n{advice.comparison(wrong.values, wrong.best, wrong.move, wrong.bet)}"
        if not self.sitting.grades and self._beyond_the_chart:
            return tr("Only the cards left in the shoe made that a mistake. What does the chart say?")
        if not self.sitting.grades or self.sitting.grades[-1][1].mistake:
            return tr("What is the best move?")
        return tr("Right! And this hand?")

    @property
    def spoken(self) -> str:
        if self.mistake:
            return self.message
        question = self.sitting.question
        cards = ", ".join(map(card_name, question.hand.cards))
        return f"{self.message} {cards}. {advice.cell_name(question.cell)}"

    @property
    def lines(self) -> list[Line]:
        return advice.value_lines(
            self.sitting.question.values, advice.rough_moves(self.sitting.known.table.rules)
        )

    @property
    def result(self) -> Attempt:
        return self.sitting.result

    def remark(self, _best_before: float | None, /) -> str:
        return hands_remark(self.sitting.missed)

    def wait(self) -> None:
        self.is_waiting = True

    def start(self, known: Syllabus, drill: Drill, chance: Random, habit: Habit | None) -> None:
        first = habit_cell(habit) if habit else None
        self.sitting = HandsDrill(known, drill, chance, first)
        self._beyond_the_chart = habit is not None and not is_off_chart(habit, known.values)
        self.is_waiting, self.mistake = False, None
        self.changed.emit()

    def answer(self, move: Move) -> None:
        sitting = self.sitting
        self._desk.run(
            partial(save_skill, sitting.known.player, sitting.known.table.id, sitting.answer(move))
        )
        _, graded = sitting.grades[-1]
        if graded.mistake:
            self.mistake = graded
            self.changed.emit()
        else:
            self.move_on()

    def move_on(self) -> None:
        if self.sitting.is_over:
            self.finished.emit(self)
            return
        self.mistake = None
        self.sitting.move_on()
        self.changed.emit()
