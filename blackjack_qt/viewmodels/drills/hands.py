"""The strategy drill in progress. A right answer moves straight on; a wrong one waits to be read."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from blackjack_qt.advice.grading import Grade
from blackjack_qt.advice.rows import INSURANCE
from blackjack_qt.game.moves import INSURANCE_MOVES, Move, table_moves
from blackjack_qt.play.drilling import HANDS_A_DRILL, HandsDrill
from blackjack_qt.storage.drills import save_skill
from blackjack_qt.viewmodels.language import tr
from blackjack_qt.viewmodels.wording import advice
from blackjack_qt.viewmodels.wording.drills import drill_name, out_of
from blackjack_qt.viewmodels.wording.game import move_name
from blackjack_qt.viewmodels.wording.numbers import Line
from blackjack_qt.viewmodels.wording.tables import table_name
from blackjack_qt.viewmodels.worker import Worker


class HandsViewModel(QObject):
    changed = Signal()
    finished = Signal()

    sitting: HandsDrill

    def __init__(self, desk: Worker, parent: QObject) -> None:
        super().__init__(parent)
        self._desk = desk
        self.mistake: Grade | None = None

    @property
    def title(self) -> str:
        return f"{drill_name(self.sitting.drill)} · {table_name(self.sitting.known.table)}"

    @property
    def place(self) -> str:
        return out_of(min(HANDS_A_DRILL, len(self.sitting.grades) + (not self.mistake)), HANDS_A_DRILL)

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
            return f"{text} {advice.comparison(wrong.values, wrong.best, wrong.move, wrong.bet)}"
        if not self.sitting.grades or self.sitting.grades[-1][1].mistake:
            return tr("What is the best move?")
        cell, graded = self.sitting.grades[-1]
        return tr("Right. {hand}: {move}.").format(hand=advice.cell_name(cell), move=move_name(graded.move))

    @property
    def lines(self) -> list[Line]:
        return advice.value_lines(
            self.sitting.question.values, advice.rough_moves(self.sitting.known.table.rules)
        )

    def start(self, sitting: HandsDrill) -> None:
        self.sitting, self.mistake = sitting, None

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
            self.finished.emit()
            return
        self.mistake = None
        self.sitting.move_on()
        self.changed.emit()
