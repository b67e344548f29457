"""What the table says to the player: of all that could be said, the one thing that matters most."""

from PySide6.QtCore import QObject, Signal, Slot

from blackjack_qt.game.moves import Move
from blackjack_qt.viewmodels.table.coach import CoachViewModel
from blackjack_qt.viewmodels.table.hints import HintViewModel
from blackjack_qt.viewmodels.table.table import TableViewModel
from blackjack_qt.viewmodels.wording.numbers import Tone


class PromptViewModel(QObject):
    """Joins the round, the hint and the coach into one message, and tells the round when a hint was used."""

    changed = Signal()
    announced = Signal(str)

    def __init__(self, table: TableViewModel, hints: HintViewModel, coach: CoachViewModel) -> None:
        super().__init__()
        self._table, self.hints, self.coach = table, hints, coach
        table.changed.connect(self.changed)
        table.announced.connect(self.announced)
        hints.changed.connect(self._show_advice)
        coach.changed.connect(self._show_advice)

    @property
    def message(self) -> str:
        table = self._table
        return table.failure or table.key_help or self._advice or table.message

    @property
    def tone(self) -> Tone:
        return Tone.BAD if self._table.failure or self.coach.is_correcting else Tone.PLAIN

    def ask_for_hint(self) -> None:
        self.coach.dismiss()
        self.hints.ask()

    def play(self, move: Move) -> None:
        self._table.play(move, hinted=self.hints.best is not None)

    @property
    def _advice(self) -> str:
        return self.coach.message or self.hints.message

    @Slot()
    def _show_advice(self) -> None:
        self.changed.emit()
        self.announced.emit(self._advice)
