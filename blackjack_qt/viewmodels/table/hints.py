"""The hint for the decision on the table."""

from functools import partial

from PySide6.QtCore import QObject, Signal, Slot

from blackjack_qt.advice.position import Position, position_in
from blackjack_qt.game.moves import Move
from blackjack_qt.services.table.hints import Hint, hint_for
from blackjack_qt.storage.settings import Hints
from blackjack_qt.viewmodels.support.jobs import LatestJob, Worker
from blackjack_qt.viewmodels.support.preferences import Preferences
from blackjack_qt.viewmodels.table.table import TableViewModel
from blackjack_qt.wording import advice
from blackjack_qt.wording.reasons import reason


class HintViewModel(QObject):
    """Asks the advisor about the decision on the table, on request or always."""

    changed = Signal()

    def __init__(self, table: TableViewModel, preferences: Preferences, advisor: Worker) -> None:
        super().__init__()
        self._table, self._preferences = table, preferences
        self._asking = LatestJob(advisor, self)
        self._position: Position | None = None
        self._hint: Hint | None = None
        self.shows_values = False
        table.changed.connect(self._follow_table)
        preferences.changed.connect(self._follow_table)
        self._follow_table()

    @property
    def has_button(self) -> bool:
        step = self._table.latest
        return self._mode is Hints.ON_REQUEST and bool(step and step.table.policy.counts_cards)

    @property
    def can_ask(self) -> bool:
        return self._position is not None and self._hint is None

    @property
    def best(self) -> Move | None:
        if self._table.guided_hand:
            return next(iter(self._table.moves), None)
        return self._hint.advice.best if self._hint else None

    @property
    def message(self) -> str:
        """The hint gives a plain reason or, a tap deeper, the figures."""
        if self._hint is None:
            return ""
        if self.shows_values:
            return advice.hint(*self._hint, self._hint.position.hand.bet)
        return reason(self._hint.position, self._hint.advice)

    def toggle_values(self) -> None:
        self.shows_values = not self.shows_values
        self.changed.emit()

    @property
    def _mode(self) -> Hints:
        step = self._table.latest
        return Hints.OFF if step and step.guided_hand else self._preferences.settings.hints

    def worth(self, move: Move) -> str:
        if self._hint is None or not self.shows_values or move not in self._hint.advice.values:
            return ""
        return advice.worth(self._hint.advice, move, self._hint.position.hand.bet)

    def ask(self) -> None:
        if position := self._position:
            self._asking.start(partial(hint_for, position), self._show)

    def _show(self, hint: Hint) -> None:
        self._hint = hint
        self.changed.emit()

    @Slot()
    def _follow_table(self) -> None:
        mode, step = self._mode, self._table.shown
        deciding = step and self._table.moves and mode is not Hints.OFF
        position = position_in(step.scene) if step and deciding else None
        if position != self._position:
            self._asking.cancel()
            self._position, self._hint, self.shows_values = position, None, False
            self.changed.emit()
        if mode is Hints.ALWAYS and self.can_ask and not self._asking.is_running:
            self.ask()
